lines:
  objective_dropped: Son Objectif reste ici, face cachée. Le prendre est une action.
  objective_seen: Prenez-vous l'Objectif, ou le laissez-vous ?
  ask:
    story: On installe le plateau ? S'il est déjà prêt, passez la préparation.
    hideouts: >-
      {idle}
      {first} se cache {first_room:where}, et commence. {second} se cache {second_room:where}.
      Placez-y vos pions. Par tradition, le dernier à avoir porté un col roulé peut choisir sa cachette. Prêts à commencer ?
    first_alert_card: Tirez une carte Alerte, et laissez-la face visible. Quels sont le nombre du haut et la salle ?
    first_dynamic_card: Tirez une carte Alerte, et laissez-la face visible. Quels sont le nombre du haut, celui du milieu et la salle ?
    alert_card: Tirez une carte Alerte. Qu'indique-t-elle ?
    dynamic_card: Tirez une carte Alerte. Qu'indique-t-elle ?
    further_card: Toutes les salles tirées sont occupées. Tirez une autre carte Alerte. Qu'indique-t-elle ?
    leaving: "Il faut deux agents. On arrête la mission, plutôt que d'attendre {player} ?"
  shown:
    goal: "Victoire à {points:points}"
    briefing: "Préparation, étape {step} sur {steps}"
    turn: "Au tour {player:de}"
    fighting: "{player} combat un garde"
    evading: "{player} doit s'évader"
    meeting: "Les agents se croisent {room:where}"
    over: La mission est terminée
    guard_coming: Un garde arrive !
    alert: Niveau d'alerte
    dynamic_alert: Alerte / dernier seuil
    guards: Gardes
    deliveries: Livraisons
    agent: "{player}"
    guard: Garde
    objective: Objectif
    vip: VIP
    helicopter: Hélicoptère
    token: Jeton Brouillage
    hideout: "Cachette : {room:name:bare}"
    decoding: Décrypte
    goal_vip: "VIP · {points:points}"
    goal_codes: "Codes · {points:points}"
    goal_data: "Données · {points:points}"
    goal_documents: "Documents · {points:points}"
    needs_vip_file: Trouver son fichier parmi les Objectifs des gardes
    needs_reach_vip: "Il est {room:where} : l'escorter à sa cachette"
    needs_escort: "Il est {room:where} : l'escorter à sa cachette"
    needs_vip_gone: Déjà à l'abri
    needs_microfilm: Décrypter un Microfilm dans sa cachette
    needs_decoding: "En cours : {players}. Rester dans sa cachette jusqu'à son tour"
    needs_token: Activer le brouillage, puis porter une Disquette à sa cachette
    needs_floppy: "Jeton en place : porter une Disquette à sa cachette"
    needs_helicopter: Activer la radio, puis porter une carte Secrets d'état à l'héliport
    needs_secrets: "L'hélicoptère attend : lui porter une carte Secrets d'état"
