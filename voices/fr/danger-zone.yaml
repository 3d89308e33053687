forms:
  times: [["1", une fois], [".*", '\g<0> fois']]
  guards: [["1", un garde], [".*", '\g<0> gardes']]
  nth: [["2", deuxième], ["3", troisième], ["4", quatrième], ["5", cinquième], [".*", '\g<0>e']]
  spot:
    - [my_hideout, dans votre cachette]
    - [hideout, dans la cachette]
    - [their_hideout, dans l'autre cachette]
    - [guard, dans la salle du garde]
    - [vip, dans la salle du VIP]
    - [objective, dans la salle de l'Objectif]
    - [agent, dans la salle de l'autre agent]
    - [here, dans cette salle]
  where:  # for a room that the players have named
    - ["(?i)(le |la |les |l'|une? ).*", 'dans \g<0>']
    - ["(?i)(salle|pièce) .*", 'dans la \g<0>']
    # With no article, its gender is known only for the usual ones.
    - ['(?i)(bibliothèque|buanderie|cantine|cave|cellule|chambre|chapelle|chaufferie|cour|cuisine|galerie|loge|piscine|prison|réception|serre|suite|terrasse|tour|véranda)\b.*', 'dans la \g<0>']
    - ['(?i)(bar|bureau|cabinet|cachot|coffre|couloir|dortoir|fumoir|garage|grenier|gymnase|hall|hangar|jardin|labo|laboratoire|local|parking|poste|réfectoire|salon|sas|sauna|sous-sol|vestiaire|vestibule)\b.*', 'dans le \g<0>']
    - ['(?i)(archives|cuisines|toilettes|vestiaires)\b.*', 'dans les \g<0>']
    - ['(?i)[aeiouéèê].*', "dans l'\\g<0>"]
    - [".*", 'dans la pièce appelée \g<0>']

# Each wording of these is said once, or twice if it is the only one. Then `brief` takes over.
wears_off:
  [alert_drawn, atmosphere, guard_load, fight_started, fought, objective_dropped, objective_taken,
   decoding_started, activated, scored, met]

lines:
  game_opened: "Danger Zone, avec {players}."
  story: >-
    La nuit tombe sur l'ambassade. Le commandement vous y envoie tous les deux, mais la gloire n'ira qu'à un seul.
    Le premier à sept points gagne. Si des documents s'envolent trois fois avant cela, celui qui mène l'emporte.
    Mais le bruit attire les gardes : s'il en faut un cinquième, vous perdez ensemble.
  hideout_picked: "{player} se cache {room:where}, et commence. {rival} se cache {rival_room:where}. Prêts ?"
  briefing: >-
    Deux agents rivaux font la course à sept points. À chaque tour, un déplacement et une action.
    Le VIP vaut trois, les documents deux, les codes et les données, un. Les gardes portent le butin, mais au cinquième, tout est perdu.
    Dites-moi ce que vous faites.
  about: "Dans Danger Zone, deux agents, avec le jeu de plateau, déjouent les gardes d'une ambassade."
  rules: >-
    Le premier à sept points gagne. À votre tour, vous vous déplacez et faites une action.
    Chaque tour, et presque chaque activation de salle, fait tirer une carte Alerte.
    Quand l'alerte est assez haute, un garde arrive. S'il en faut un cinquième, vous perdez tous les deux.
    Battez un garde pour obtenir l'Objectif qu'il porte.
    Escorter le VIP vaut trois points, livrer les documents deux,
    casser les codes ou envoyer les données, un. La troisième livraison termine aussi la mission.
    Dites-moi ce que vous faites : je vais dans la salle radio et je l'active. Fin du tour.
    Pour entendre le plateau, dites : situation. Pour une règle, dites par exemple : maître du jeu, explique les combats.
  turn_started: ["Au tour {player:de}.", "{player}, à vous de jouer.", "C'est à {player} de jouer."]
  alert_card:
    fixed: "Valeur {value}, {room:name}."
    dynamic: "Valeur {value}, seuil {threshold}, {room:name}."
  alert_drawn:
    calm:
      - "{card} Niveau d'alerte {level}. Tout est calme."
      - "{card} Niveau d'alerte {level}. L'ambassade dort."
      - "{card} Niveau d'alerte {level}. Une horloge égrène les secondes."
      - "{card} Niveau d'alerte {level}. La pluie tapote aux carreaux."
      - "{card} Niveau d'alerte {level}. Au loin, quelqu'un ronfle."
      - "{card} Niveau d'alerte {level}. Un papillon de nuit tourne autour de la lampe."
      - "{card} Niveau d'alerte {level}. Le drapeau pend, immobile."
      - "{card} Niveau d'alerte {level}. Un piano joue, deux rues plus loin."
      - "{card} Niveau d'alerte {level}. Le concierge tourne une page."
      - "{card} Niveau d'alerte {level}. Seuls les tuyaux murmurent."
    uneasy:
      - "{card} Niveau d'alerte {level}. Une porte claque."
      - "{card} Niveau d'alerte {level}. Un chien aboie."
      - "{card} Niveau d'alerte {level}. Une lumière s'allume à l'étage."
      - "{card} Niveau d'alerte {level}. Un téléphone sonne. On décroche."
      - "{card} Niveau d'alerte {level}. L'ascenseur se met en marche."
      - "{card} Niveau d'alerte {level}. Quelqu'un a cessé de siffloter."
      - "{card} Niveau d'alerte {level}. Le parquet craque, et ce n'est pas vous."
      - "{card} Niveau d'alerte {level}. On parle bas, derrière le mur."
      - "{card} Niveau d'alerte {level}. Une voiture entre dans la cour."
      - "{card} Niveau d'alerte {level}. Des clés tintent dans l'escalier."
      - "{card} Niveau d'alerte {level}. Une torche balaie le jardin."
      - "{card} Niveau d'alerte {level}. On demande qui a laissé cette fenêtre ouverte."
    tense:
      - "{card} Niveau d'alerte {level}. Des bottes, tout près !"
      - "{card} Niveau d'alerte {level}. Plus un bruit !"
      - "{card} Niveau d'alerte {level}. La poignée tourne !"
      - "{card} Niveau d'alerte {level}. Un cri dans le couloir !"
      - "{card} Niveau d'alerte {level}. Un rai de lumière, sous la porte !"
      - "{card} Niveau d'alerte {level}. On arme un pistolet !"
      - "{card} Niveau d'alerte {level}. Ils fouillent la pièce d'à côté !"
      - "{card} Niveau d'alerte {level}. Une main se tend vers l'alarme !"
      - "{card} Niveau d'alerte {level}. On dévale l'escalier !"
      - "{card} Niveau d'alerte {level}. Retenez votre souffle !"
    alarm: "Valeur {value}. Niveau d'alerte {level}. Alarme !"
    further: "Carte suivante : {room:name}."
    next: Carte suivante.
  room_taken: "Il y a quelqu'un {room:where} : le garde passe son chemin."
  room_held:
    agent: "Le garde évite {room:name}, où se trouve {player}."
    guard: "Il y a déjà un garde {room:where}."
  guard_arrived: "Un garde, {room:where} ! {room:atmosphere} Placez son pion. {load} {count}"
  guard_load:
    objective: "Donnez-lui un Objectif, face cachée. Ne regardez pas."
    discarded_objective: "Mélangez les Objectifs défaussés. Donnez-lui-en un, face cachée. Ne regardez pas."
    nothing: Il ne porte pas d'Objectif.
  guard_count:
    "1": Un garde en jeu.
    "2": Deux gardes en jeu.
    "3": Trois gardes en jeu.
    "4": "Quatre gardes ! Un de plus, et vous perdez tous les deux."
    left_0: Il ne reste aucun garde.
    left_1: Il reste un garde.
    left_2: Il reste deux gardes.
    left_3: Il reste trois gardes.
  reshuffle: Mélangez toutes les cartes Alerte.
  guard_withdrawn: "Le nouveau garde ne peut donc pas y aller : reprenez son pion."
  objective_recalled: Remettez son Objectif sur la pile.
  guard_removed: "Retirez le pion du garde qui était {room:where}."
  guard_is: "Un garde est {room:where}."
  room_named: "J'ajoute une salle : {room:name}."
  moved: ["{player} est {room:where}.", "{player} arrive {room:where}."]
  located: "{player} est {room:where}."
  stays: "{player} reste {room:where}."
  met: "{player} est là aussi ! Jouez l'interaction, sans la récompense Interroger."
  room_clear: Pas de combat, donc.
  objective_here: Un Objectif est posé ici.
  helicopter_here: L'hélicoptère attend.
  token_here: Le jeton Brouillage est en place.
  can_do:
    some: "Vous pouvez {deeds:or}."
    none: Aucune action à faire ici.
  vip_here: Le VIP est ici.
  vip_stays: "Le VIP reste {room:where}."
  second_action:
    second: "C'est une deuxième action dans ce tour, après {earlier}."
    further: "C'est encore une action de plus dans ce tour, après {earlier}."
  deed:
    move: le déplacement
    activate: l'activation
    call_helicopter: l'appel de l'hélicoptère
    jam: la pose du jeton Brouillage
    take_objective: la prise de l'Objectif
    look_at_objective: le coup d'œil à l'Objectif
    leave_objective: l'abandon de l'Objectif
    escort: l'escorte
    decode: le décryptage
    send_data: l'envoi des données
    deliver: la livraison
    end_turn: la fin du tour
    stay: le surplace
    alert_card: la carte Alerte
    fight: le combat
    room: la salle d'arrivée
    correction: une correction
    other: cette étape
  activated:
    helicopter: "La radio grésille, et l'hélicoptère arrive : placez-le sur l'héliport."
    helicopter_waits: La radio grésille. L'hélicoptère attend toujours à l'héliport.
    jammed: "Le brouillage est coupé : posez le jeton Brouillage dans cette salle."
    still_jammed: C'est activé. Le jeton Brouillage est toujours en place.
    quiet: "Vous activez {room:name}, sans un bruit."
    quiet_there: Vous activez cette salle, sans un bruit.
    other: "Vous activez {room:name}."
    other_there: Vous activez cette salle.
  fight_started: Un garde ! Choisissez une carte Interaction, puis tirez son arme. Les objets de combat sont permis.
  no_lying: Personne d'autre ne voit son arme, et il est interdit de mentir sur un combat.
  fought:
    win: Victoire. Retirez son pion. Écartez son arme, face cachée.
    tie: Égalité. Écartez son arme, face cachée. Évadez-vous.
    lose: >-
      Défaite. Écartez son arme, face cachée. Évadez-vous. Défaussez un objet au hasard.
      Pas d'objet ? Votre agent est blessé. Couchez son pion.
  weapons_used_up: Les trois armes des gardes ont servi. Mélangez-les.
  objective_dropped: "Son Objectif reste ici, face cachée. Si vous y consacrez votre action, dites : je prends l'objectif."
  objective_taken: L'Objectif est à vous. Si votre main était pleine, défaussez une carte.
  objective_seen: "Dites-moi si vous prenez l'Objectif, ou si vous le laissez."
  objective_left: "L'Objectif reste {room:where}, face cachée."
  vip_found: "Le fichier VIP ! Rangez la carte dans la boîte, et placez le pion VIP {room:where}."
  escorted: "Vous voilà {room:where}, avec le VIP : déplacez les deux pions."
  decoding_started: Décryptage lancé. Défaussez le Microfilm sur la pile d'Objectifs, et restez là jusqu'à votre prochain tour.
  decoding_lost: "{player} n'est plus dans sa cachette, et perd son décryptage."
  decoding_kept: "Le décryptage continue donc."
  corrected: "C'est noté : {claim}."
  uncounted: "Je ne compte donc pas {deeds}."
  on_the_board: "Sur le plateau : {pieces}."
  no_card: Pas de carte à tirer, donc.
  kept: Je le jouerai après la carte.
  just_begun: "Le tour {player:de} commence à peine. Pour passer, dites-le-moi après la carte."
  slip:
    step: "Est-ce que j'avais mal noté {deed}, au tour {player:de} ?"
    missed: "Était-ce déjà le cas au début de ce tour ?"
    guard: Est-ce que j'avais mal compris la carte qui a fait venir ce garde ?
    card: Qu'indique cette carte ?
  claim:
    last_card: "la dernière carte était un {number}, avec {room:name}"
    card_value: "la dernière carte était un {number}"
    card_room: "la dernière carte montrait {room:name}"
    card_threshold: "le seuil de la dernière carte était {number}"
    locate: "{player} est {room:where}"
    locate_vip: "le VIP est {room:where}"
    add_guard: "il y a un garde {room:where}"
    remove_guard: "il n'y a pas de garde {room:where}"
    occupied: la salle du nouveau garde est occupée
    pile_empty: la pile d'Objectifs est vide
    move_guard: "le garde est {room:where}"
    locate_objective: "l'Objectif est {room:where}"
    token_on: le jeton Brouillage est en place
    token_off: le jeton Brouillage n'est pas posé
    helicopter_on: l'hélicoptère est à l'héliport
    helicopter_off: il n'y a pas d'hélicoptère
    objective_off: il n'y a aucun Objectif sur les plateaux
    objective_lying: aucun garde ne porte l'Objectif
    vip_off: le VIP reste à trouver
    vip_safe: le VIP est déjà à l'abri
    playing: "c'est au tour {player:de}"
    decoding: "{player} décrypte"
    idle: "{player} ne décrypte pas"
    set_score: "{player} a {number:points}"
    alert: "le niveau d'alerte est à {number}"
    deliveries: "le compte des livraisons est à {number}"
    pile: "la pile d'Objectifs en est à {number}"
  scored:
    vip: "VIP à l'abri ! {player} a {total:points}. Prenez trois disques. Mettez votre pion dans votre cachette. Retirez le VIP."
    codes: "Codes cassés ! {player} a {total:points}. Prenez un disque."
    data: "Données envoyées ! {player} a {total:points}. Prenez un disque. Défaussez la Disquette sur la pile d'Objectifs. Retirez le jeton."
    documents: "Documents livrés ! {player} a {total:points}. Prenez deux disques. Rangez la carte Secrets d'état dans la boîte, et retirez l'hélicoptère."
  one_delivery_left: La prochaine livraison termine la mission.
  rest_dropped: "Je n'ai pas compté {deeds}. C'est toujours le tour {player:de}."
  mission_over:
    fifth_guard: Un cinquième garde ! Les sirènes hurlent, les portes se verrouillent. C'est perdu pour vous deux.
    seven_points: Sept points. Le commandement a trouvé son meilleur agent.
    third_delivery: Troisième livraison. L'hélicoptère ne reviendra pas.
    quit: La mission est abandonnée.
  night:
    quiet: "En {turns} tours, vous n'avez pas réveillé un seul garde."
    unbeaten: "En {turns} tours, vous avez alerté {guards:guards}, sans gagner un seul combat."
    beaten: "En {turns} tours, vous avez alerté {guards:guards}, et vous en avez battu {beaten}."
  feats:
    some: "{player} a {feats}."
    none: "{player} finit la nuit les mains vides."
  feat:
    vip: mis le VIP à l'abri
    codes: "cassé les codes {count:times}"
    data: "envoyé les données {count:times}"
    documents: "livré des documents {count:times}"

  whose_turn: "C'est au tour {player:de}."
  action_spent: "L'action de ce tour est faite : {deed}."
  agent_is:
    plain: "{player} est {room:where}."
    decoding: "{player} décrypte {room:where}."
  guards_are:
    none: Il n'y a aucun garde.
    one: "Un garde, {rooms:where}."
    several: "{count} gardes : {rooms:where}."
  objective_is:
    carried: "{room:where}, le garde porte un Objectif."
    his: Il porte un Objectif.
    lying: "Un Objectif est posé {room:where}."
  vip_is: "Le VIP est {room:where}."
  helicopter_is: L'hélicoptère est à l'héliport.
  token_is: Le jeton Brouillage est en place.
  deliveries: "Les documents ont été livrés {count:times}."
  nothing_in_play: Ni Objectif, ni VIP, ni hélicoptère sur les plateaux.
  alert_level:
    fixed: "Niveau d'alerte {level}. Un garde arrive au niveau {threshold}. Il s'en faut de {margin}."
    dynamic: "Niveau d'alerte {level}. La prochaine carte fixe le seuil."
  room_holds:
    things: "{room:where} : {things}."
    nothing: "Il n'y a rien {room:where}."
  next_to: "Salles voisines : {rooms:name}."
  how_to_score:
    goal: Le premier à sept points gagne. À part le VIP, chaque objectif peut se remplir plusieurs fois.
    vip: "Le VIP vaut trois points. Son fichier est parmi les Objectifs, et le fait venir dans la salle de bal. Escortez-le jusqu'à votre cachette, une salle vide par action. Selon notre règle maison, il ne vient qu'une fois."
    codes: "Les codes valent un point. Dans votre cachette, défaussez un Microfilm pour lancer le décryptage, et soyez-y encore au début de votre prochain tour. Selon notre règle maison, le point compte avant la carte Alerte."
    data: "Les données valent un point. L'un de vous active la salle de brouillage, pour y poser le jeton. Défaussez ensuite une Disquette dans votre cachette, ce qui retire le jeton."
    documents: "Les documents valent deux points. L'un de vous active la salle radio, pour appeler l'hélicoptère. Remettez ensuite n'importe quelle carte Secrets d'état à l'héliport, et l'hélicoptère repart avec."
  points_short: "Il faut sept points pour gagner. {player} a {total:points} : il lui en manque {short}."
  needs:
    vip_file: "Pour le VIP : son fichier reste à trouver. Battez un garde qui porte un Objectif."
    reach_vip: "Pour le VIP : {player} doit le rejoindre {room:where}, puis l'escorter {hideout:where}."
    escort: "Pour le VIP : {player} est avec lui, et doit l'escorter {hideout:where}."
    vip_gone: Le VIP est déjà à l'abri, et ne reviendra pas.
    microfilm: "Pour les codes : {player} doit lancer le décryptage d'un Microfilm {hideout:where}."
    decoding: "Pour les codes : {player} décrypte, et doit être encore {hideout:where} au début de son prochain tour."
    token: "Pour les données : il faut activer la salle de brouillage. Ensuite, {player} doit apporter une Disquette {hideout:where}."
    floppy: "Pour les données : le jeton Brouillage est en place. {player} doit apporter une Disquette {hideout:where}."
    helicopter: "Pour les documents : il faut activer la salle radio. Ensuite, {player} doit apporter une carte Secrets d'état à l'héliport."
    secrets: "Pour les documents : l'hélicoptère attend. {player} doit apporter une carte Secrets d'état à l'héliport."
  options:
    some: "{room:where}, {player} peut {deeds:or}. Vous pouvez aussi vous déplacer, ou finir le tour."
    later: "{room:where}, la prochaine action pourra servir à {deeds:or}. Vous pouvez encore vous déplacer, ou finir le tour."
    none: "La mission n'offre aucune action à {player} {room:where}. Vous pouvez vous déplacer, ou finir le tour."
    waiting: "À son tour, {room:where}, {player} pourra {deeds:or}."
    waiting_none: "La mission ne prévoit aucune action pour {player} {room:where}."
    fighting: "{player} doit d'abord combattre le garde {room:where}."
    evading: "{player} doit d'abord quitter {room:name}."
    meeting: Les deux agents doivent d'abord jouer leur interaction.
  can:
    escort: escorter le VIP
    activate: activer la salle
    activate_quietly: activer la salle sans bruit
    call_helicopter: appeler l'hélicoptère
    jam: poser le jeton Brouillage
    take_objective: prendre l'Objectif
    decode: lancer le décryptage d'un Microfilm
    send_data: envoyer les données d'une Disquette
    deliver: livrer une carte Secrets d'état
  rule:
    goal: >-
      Vous êtes rivaux : le premier à sept points gagne. Mais s'il faut un cinquième garde, vous perdez tous les deux.
      Vous avez donc tous deux intérêt à en éliminer.
    ending: >-
      Le premier agent à sept points gagne. À la troisième livraison de documents, celui qui a le plus de points gagne, et à égalité, la victoire est partagée.
      S'il faut un cinquième garde, vous perdez tous les deux.
    actions: >-
      À votre tour, vous vous déplacez et faites une seule action : activer une salle, ramasser un Objectif, escorter, décrypter, envoyer ou livrer.
      Un combat n'est pas une action. Seul le jeu de base pourrait en permettre une deuxième : je la signale, et vous laisse en juger.
    moving: >-
      C'est le jeu de base qui dit de combien vous avancez, et quelles salles se touchent : je vous crois sur parole.
      Avec le VIP, c'est une salle par action.
    rooms: >-
      La salle radio appelle l'hélicoptère, et la salle de brouillage coupe le brouillage. Seule la salle de stockage s'active sans carte Alerte.
      Le QG de la sécurité, la salle de bal, le verrouillage central, l'ordinateur et le disjoncteur n'ont pas de fonction : selon notre règle maison, on ne peut pas les activer.
      Pour tout autre effet, c'est le jeu de base qui décide.
    hideout: >-
      Les cachettes sont la salle télex et le tunnel. Le dernier à avoir porté un col roulé choisit, ou bien on tire au sort.
      Selon notre règle maison, chacun part de sa cachette, et celui qui a choisi commence. Vous pouvez entrer dans celle de l'autre, mais vous ne marquez que dans la vôtre.
    meetings: >-
      Quand vous entrez dans la salle de l'autre agent, il y a interaction. Elle suit le jeu de base, mais sans la récompense Interroger.
      Un agent chassé de sa cachette perd son décryptage.
    items: >-
      On commence sans Objet, et on joue sans les cartes Loyauté. Les objets de combat servent aussi contre les gardes.
      C'est le jeu de base qui dit comment on pioche les Objets, ce qu'ils font, et combien on peut en garder. Si un Objectif vous fait dépasser cette limite, défaussez une carte.
    alerts: >-
      On tire une carte Alerte au début de chaque tour, et en activant une salle, sauf celle de stockage.
      Selon notre règle maison, appeler l'hélicoptère et poser le jeton sont des activations, et aucune autre action ne fait tirer de carte.
      La somme des nombres du haut donne le niveau d'alerte. {when} On mélange alors les cartes, et le niveau retombe à zéro.
    difficulty: >-
      Un garde arrive au niveau d'alerte six en facile, cinq en normal, et quatre en expert.
      En dynamique, c'est le nombre du milieu de la dernière carte Alerte qui fixe ce seuil.
    guards: >-
      {when} Il va dans la salle de la dernière carte. Si un garde ou un agent s'y trouve, on essaie la carte du dessous, et ainsi de suite, puis de nouvelles cartes.
      Il ne bouge pas, n'attaque pas le premier, et reste là tant qu'il n'est pas battu. S'il faut un cinquième garde, vous perdez tous les deux.
    fights: >-
      Entrer dans la salle d'un garde déclenche un combat : votre carte Interaction, et vos objets de combat, contre une arme des gardes. C'est le jeu de base qui dit quelle carte l'emporte.
      Si vous gagnez, il est retiré. À égalité, vous vous évadez.
      Si vous perdez, vous vous évadez et défaussez un objet au hasard. Si vous n'en avez aucun, votre agent est blessé.
    weapons: >-
      Un garde joue toujours une attaque : l'une des trois armes des gardes, tirée au hasard une fois votre carte choisie.
      Vous n'avez pas à la montrer, mais il est interdit de mentir sur le résultat. On l'écarte face cachée, et quand les trois ont servi, on les mélange.
    evading: >-
      Après une égalité ou une défaite contre un garde, vous vous évadez : vous quittez sa salle, et lui y reste.
      C'est le jeu de base qui dit où vous pouvez aller. Dites-moi simplement la salle.
    wounds: >-
      Votre agent est blessé s'il perd contre un garde sans avoir d'objet à défausser. On couche alors son pion.
      C'est le jeu de base qui dit ce que coûte une blessure, et comment on s'en remet.
    objective_cards: >-
      Un nouveau garde porte une carte Objectif, face cachée, s'il n'y en a aucune sur les plateaux. Une fois le garde battu,
      chaque agent peut, sur place et pour une action, la regarder, puis la garder ou la laisser face cachée. Le fichier VIP, lui, se joue aussitôt.
    pile: >-
      Au départ, la pile d'Objectifs compte une Disquette, un Microfilm, le fichier VIP et deux cartes Secrets d'état, dont une tout en dessous.
      Les Disquettes et Microfilms utilisés forment sa défausse, qu'on mélange quand elle est vide. S'il ne reste rien, le garde arrive les mains vides.
    escort: >-
      Le VIP avance d'une seule salle à la fois. Pour une action, vous passez avec lui dans une salle voisine et vide, sans autre déplacement.
      Selon notre règle maison, une salle vide n'a ni garde ni autre agent. Chacun de vous peut l'escorter.
    setup: >-
      Les cartes Loyauté restent dans la boîte. De même pour les Bombes, les Porte-Documents, les Casseurs de code, les Lunettes de vision nocturne, une Contrebande, une carte Secrets d'état,
      et tout Objet marqué d'un trois et d'un point d'exclamation. Cinq cartes forment la pile d'Objectifs. La Disquette, le Microfilm et la carte Secrets d'état qui restent vont dans les Objets.
      On mélange les trois armes des gardes et les cartes Alerte, face cachée. Personne ne pioche d'Objet.
  guard_comes:
    fixed: "Un garde arrive au niveau d'alerte {threshold}."
    dynamic: Un garde arrive quand le niveau d'alerte atteint le seuil de la dernière carte.
  idle_rooms:
    some: "Ces salles n'ont pas de fonction dans cette mission : {rooms:name}."
    none: Toutes les salles ont une fonction.

  handed_over: "{player} prend la place {was:de}."
  ask:
    hand_over: "{player} prend la place {was:de}. C'est bien ça ?"
    caught: La carte reste tirée. Si un garde n'est plus sur le plateau, dites-moi lequel. Sinon, la mission est-elle perdue ?
    turn_over: "Est-ce la fin du tour {player:de}, et la carte {rival:de} ?"
    story: Pour apprendre à jouer, dites « les règles ». Pour installer le plateau, dites « prêt ». S'il est déjà installé, dites « passe ».
    remove: >-
      Rangez toutes les cartes Loyauté. Parmi les Objets, au dos rouge, rangez les deux Bombes, les deux Porte-Documents,
      les deux Casseurs de code, les deux Lunettes de vision nocturne, une Contrebande, une carte Secrets d'état,
      et tout ce qui porte un trois et un point d'exclamation. On ne prépare pas de Porte-Documents. Prêts ?
    objective_pile: >-
      Mélangez une Disquette grise, un Microfilm, le fichier VIP et une carte Secrets d'état tirée au hasard.
      Glissez dessous une deuxième carte Secrets d'état. C'est la pile d'Objectifs : gardez-la loin des Objets. Prêts ?
    item_deck: >-
      La dernière carte Secrets d'état, l'autre Disquette grise et l'autre Microfilm vont dans les Objets.
      Personne n'en pioche. Prêts ?
    weapons: Mélangez les trois armes des gardes, gris foncé, marquées d'un deux. Posez-les face cachée. Gardez à portée les pions Garde et les disques de score. Prêts ?
    alerts: "Mélangez les cartes Alerte, rayées jaune et noir, et posez-les face cachée. Vous me lirez chacune d'elles. {difficulty} Prêts ?"
    virtual_alerts: "Laissez les cartes Alerte dans la boîte. Je tire dans mon propre paquet, qui n'est pas celui de l'éditeur. {difficulty} Prêts ?"
    easy: Un garde arrive au niveau d'alerte six.
    normal: Un garde arrive au niveau d'alerte cinq.
    expert: Un garde arrive au niveau d'alerte quatre.
    dynamic: Un garde arrive quand l'alerte atteint le seuil de la dernière carte.
    hideouts: >-
      {idle}
      {first} se cache {first_room:where}, et commence. {second} se cache {second_room:where}.
      Placez-y vos pions. Par tradition, c'est le dernier à avoir porté un col roulé qui choisit.
      Si c'est {second}, dites par exemple : {second} prend {first_room:name}. Prêts à commencer ?
    first_alert_card: Tirez une carte Alerte, et laissez-la face visible. Dites le nombre du haut, puis la salle.
    first_dynamic_card: Tirez une carte Alerte, et laissez-la face visible. Dites le nombre du haut, celui du milieu, puis la salle.
    alert_card: ["Tirez une carte Alerte, et lisez-la.", "Tirez une carte Alerte."]
    dynamic_card: ["Tirez une carte Alerte, et lisez-la.", "Tirez une carte Alerte."]
    further_card: Ces salles sont toutes occupées. Tirez une autre carte Alerte.
    card_room_free: La salle de la dernière carte est-elle libre, sans garde ni agent ?
    lower_card_room_free: "Passons à la {place:nth} carte en partant du dessus. Sa salle est-elle libre, sans garde ni agent ?"
    load: "{room:where}, le garde porte-t-il un Objectif ?"
    move_guard: "Le garde que je croyais {origin:where} est-il {room:where} ?"
    room_free: Cette salle est-elle libre, sans aucun garde ?
    which_guard: "Quel garde : {rooms:where:or} ?"
    fight: "Résultat du combat : victoire, égalité ou défaite ?"
    evade: Dans quelle salle vous évadez-vous ?
    meeting: "{player}, dans quelle salle êtes-vous après l'interaction ?"
    vip: Regardez l'Objectif. Est-ce le fichier VIP ?
    carrier: Est-ce ce garde-là qui portait l'Objectif ?
    agent_inside: "{player} se trouve {room:where}, oui ou non ?"
    guard_inside: "Y a-t-il un garde {room:where} ?"
    objective_inside: "L'Objectif est-il {room:where} ?"
    vip_inside: "Le VIP est-il {room:where} ?"
    fifth_guard: Cela amène un cinquième garde, et vous perdez tous les deux. C'est bien ça ?
    seven_points: "{player} atteint sept points, et la mission se termine. C'est bien ça ?"
    third_delivery: C'est la troisième livraison, et la mission se termine. C'est bien ça ?
    correction: "{claim}. C'est bien ça ?"
    guard_gone: "J'ai un garde {room:where}. {player} l'a éliminé, c'est bien ça ?"
    leaving: "Il faut deux agents. Faut-il arrêter la mission, plutôt que d'attendre {player} ?"
  not_understood:
    name: Un seul prénom, s'il vous plaît.
    alert_card: "Dites le nombre de la carte, puis sa salle. Si je ne la connais pas, dites : autre salle."
    fight: "Victoire, égalité ou défaite ?"
    room: "Quelle salle ? Vous pouvez dire : autre salle."
  help:
    name: "Dites un seul prénom. Ou dites : annule."
    number: Dites un nombre.
    ready: "Dites « prêt » pour la suite, « répète » pour réentendre cette étape, ou « passe »."
    alert_card: >-
      Dites le nombre de la carte, puis sa salle. Par exemple : deux, radio.
      En difficulté dynamique, ajoutez le nombre du milieu : deux, cinq, radio.
    fight: "Dites-moi l'issue du combat : j'ai gagné, égalité, ou j'ai perdu."
    room: "Nommez une salle, par exemple {room:name}. Ou dites : autre salle."
    mission:
      - "Vous pouvez dire : je vais {room:where} et je l'active. Ou : fin du tour. Ou : situation. Pour la suite, redemandez."
      - "Vous pouvez dire : je prends l'objectif. Ou : j'escorte le VIP {room:where}. Ou : comment marquer ? Pour la suite, redemandez."
      - "Vous pouvez dire : je commence le décryptage. Ou : j'envoie les données. Ou : je livre les documents. Pour la suite, redemandez."
      - "Vous pouvez demander : que puis-je faire ici ? Ou : que manque-t-il pour les objectifs ? Ou : maître du jeu, explique les gardes. Pour la suite, redemandez."
      - "Pour me corriger, dites « maître du jeu », puis ce qui est vrai : {player} est {room:where}. Ou : le niveau d'alerte est à deux. Ou : annule. Pour la suite, redemandez."
      - "Pour une salle que je ne connais pas, dites : autre salle. Une fois dedans, vous pouvez dire : maître du jeu, appelle cette salle la cuisine."
  guess:
    hand_over: "Un changement d'agent ? À la place {player:de} ?"
    skip: Est-ce qu'on passe la préparation ?
    pick_hideout: "Est-ce {player} qui commence ? Avec {room:name} pour cachette ?"
    alert_card: "Est-ce que la carte est un {value}, avec {room:name} ? Et un seuil de {threshold} ?"
    sequence: "{steps}"
    move: "Est-ce que vous allez {room:where} ? Est-ce que vous allez {spot:spot} ?"
    stay: Est-ce que vous restez là ?
    activate: Est-ce que vous activez la salle ?
    call_helicopter: Est-ce que vous appelez l'hélicoptère ?
    jam: Est-ce que vous posez le jeton Brouillage ?
    take_objective: Est-ce que vous prenez l'Objectif ?
    look_at_objective: Est-ce que vous regardez l'Objectif ?
    leave_objective: Est-ce que vous laissez l'Objectif ?
    escort: "Est-ce que vous escortez le VIP ? {room:where} ?"
    decode: Est-ce que vous lancez le décryptage ?
    send_data: Est-ce que vous envoyez les données ?
    deliver: Est-ce que vous livrez les documents ?
    end_turn: Est-ce la fin de votre tour ?
    locate: "Dois-je corriger le pion ? Est-il {room:where} ?"
    locate_vip: "Le VIP est-il {room:where} ?"
    locate_objective: "L'Objectif est-il {room:where} ?"
    move_guard: "Dois-je déplacer le garde ? Est-il {room:where} ?"
    set_piece: Dois-je corriger cette pièce ?
    set_agent: "Dois-je corriger ce que fait {player} ?"
    set_score: "Dois-je mettre le score à {number:points} ? Pour {player} ?"
    set_count: "Dois-je mettre ce compte à {number} ?"
    last_card: "Dois-je corriger la dernière carte ? C'était un {value} ? Avec {room:name} ?"
    add_guard: "Dois-je ajouter un garde {room:where} ?"
    remove_guard: "Dois-je retirer le garde qui est {room:where} ?"
    status: Voulez-vous que je fasse le point ?
    where_agents: Voulez-vous savoir où sont les agents ?
    where_guards: Voulez-vous savoir où sont les gardes ?
    where_objective: Voulez-vous savoir où est l'Objectif ?
    room_contents: Voulez-vous savoir ce qu'il y a dans cette salle ?
    alert_level: Voulez-vous le niveau d'alerte ?
    whose_turn: Voulez-vous savoir à qui c'est de jouer ?
    how_to_score: Voulez-vous savoir comment marquer ?
    still_needed: Voulez-vous savoir ce qui manque aux objectifs ?
    options_here: Voulez-vous savoir ce que vous pouvez faire ici ?
    explain: Voulez-vous que j'explique cette règle ?
  example:
    move: je vais {room:where}
    activate: j'active {room:name}
    call_helicopter: j'appelle l'hélicoptère
    jam: je pose le jeton de brouillage
    take_objective: je prends l'objectif
    escort: j'escorte le VIP {room:where}
    decode: je commence le décryptage
    send_data: j'envoie les données
    deliver: je livre les documents
    end_turn: fin du tour
    name_room: maître du jeu, appelle cette salle la cuisine
    options_here: que puis-je faire ici
    still_needed: que manque-t-il pour les objectifs
  refused:
    no_function: "{room:name} n'a pas de fonction dans cette mission."
    no_function_there: Cette salle n'a pas de fonction dans cette mission.
    threshold_needed: "Il me faut le nombre du haut et celui du milieu. Par exemple : deux, cinq, radio."
    value_needed: Il me faut aussi le nombre de la carte. Dites le nombre, puis la salle.
    no_vip: "Pas encore de VIP : son fichier est parmi les Objectifs des gardes."
    vip_gone: Le VIP est déjà à l'abri.
    vip_already_found: Le fichier VIP a déjà quitté le jeu.
    vip_elsewhere: "Le VIP est {room:where} : allez-y d'abord."
    vip_already_there: "Le VIP est déjà {room:where}."
    escort_into_guard: "Un garde est {room:where}. Le VIP n'entre que dans une salle vide."
    escort_into_agent: "{player} est {room:where}. Le VIP n'entre que dans une salle vide."
    not_in_hideout: "Cela ne se fait que dans votre cachette, {room:name}."
    already_decoding: Vous décryptez déjà.
    not_jammed: "Le signal est encore brouillé : activez d'abord la salle de brouillage."
    no_helicopter: "Pas encore d'hélicoptère : activez d'abord la salle radio."
    not_on_helipad: "{player} est {room:where} : allez d'abord à l'héliport."
    not_on_helipad_there: Les documents ne se livrent qu'à l'héliport.
    no_objective: Il n'y a aucun Objectif sur les plateaux.
    objective_guarded: "Un garde porte l'Objectif, {room:where} : battez-le d'abord."
    objective_elsewhere: "L'Objectif est {room:where} : allez-y d'abord."
    guard_is_there: "Un garde est {room:where}. Nommez une autre salle."
    not_a_hideout: Les cachettes sont la salle télex et le tunnel.
    own_deck: C'est moi qui tire les cartes, je n'ai donc pas pu mal entendre.
    card_stands: Je ne peux pas changer cette carte. Dites-moi le niveau d'alerte, ou la salle du garde.
    too_high: Ce compte ne peut pas monter si haut.
    no_guard: Il n'y a aucun garde sur les plateaux.
    which_guard: Il y a plusieurs gardes. Nommez la salle.
    no_guard_there: "Je n'ai pas de garde {room:where}."
    no_new_guard: Aucun garde ne vient d'y être placé.
    four_guards: Il y a déjà quatre gardes.
    room_is_occupied: "Il y a déjà quelqu'un {room:where}."
    must_evade: Il faut quitter cette salle.
    room_has_name: "Cette salle, c'est {room:name}. Pour en ajouter une, dites par exemple : maître du jeu, ajoute une salle appelée la cuisine."
    room_exists: "Cela ressemble à une salle que je connais déjà : {room:name}. Choisissez un autre nom."
    bad_room_name: Je ne peux pas donner ce nom à une salle. Choisissez un nom court, qui ne soit pas celui d'un agent.
    too_many_rooms: "Je ne peux apprendre que {most} salles par mission."
    two_agents: "La mission se joue à deux. Pour changer de joueur, dites : maître du jeu, {name} remplace {player}."
  undone:
    hand_over: "J'annule le changement d'agent."
    briefing: J'annule la dernière étape.
    move: "J'annule le déplacement. {agent} est {here:where}."
    escort: "J'annule l'escorte. {agent} est {here:where}."
    evade: "J'annule l'évasion. {agent} est {here:where}."
    sequence: "J'annule toute la phrase. {agent} est {here:where}."
    activate: J'annule l'activation.
    call_helicopter: J'annule l'appel de l'hélicoptère.
    jam: J'annule la pose du jeton.
    take_objective: J'annule la prise de l'Objectif.
    look_at_objective: J'annule le coup d'œil à l'Objectif.
    leave_objective: J'annule l'abandon de l'Objectif.
    vip_found: J'annule le fichier VIP.
    decode: J'annule le décryptage.
    send_data: J'annule l'envoi des données.
    deliver: J'annule la livraison.
    end_turn: "J'annule la fin du tour. C'est toujours à {agent} de jouer."
    alert_card: J'annule la carte Alerte.
    fight: J'annule le résultat du combat.
    answer: J'annule la dernière réponse.
    name_room: J'annule le nom de la salle.
    add_room: J'annule l'ajout de la salle.
    other: J'annule la correction.
    with_pieces: "{step} Sur le plateau : {pieces}."
  piece:
    guard_off: "retirez le garde qui est {room:where}"
    guard_on: "mettez un garde {room:where}"
    objective_off: remettez l'Objectif sur sa pile
    objective_on: "posez l'Objectif {room:where}"
    objective_in_hand: reprenez l'Objectif en main
    vip_off: retirez le VIP
    vip_on: "mettez le VIP {room:where}"
    helicopter_off: retirez l'hélicoptère
    helicopter_on: placez l'hélicoptère sur l'héliport
    token_off: retirez le jeton Brouillage
    token_on: posez le jeton Brouillage
    pawn: "remettez le pion {player:de} {room:where}"
    discs: "mettez {player} à {total:points}"

  # For screens.
  headline: "Au tour {player:de}. Niveau d'alerte {level}. Gardes : {guards} sur 4."
  mark:
    agent: "{player}"
    guard: un garde
    objective: un Objectif
    vip: le VIP
    helicopter: l'hélicoptère
    token: le jeton Brouillage
  button:
    hand_over: Céder mon pion
    take_over: Prendre la place de
    skip: Passer la préparation
    pick_hideout: Le col roulé, c'est moi. Ma cachette
    move: Se déplacer
    activate: Activer cette salle
    escort: Escorter le VIP
    take_objective: Prendre l'Objectif
    leave_objective: Laisser l'Objectif
    decode: Lancer le décryptage
    send_data: Envoyer les données
    deliver: Livrer les documents
    end_turn: Fin du tour
    alert_card: Carte Alerte
    fight: Résultat
    room: Salle
    locate: Corriger ma position
    occupied: La salle du nouveau garde est occupée
    pile_empty: La pile d'Objectifs est vide
    locate_vip: Corriger la position du VIP
    locate_other: "Corriger la position {player:de}"
    locate_objective: Corriger la position de l'Objectif
    move_guard: Déplacer un garde
    set_piece: Poser ou retirer une pièce
    set_agent: Corriger le tour ou un décryptage
    set_score: Corriger un score
    set_count: Corriger un compte
    name_room: Nommer la salle où l'on joue
    add_room: Nommer une autre salle
    last_card: Corriger la dernière carte Alerte
    add_guard: Ajouter un garde
    remove_guard: Retirer un garde
    explain: Expliquer une règle
    status: Situation
    options_here: Que faire ici ?
    still_needed: Ce qui manque aux objectifs
    how_to_score: Comment marquer
  option:
    win: Victoire
    tie: Égalité
    lose: Défaite
    token_on: Le jeton est en place
    token_off: Pas de jeton
    helicopter_on: L'hélicoptère est là
    helicopter_off: Pas d'hélicoptère
    objective_off: Pas d'Objectif
    objective_lying: Aucun garde ne porte l'Objectif
    vip_off: Le VIP reste à trouver
    vip_safe: Le VIP est déjà à l'abri
    playing: doit jouer
    decoding: décrypte
    idle: ne décrypte pas
    alert: Niveau d'alerte
    deliveries: Livraisons
    pile: La pile d'Objectifs
    actions: Les actions
    alerts: Les cartes Alerte
    guards: Les gardes
    fights: Les combats
    goal: Le but
    moving: Les déplacements
    rooms: Les salles
    hideout: Les cachettes
    items: Les Objets
    weapons: Les armes des gardes
    evading: L'évasion
    wounds: Les blessures
    vip: Le VIP
    escort: L'escorte
    codes: Les codes
    data: Les données
    documents: Les documents
    setup: La préparation
    objective_cards: Les cartes Objectif
    meetings: Les rencontres
    ending: La fin
    difficulty: La difficulté
  field:
    value: Nombre du haut
    threshold: Nombre du milieu
    origin: Depuis
    player: Agent
    doing: Situation
    gauge: Compte
    number: Nombre
    room: Salle
  missing:
    value: Quel est le nombre de la carte ?
    room: Quelle salle ?

brief:
  alert_drawn:
    calm: "{card} Niveau d'alerte {level}."
    uneasy: "{card} Niveau d'alerte {level}."
    tense: "{card} Niveau d'alerte {level} !"
  guard_arrived: "Un garde, {room:where} ! Placez son pion. {load} {count}"
  guard_load:
    objective: Donnez-lui un Objectif.
    nothing: Pas d'Objectif.
  fight_started: Un garde ! Combattez-le.
  fought:
    win: Victoire. Retirez-le.
    tie: Égalité. Évadez-vous.
    lose: "Défaite. Évadez-vous, et défaussez un objet. Sans objet, c'est une blessure."
  met: "{player} est là aussi ! Jouez l'interaction."
  objective_dropped: Son Objectif reste ici.
  objective_taken: Objectif pris.
  decoding_started: Décryptage lancé. Défaussez le Microfilm.
  activated:
    helicopter: Placez l'hélicoptère sur l'héliport.
    jammed: Posez le jeton Brouillage.
  scored:
    vip: "VIP à l'abri : retirez-le. {player} a {total:points}."
    codes: "Codes cassés. {player} a {total:points}."
    data: "Données envoyées : défaussez la Disquette, retirez le jeton. {player} a {total:points}."
    documents: "C'est livré : retirez la carte et l'hélicoptère. {player} a {total:points}."
