# The locations of Agent Trouble. A slash separates a role from its feminine form.

- id: airplane
  name: l'avion
  aliases: [avion de ligne]
  roles:
    - commandant de bord / commandante de bord
    - copilote
    - steward / hôtesse de l'air
    - passager anxieux / passagère anxieuse
    - policier en civil / policière en civil
    - enfant sans ses parents
    - voyageur d'affaires / voyageuse d'affaires

- id: amusement_park
  name: le parc d'attractions
  aliases: [fête foraine, parc à thème]
  roles:
    - opérateur de manège / opératrice de manège
    - mascotte
    - enfant perdu / enfant perdue
    - confiseur / confiseuse
    - fan de grand huit
    - père épuisé / mère épuisée
    - fantôme de la maison hantée

- id: bank
  name: la banque
  aliases: [agence bancaire]
  roles:
    - caissier / caissière
    - agent de sécurité / agente de sécurité
    - directeur d'agence / directrice d'agence
    - conseiller / conseillère
    - client à découvert / cliente à découvert
    - braqueur / braqueuse
    - convoyeur de fonds / convoyeuse de fonds

- id: beach
  name: la plage
  aliases: [bord de mer]
  roles:
    - maître-nageur / maître-nageuse
    - surfeur / surfeuse
    - vendeur de beignets / vendeuse de beignets
    - adepte du bronzage
    - architecte de châteaux de sable
    - chercheur de trésors / chercheuse de trésors
    - volleyeur / volleyeuse

- id: carnival
  name: le carnaval
  aliases: [mardi gras]
  roles:
    - roi du défilé / reine du défilé
    - danseur de samba / danseuse de samba
    - conducteur de char / conductrice de char
    - percussionniste
    - créateur de masques / créatrice de masques
    - vendeur de confettis / vendeuse de confettis
    - touriste

- id: casino
  name: le casino
  roles:
    - croupier / croupière
    - flambeur / flambeuse
    - tricheur / tricheuse
    - physionomiste
    - barman / barmaid
    - accro aux machines à sous
    - agent de surveillance / agente de surveillance

- id: circus
  name: le cirque
  aliases: [chapiteau]
  roles:
    - Monsieur Loyal / Madame Loyal
    - clown
    - trapéziste
    - jongleur / jongleuse
    - lanceur de couteaux / lanceuse de couteaux
    - dresseur de chevaux / dresseuse de chevaux
    - enfant du premier rang

