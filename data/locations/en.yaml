# The locations of Agent Trouble. A slash separates a role from its feminine form.

- id: airplane
  name: the airplane
  aliases: [plane, aeroplane, aircraft, airliner]
  roles:
    - captain
    - co-pilot
    - flight attendant
    - nervous flyer
    - sky marshal
    - unaccompanied child
    - business traveller

- id: amusement_park
  name: the amusement park
  aliases: [theme park, funfair, fairground]
  roles:
    - ride operator
    - costumed mascot
    - lost child
    - candy floss seller
    - thrill seeker
    - worn-out parent
    - ghost train actor / ghost train actress

- id: bank
  name: the bank
  roles:
    - cashier
    - security guard
    - branch manager
    - loan adviser
    - overdrawn customer
    - robber
    - armoured van driver

- id: beach
  name: the beach
  aliases: [seaside]
  roles:
    - lifeguard
    - surfer
    - doughnut seller
    - sunbather
    - sandcastle builder
    - treasure hunter
    - volleyball player

- id: carnival
  name: the carnival
  aliases: [mardi gras]
  roles:
    - carnival king / carnival queen
    - samba dancer
    - float driver
    - drummer
    - mask maker
    - confetti seller
    - dazzled tourist

- id: casino
  name: the casino
  roles:
    - croupier
    - high roller
    - card counter
    - bouncer
    - cocktail waiter / cocktail waitress
    - slot machine regular
    - camera operator

- id: circus
  name: the circus
  aliases: [big top]
  roles:
    - ringmaster / ringmistress
    - clown
    - trapeze artist
    - juggler
    - knife thrower
    - horse trainer
    - front-row spectator

- id: corporate_party
  name: the corporate party
  aliases: [office party, company party, work party]
  roles:
    - chief executive
    - new intern
    - tipsy accountant
    - caterer
    - head of personnel
    - gatecrasher
    - colleague about to retire

- id: crusade
  name: the crusade
  aliases: [crusader army, crusaders]
  roles:
    - knight
    - squire
    - archer
    - chaplain
    - blacksmith
    - pilgrim
    - chronicler

- id: embassy
  name: the embassy
  aliases: [consulate]
  roles:
    - ambassador
    - interpreter
    - visa clerk
    - cultural attaché
    - tourist with no passport
    - chauffeur
    - gate guard

- id: garage
  name: the garage
  aliases: [service station, gas station, petrol station, repair shop]
  roles:
    - mechanic
    - apprentice
    - tow truck driver
    - stranded motorist
    - pump attendant
    - panel beater
    - insurance assessor

- id: hospital
  name: the hospital
  aliases: [clinic]
  roles:
    - surgeon
    - night nurse
    - patient in plaster
    - midwife
    - paramedic
    - radiologist
    - visitor with flowers

- id: hotel
  name: the hotel
  roles:
    - receptionist
    - porter
    - housekeeper
    - honeymooner
    - night watchman / night watchwoman
    - guidebook inspector
    - celebrity in disguise

- id: military_base
  name: the military base
  aliases: [army base, barracks]
  roles:
    - colonel
    - drill sergeant
    - raw recruit
    - sentry
    - tank driver
    - radio operator
    - canteen cook

- id: movie_studio
  name: the movie studio
  aliases: [film studio, film set, movie set]
  roles:
    - director
    - leading man / leading lady
    - stunt double
    - make-up artist
    - boom operator
    - extra
    - worried producer

- id: nightclub
  name: the nightclub
  aliases: [night club, club, disco]
  roles:
    - disc jockey
    - bouncer
    - bartender
    - cloakroom attendant
    - tireless dancer
    - designated driver
    - birthday guest

- id: ocean_liner
  name: the ocean liner
  aliases: [cruise ship, cruise liner]
  roles:
    - captain
    - cabin steward / cabin stewardess
    - seasick passenger
    - lounge pianist
    - engineer
    - stowaway
    - rich heir / rich heiress

- id: pirate_ship
  name: the pirate ship
  aliases: [pirate boat]
  roles:
    - captain
    - lookout
    - gunner
    - cabin boy / cabin girl
    - hostage
    - ship's cook
    - map reader

- id: polar_station
  name: the polar station
  aliases: [polar base, arctic station, antarctic station, arctic base]
  roles:
    - expedition leader
    - glaciologist
    - weather observer
    - sled driver
    - doctor
    - penguin counter
    - generator mechanic

- id: police_station
  name: the police station
  aliases: [precinct]
  roles:
    - chief inspector
    - desk sergeant
    - suspect
    - duty lawyer
    - eyewitness
    - sketch artist
    - burglary victim

- id: restaurant
  name: the restaurant
  roles:
    - head chef
    - waiter / waitress
    - wine steward
    - dishwasher
    - food critic
    - pastry cook
    - diner on a first date

- id: school
  name: the school
  aliases: [high school, primary school]
  roles:
    - head teacher
    - maths teacher
    - top of the class
    - class clown
    - caretaker
    - canteen cook
    - summoned parent

- id: space_station
  name: the space station
  aliases: [orbital station]
  roles:
    - commander
    - flight engineer
    - botanist
    - space tourist
    - medical officer
    - shuttle pilot
    - robot arm operator

- id: spa
  name: the spa
  aliases: [day spa, health spa]
  roles:
    - masseur / masseuse
    - beautician
    - sauna attendant
    - yoga teacher
    - stressed executive
    - guest with a gift voucher
    - dietitian

- id: submarine
  name: the submarine
  aliases: [sub]
  roles:
    - commander
    - sonar operator
    - navigator
    - torpedo loader
    - reactor engineer
    - cook
    - claustrophobic recruit

- id: supermarket
  name: the supermarket
  aliases: [grocery store]
  roles:
    - checkout clerk
    - shelf stacker
    - store detective
    - fishmonger
    - coupon collector
    - shoplifter
    - free sample host / free sample hostess

- id: theater
  name: the theater
  aliases: [theatre, playhouse]
  roles:
    - lead actor / lead actress
    - understudy
    - prompter
    - usher / usherette
    - lighting technician
    - wardrobe keeper
    - late spectator

- id: train
  name: the train
  aliases: [passenger train]
  roles:
    - driver
    - ticket inspector
    - fare dodger
    - buffet car attendant
    - commuter
    - backpacker
    - passenger with a cat

- id: university
  name: the university
  aliases: [college, campus]
  roles:
    - dean
    - student
    - professor
    - librarian
    - doctoral candidate
    - lab technician
    - exchange student

- id: zoo
  name: the zoo
  roles:
    - keeper
    - vet
    - tour guide
    - wildlife photographer
    - child on a school trip
    - ticket seller
    - sea lion trainer
