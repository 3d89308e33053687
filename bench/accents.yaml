# For bench.accents: places with their roles, model-written, and what computers there save them in.
English:
  encodings: [cp1252, mac-roman]
  places: |
    Café: barista, regular
    St Mary’s Hospital: nurse, surgeon
    Bank: teller, guard
    Children’s Zoo: keeper, vet
    Crêpe Stand: cook, tourist
    The “Ritz”: maître d’, bellboy
    Airport – Gate 9: pilot, steward
    Farm: farmer, shepherd
    £1 Shop: cashier, shopper
    Library: librarian, student
    Wedding: fiancée, best man
    Beach: lifeguard, surfer
    Embassy: attaché, diplomat
    Submarine: captain, cook
    Piñata Party: clown, parent
    School: teacher, janitor
    Brontë Museum: guide, visitor
    Circus: acrobat, juggler
    Ski Lodge: instructor, skier
    Police Station: detective, lawyer
    Grandma’s House: cousin, neighbour
    Casino: dealer, bouncer
    Space Station: engineer, doctor
    Theatre: usher, ingénue
    Supermarket: butcher, manager
    Pirate Ship: bosun, cabin boy
    São Paulo: driver, dancer
    Night Club: DJ, bartender
    Cathedral: priest, organist
    Harbour: docker, sailor
French:
  encodings: [cp1252, mac-roman, cp850]
  places: |
    Cinéma: ouvreuse, projectionniste
    Théâtre: régisseur, comédienne
    Plage: maître nageur, surfeur
    Banque: caissier, vigile
    Hôpital: infirmière, médecin
    École: élève, directrice
    Château: châtelain, cuisinière
    Forêt: bûcheron, garde
    Marché de Noël: vendeur, lutin
    Bibliothèque: étudiant, archiviste
    Gare: contrôleur, voyageur
    Crêperie: crêpier, serveuse
    Musée: guide, gardien
    Île déserte: naufragé, pirate
    Sous-marin: capitaine, mécanicien
    Pâtisserie: apprenti, cliente
    Aéroport: hôtesse, douanier
    Cirque: clown, trapéziste
    Sacré-Cœur: prêtre, bonne sœur
    Café: garçon, habitué
    Ferme: fermier, vétérinaire
    Parc d’attractions: forain, enfant
    Supermarché: caissière, gérant
    Boîte de nuit: videur, danseuse
    Commissariat: inspecteur, témoin
    Église: curé, organiste
    Piscine: plongeur, entraîneur
    Hôtel: réceptionniste, bagagiste
    Salle à manger: invité, majordome
    Ambassade française: attaché, interprète
German:
  encodings: [cp1252, mac-roman]
  places: |
    Bäckerei: Bäcker, Verkäuferin
    Flughafen: Pilot, Zöllner
    Krankenhaus: Ärztin, Pfleger
    Bücherei: Leser, Schüler
    Straßenbahn: Fahrer, Kontrolleur
    Kölner Dom: Küster, Tourist
    Schule: Lehrerin, Hausmeister
    Fußballstadion: Stürmer, Torwart
    Strand: Surfer, Eisverkäufer
    Gefängnis: Wärter, Häftling
    Zirkus: Clown, Löwenbändiger
    Mühle: Müller, Geselle
    Bank: Kassierer, Räuber
    Küche: Köchin, Spüler
    Weihnachtsmarkt: Händler, Kind
    Ölplattform: Taucher, Ingenieur
    Universität: Professor, Studentin
    Bauernhof: Bäuerin, Knecht
    Skihütte: Wirt, Bergführer
    Büro: Chefin, Sekretär
Spanish:
  encodings: [cp1252, mac-roman]
  places: |
    Avión: piloto, azafata
    Estación de tren: revisor, viajero
    Playa: socorrista, bañista
    Panadería: panadero, clienta
    Hospital: médico, enfermera
    Montaña: guía, pastor
    Comisaría: policía, ladrón
    Circo: payaso, acróbata
    Jardín botánico: jardinero, niña
    Banco: cajero, director
    Cafetería: camarero, dueña
    Cárcel: guardia, preso
    Teatro: actriz, músico
    Peluquería: barbero, aprendiz
    Barco pirata: capitán, grumete
    Ópera: tenor, acomodador
    Mercado: frutero, carnicera
    Viñedo: enólogo, vendimiador
    Escuela: maestra, alumno
    Fábrica: obrero, mecánico
Polish:
  encodings: [cp1250, iso8859-2]
  places: |
    Łódź podwodna: kapitan, kucharz
    Plaża: ratownik, żeglarz
    Szkoła: uczeń, woźny
    Kościół: ksiądz, organista
    Bank: kasjer, złodziej
    Szpital: pielęgniarka, chirurg
    Pociąg: konduktor, pasażer
    Więzienie: strażnik, więzień
    Kraków: przewodnik, dorożkarz
    Teatr: reżyser, aktorka
    Księgarnia: sprzedawca, poeta
    Gdańsk: stoczniowiec, rybak
    Cyrk: klaun, żongler
    Siłownia: trener, bokser
    Łódź: włókniarka, student
    Uniwersytet: profesor, dziekan
    Stacja kosmiczna: inżynier, dowódca
    Wrocław: tramwajarz, turysta
    Restauracja: kelner, gość
    Świątynia: mnich, pielgrzym
Czech:
  encodings: [cp1250, iso8859-2]
  places: |
    Nádraží: průvodčí, cestující
    Škola: učitel, žák
    Pláž: plavčík, turista
    Nemocnice: lékař, sestra
    Letiště: pilot, letuška
    Divadlo: herec, režisér
    Vězení: dozorce, vězeň
    Pekařství: pekař, prodavačka
    Banka: pokladní, lupič
    Karlův most: malíř, průvodce
    Hospoda: výčepní, štamgast
    Knihovna: čtenář, knihovnice
    Pirátská loď: kapitán, kuchař
    Tržiště: řezník, zelinář
    Cirkus: klaun, žonglér
    Zámek: kastelán, hraběnka
    Lázně: masér, host
    Čerpací stanice: řidič, mechanik
    Kostel: farář, varhaník
    Plzeň: sládek, fotbalista
Russian:
  encodings: [cp1251, koi8-r]
  places: |
    Банк: кассир, охранник
    Пляж: спасатель, турист
    Школа: учитель, ученик
    Больница: врач, медсестра
    Театр: актёр, суфлёр
    Цирк: клоун, акробат
    Самолёт: пилот, стюардесса
    Подводная лодка: капитан, кок
    Вокзал: проводник, носильщик
    Рынок: продавец, мясник
    Библиотека: читатель, студент
    Посольство: посол, переводчик
    Ресторан: повар, официант
    Музей: экскурсовод, сторож
    Дача: садовник, сосед
    Баня: банщик, гость
    Церковь: священник, звонарь
    Стадион: тренер, судья
    Завод: инженер, токарь
    Зоопарк: ветеринар, ребёнок