- id: corporate_party
  name: la fête d'entreprise
  aliases: [soirée d'entreprise, soirée de bureau, fête de bureau]
  roles:
    - patron / patronne
    - stagiaire
    - comptable pompette
    - traiteur / traiteuse
    - responsable du personnel
    - pique-assiette
    - futur retraité / future retraitée

- id: crusade
  name: la croisade
  aliases: [armée des croisés, armée croisée, Crusader army]
  roles:
    - chevalier / chevalière
    - écuyer / écuyère
    - archer / archère
    - moine / moniale
    - forgeron / forgeronne
    - pèlerin / pèlerine
    - chroniqueur / chroniqueuse

- id: embassy
  name: l'ambassade
  aliases: [consulat]
  roles:
    - ambassadeur / ambassadrice
    - interprète
    - employé aux visas / employée aux visas
    - conseiller culturel / conseillère culturelle
    - touriste sans passeport
    - chauffeur / chauffeuse
    - garde

- id: garage
  name: le garage
  aliases: [station-service, station essence, garagiste]
  roles:
    - mécanicien / mécanicienne
    - apprenti / apprentie
    - dépanneur / dépanneuse
    - automobiliste en panne
    - pompiste
    - carrossier / carrossière
    - expert d'assurance / experte d'assurance

- id: hospital
  name: l'hôpital
  aliases: [clinique]
  roles:
    - chirurgien / chirurgienne
    - infirmier de nuit / infirmière de nuit
    - patient dans le plâtre / patiente dans le plâtre
    - sage-femme
    - ambulancier / ambulancière
    - radiologue
    - visiteur / visiteuse

- id: hotel
  name: l'hôtel
  roles:
    - réceptionniste
    - bagagiste
    - valet de chambre / femme de chambre
    - jeune marié / jeune mariée
    - veilleur de nuit / veilleuse de nuit
    - inspecteur d'un guide / inspectrice d'un guide
    - vedette incognito

- id: military_base
  name: la base militaire
  aliases: [caserne, camp militaire]
  roles:
    - colonel / colonelle
    - sergent instructeur / sergente instructrice
    - jeune recrue
    - sentinelle
    - pilote de char
    - opérateur radio / opératrice radio
    - cuisinier du mess / cuisinière du mess

- id: movie_studio
  name: le studio de cinéma
  aliases: [plateau de tournage, tournage]
  roles:
    - réalisateur / réalisatrice
    - tête d'affiche
    - cascadeur / cascadeuse
    - maquilleur / maquilleuse
    - perchiste
    - figurant / figurante
    - producteur inquiet / productrice inquiète

- id: nightclub
  name: la boîte de nuit
  aliases: [discothèque, night-club]
  roles:
    - disc-jockey
    - videur / videuse
    - barman / barmaid
    - responsable du vestiaire
    - danseur infatigable / danseuse infatigable
    - capitaine de soirée
    - timide de service

- id: ocean_liner
  name: le paquebot
  aliases: [bateau de croisière, navire de croisière]
  roles:
    - capitaine
    - garçon de cabine / femme de cabine
    - victime du mal de mer
    - pianiste
    - mécanicien / mécanicienne
    - passager clandestin / passagère clandestine
    - riche héritier / riche héritière

- id: pirate_ship
  name: le bateau pirate
  aliases: [navire pirate, bateau de pirates]
  roles:
    - capitaine
    - vigie
    - canonnier / canonnière
    - mousse
    - otage
    - cuistot
    - cartographe

- id: polar_station
  name: la station polaire
  aliases: [base polaire, base antarctique]
  roles:
    - chef d'expédition / cheffe d'expédition
    - glaciologue
    - météorologue
    - conducteur de traîneau / conductrice de traîneau
    - médecin
    - spécialiste des manchots
    - électricien / électricienne

- id: police_station
  name: le commissariat
  aliases: [poste de police, commissariat de police, police, gendarmerie]
  roles:
    - commissaire
    - policier à l'accueil / policière à l'accueil
    - suspect / suspecte
    - avocat / avocate
    - témoin
    - portraitiste
    - victime d'un cambriolage

- id: restaurant
  name: le restaurant
  aliases: [resto]
  roles:
    - chef / cheffe
    - serveur / serveuse
    - sommelier / sommelière
    - plongeur / plongeuse
    - critique gastronomique
    - pâtissier / pâtissière
    - client en tête-à-tête / cliente en tête-à-tête

- id: school
  name: l'école
  aliases: [collège, lycée]
  roles:
    - directeur / directrice
    - prof de maths
    - premier de la classe / première de la classe
    - cancre
    - concierge
    - cantinier / cantinière
    - père convoqué / mère convoquée

- id: space_station
  name: la station spatiale
  aliases: [station orbitale]
  roles:
    - commandant / commandante
    - ingénieur de vol / ingénieure de vol
    - botaniste
    - touriste de l'espace
    - médecin de bord
    - pilote de navette
    - responsable du bras robotisé

- id: spa
  name: le spa
  aliases: [centre de thalasso, thalasso, thalassothérapie, centre de thalassothérapie]
  roles:
    - masseur / masseuse
    - esthéticien / esthéticienne
    - responsable du sauna
    - prof de yoga
    - cadre surmené / cadre surmenée
    - curiste
    - diététicien / diététicienne

- id: submarine
  name: le sous-marin
  aliases: [submersible]
  roles:
    - commandant / commandante
    - opérateur sonar / opératrice sonar
    - navigateur / navigatrice
    - responsable des torpilles
    - ingénieur du réacteur / ingénieure du réacteur
    - cuisinier / cuisinière
    - recrue claustrophobe

- id: supermarket
  name: le supermarché
  aliases: [grande surface, hypermarché]
  roles:
    - caissier / caissière
    - chef de rayon / cheffe de rayon
    - vigile
    - poissonnier / poissonnière
    - chasseur de promotions / chasseuse de promotions
    - voleur à l'étalage / voleuse à l'étalage
    - démonstrateur / démonstratrice

- id: theater
  name: le théâtre
  roles:
    - comédien / comédienne
    - doublure
    - souffleur / souffleuse
    - ouvreur / ouvreuse
    - éclairagiste
    - costumier / costumière
    - spectateur en retard / spectatrice en retard

- id: train
  name: le train
  aliases: [train de voyageurs]
  roles:
    - conducteur / conductrice
    - contrôleur / contrôleuse
    - resquilleur / resquilleuse
    - serveur du wagon-bar / serveuse du wagon-bar
    - abonné / abonnée
    - routard / routarde
    - voyageur avec un chat / voyageuse avec un chat

- id: university
  name: l'université
  aliases: [fac, faculté, campus]
  roles:
    - doyen / doyenne
    - étudiant / étudiante
    - professeur / professeure
    - bibliothécaire
    - doctorant / doctorante
    - laborantin / laborantine
    - surveillant d'examen / surveillante d'examen

- id: zoo
  name: le zoo
  aliases: [parc zoologique, parc animalier]
  roles:
    - soigneur / soigneuse
    - vétérinaire
    - guide
    - photographe
    - enfant en sortie scolaire
    - guichetier / guichetière
    - dresseur d'otaries / dresseuse d'otaries
