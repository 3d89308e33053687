# What the game master says in every game. The format is in docs/languages.md.
# It does not know anyone's gender, so no line makes a word agree with a player.

joins: {and: " et ", or: " ou ", plain: ", "}

forms:
  bare: [["(?i)(?:le |la |les |l'|une? )(.+)", '\1']]
  de: [["(?i)[aeiouàâéèêëîïôû].*|h[eéè].*|y[^aeiou].*", 'd''\g<0>'], [".*", 'de \g<0>']]
  points: [["[01]", '\g<0> point'], [".*", '\g<0> points']]
  rounds: [["1", une manche], ["21", vingt et une manches], [".*", '\g<0> manches']]
  minutes: [["1", une minute], ['(\d+)\.(\d+)', '\1,\2 minutes'], [".*", '\g<0> minutes']]
  seconds:
    - ["1", une seconde]
    - ["21", vingt et une secondes]
    - ["31", trente et une secondes]
    - ["41", quarante et une secondes]
    - ["51", cinquante et une secondes]
    - [".*", '\g<0> secondes']
  address: [['(\d+)\.(\d+)\.(\d+)\.(\d+):(\d+)', '\1 point \2 point \3 point \4, deux-points, \5']]
  locations: [["1", un lieu], [".*", '\g<0> lieux']]
  step: [["(?s)J'annule(?: :)? (.+)", '\1']]
  by: [[cards, avec la boîte], [earphone, dans un écouteur], [screen, sur l'écran], [phones, sur vos téléphones]]

lines:
  attentive: ["Oui ?", "J'écoute."]
  repeated: "{text}"
  your_name: "Votre nom ?"
  cancelled: C'est annulé.
  declined: Alors, rien ne change.
  resuming: Bon retour. Voici où nous en étions.
  scores: "Scores : {scores:points}."
  everyone: {all: tout le monde, else: Les autres}
  sounds_alike: "{name} ressemble beaucoup à {twin}, je risque de vous confondre. Un surnom serait plus sûr."
  hard_to_hear: "Je ne reconnaîtrais pas {name} à l'oreille. Pour prendre un surnom, dites non, et recommencez."
  playing: "À la table : {players}."
  briefing: "Pour les règles, dites : explique les règles."
  seating: "Dans le sens des aiguilles d'une montre : {players}."
  neighbours:
    two: "{left} est à gauche {player:de}, et {right} à sa droite."
    one: "{player} joue avec {left}."
  listen_to_earphone: Que quelqu'un prenne l'écouteur.
  earphone_test: Ici l'écouteur. Personne d'autre ne doit m'entendre.
  undone_by: "{player} revient en arrière."
  joined:
    now: "Bienvenue, {player}."
    with_others: ""
  left:
    player: "Au revoir, {player}."
    with_others: ""
  welcome:
    now: "Bienvenue, {players}."
  farewell:
    player: "Au revoir, {players}."
  renamed: "{was} s'appelle maintenant {player}."
  reseated: "Dans le sens horaire, nous avons maintenant {players}."
  duration:
    both: "{minutes:minutes} et {seconds:seconds}"
    minutes: "{minutes:minutes}"
    seconds: "{seconds:seconds}"
  time_left:
    running: "Il reste {time}."
    stopped: "Il reste {time}. Le chrono est arrêté."
  clock_warning:
    half: "Mi-temps. Il reste {time}."
    mark: ["Il reste {time}.", "Encore {time}."]
  game_ended:
    winner: "{winners} gagne la partie ! Merci d'avoir joué."
    tie: "{winners} se partagent la victoire ! Merci d'avoir joué."
    nobody: La partie est terminée, sans vainqueur.
  undone:
    renaming: "J'annule : {player} garde son nom."
    leaving: "J'annule le départ {player:de}."
    leaving_several: "J'annule : {player} restent à la table."
    votes: J'annule ces votes.
  ask:
    take_earphone: "{player}, prenez l'écouteur, et dites « prêt »."
    take_screen: "{player}, prenez l'écran, et dites « prêt »."
    holding_earphone: "Dites : c'est bon. Ou : répète. Ou : la liste."
    holding_screen: "Pour la cacher, dites : c'est bon."
    have_earphone: Avez-vous un écouteur, à faire passer ?
    earphone: M'avez-vous entendu dans l'écouteur, et nulle part ailleurs ?
    no_earphone: Il me faut un écouteur sur une sortie à part, USB ou Bluetooth par exemple. Branchez-en un et dites oui, ou dites non pour distribuer autrement.
    renaming: "{was} prend le nom {player:de}. C'est bien ça ?"
    quit: Quitter la partie pour de bon ? Oui ou non ?
    too_few_to_go_on: Il resterait trop peu de joueurs. On arrête la partie ?
    seat: "Un autre téléphone demande la place {player:de}. D'accord ?"
    undo_step: "{player} veut annuler une action : {step:step} Les autres sont d'accord ?"
    undo_step_of: "{player} veut annuler une action {author:de} : {step:step} Les autres sont d'accord ?"
    consent: "Demande {player:de} : {request}"
    leaving: "{player} quitte la partie. C'est bien ça ?"
    leaving_several: "{player} quittent la partie. C'est bien ça ?"
  reminder:
    question: Quand vous voulez.
    pause: "La partie est toujours en pause. Pour continuer, dites : on reprend."
  amended: Pardon.
  noted: C'est bien ce que j'ai noté.
  offer: "Je ne sais pas faire ça. Vous pouvez dire : {example}."
  cannot: Je ne sais pas faire ça.
  example:
    help: aide
    undo: reviens en arrière
    quit: quitte la partie
    louder: plus fort, ou moins fort
    other: aide
  missing:
    player: Qui ça ?
    own_name: Quel est votre prénom ?
    name: Quel est le prénom ?
  unsure:
    yes_no: C'était un oui ?
    player: "{choices:or} ?"
    number: "{choices:or} ?"
    other: "{choices:name:or} ?"
  guess:  # a command that may have been meant, by its key
    undo: J'annule la dernière étape ?
    cancel: J'annule ?
    repeat: Je répète ?
    stop: Je me tais ?
    help: Je vous rappelle ce que vous pouvez dire ?
    rules: Je vous explique les règles ?
    quit: Voulez-vous arrêter de jouer ?
    scores: Je vous donne les scores ?
    who_plays: Je vous donne la liste des joueurs ?
    invitation: Je vous dis comment jouer par téléphone ?
    faster: Je parle plus vite ?
    slower: Je parle moins vite ?
    louder: Je parle plus fort ?
    quieter: Je parle moins fort ?
    brief: Je fais plus court ?
    full: Je raconte tout ?
    ready: Êtes-vous prêts ?
    pause: Je mets le jeu en pause ?
    resume: Je relance le chrono ?
    time_left: Je vous dis le temps qui reste ?
    join: "Quelqu'un nous rejoint ? C'est {name} ?"
    leave: "Quelqu'un s'en va ? C'est {player} ?"
    leave_together: "Est-ce que {players} s'en vont ?"
    rename: "Quelqu'un change de nom ? C'est {player} ?"
    move_seat: "{player} change de place ?"
    swap_seats: "{player} et {other} échangent leurs places ?"
    seating: Je vous dis comment vous êtes placés ?
    neighbours: Je vous dis qui est à côté de qui ?
    brief_newcomer: Je résume les règles ?
    normal_speed: Je reprends ma vitesse normale ?
    set_volume: "Je mets le volume à {level} ?"
    no_time_warnings: J'arrête d'annoncer le temps ?
    time_warnings: J'annonce de nouveau le temps ?
    deal: "Je distribue {deal:by} ?"
    spoken_cards: Quelqu'un a-t-il besoin d'entendre sa carte ?
    no_spoken_cards: Tout le monde peut-il lire sa carte ?
  not_understood:
    yes_no: "Oui ou non ?"
    player: "Quel nom ?"
    ready: "Dites « prêt » quand vous voulez."
    other: ["Pardon ?", "Vous pouvez répéter ?"]
  help:
    yes_no: "Dites oui ou non. Ou bien : répète, reviens en arrière, annule."
    player: "Dites un seul nom : {players:or}."
    ready: "Dites « prêt » pour continuer. Ou bien : répète, explique les règles. Vous pouvez aussi me demander de parler plus vite, moins vite, plus fort ou moins fort."
  refused:
    not_now: Pas maintenant.
    one_at_a_time: Une chose à la fois.
    nothing_to_undo: Je ne peux pas revenir en arrière.
    nothing_to_cancel: Il n'y a rien à annuler.
    not_yours: "C'est à {player} de le dire."
    accused_has_no_say: "L'accusation vise {player}, qui n'a pas voix au chapitre."
    bad_name: Je ne peux pas utiliser ce nom.
    name_is_command: Ce nom est aussi une de mes commandes. Redites-le-moi avec un surnom.
    name_taken: "Nous avons déjà {twin}. Pour quelqu'un d'autre, il faut un autre nom."
    own_neighbour: Nommez un autre joueur comme voisin.
    not_neighbours: "{players} ne sont pas côte à côte."
    needs_another: "L'idée vient {player:de} : il faut l'accord de quelqu'un d'autre."
    cannot_be_spoken: "Quelqu'un a besoin d'entendre sa carte : il faut un écouteur, ou les téléphones."
    no_cards: Je ne distribue pas de cartes dans ce jeu. Je dis tout à voix haute.
    no_screen: Je n'ai pas d'écran où montrer les cartes.
    no_phones: Je ne peux pas joindre vos téléphones. Le terminal dit pourquoi.
    last_player: "Il ne resterait personne. Pour arrêter, dites : quitte la partie."
    has_not_voted: "Je n'ai pas de vote {player:de}."
    nobody_named_yet: Personne n'a encore désigné de suspect.
    own_name_only: Chaque téléphone ne parle que pour son joueur.
  journal:
    unsaved: >-
      Je ne peux pas sauvegarder la partie. Le disque est peut-être plein.
      On continue, je réessaierai.
    unwritable: >-
      Je ne peux pas sauvegarder la partie, faute de pouvoir écrire dans mon dossier de données. On continue.
    saved: La partie est de nouveau sauvegardée.
  trouble:
    earphone: J'ai perdu l'écouteur. Rebranchez-le.
    deaf: Je ne vous entends plus. Vérifiez le micro.
    back: J'ai perdu le son un moment. Je vous entends de nouveau.
    voice: J'ai perdu ma voix un instant.
    missed: J'ai manqué un passage. Si vous me parliez, répétez.
    suspended: J'étais en veille.
    muted: Mon micro est coupé. Rallumez-le.
    denied_by_macos: "Je n'entends rien du tout. Dans Réglages Système, Confidentialité et sécurité, Microphone, autorisez votre terminal. Puis relancez-moi."
    denied_by_windows: "Le micro m'est refusé. Dans Paramètres, Confidentialité et sécurité, Microphone, autorisez les applications de bureau. Puis relancez-moi."
  adjusted:
    faster: Plus vite, comme ceci.
    slower: Moins vite, comme ceci.
    normal_speed: Je reprends ma vitesse normale.
    louder: Plus fort, comme ceci.
    quieter: Moins fort, comme ceci.
    set_volume: À ce volume, donc.
    brief: Je serai bref.
    full: Je raconterai tout.
    no_time_warnings: Je n'annoncerai plus que la fin du temps.
    time_warnings: J'annonce de nouveau le temps.
    limit: Je ne peux pas aller plus loin.
  phones: "Pour jouer par téléphone, ouvrez {address:address}. Le code est {digits:plain}."
  seat:
    seated: "{player} nous rejoint par téléphone."
    moved: "La place {player:de} est passée sur un autre téléphone."
    freed: "La place {player:de} est de nouveau libre."
  doctor:
    ask: "Ceci est un essai. Dites : quels sont les scores."
    heard: Je vous entends bien. Tout fonctionne.
    silence: Je n'ai rien entendu. Vérifiez que le micro est allumé, et qu'il n'est pas coupé.
    faint: Je vous entends à peine. Montez le micro, ou rapprochez-le.
    garbled: Je vous ai entendu, sans comprendre. Essayez plus près, dans une pièce plus calme.
    microphone: Je n'ai pas de micro. Branchez-en un, et réessayez.
    model: Je n'ai pas de modèle de parole. Connectez-vous une fois à internet, et lancez gm models.
    voice: Je n'ai pas de voix. Le terminal dit quoi installer.
    earphone: Je ne peux pas utiliser cet écouteur. Branchez-le sur une sortie à part.
    files: Un de vos fichiers contient une erreur. Le terminal dit lequel.
    satellite: Je ne peux pas utiliser l'enceinte connectée. Le terminal dit pourquoi.
    muted: Mon micro est coupé. Rallumez-le, puis réessayez.
    network: Les téléphones ne peuvent pas joindre cet ordinateur. Le terminal dit pourquoi.
  voice_sample: Je suis le maître du jeu. Qui joue ce soir ?
  tile: "{term:name:bare}"
  button:
    done: C'est bon
    ready: Prêt
    "yes": Oui
    "no": Non
    cancel: Annuler
    undo: Revenir en arrière
    repeat: Répéter
    me: C'est moi
    name: Envoyer le prénom
    number: Choisir
    quit: Quitter la partie
    rules: Les règles
    join: Quelqu'un nous rejoint
    leave: Je m'en vais
    rename: Changer mon nom
    move_seat: Je m'assois après
    neighbours: Qui est à côté de moi ?
    seating: Comment sommes-nous placés ?
    brief_newcomer: Les règles en bref
    time_warnings: Annoncer le temps
    no_time_warnings: Ne plus annoncer le temps

brief:
  ask:
    holding_earphone: Dites c'est bon.
    holding_screen: Dites c'est bon.

# What the terminal shows around the captions.
labels:
  listening: j'écoute
  speaking: je parle
  stopped: arrêté
  passed_over: "(ignoré : conversation entre joueurs)"
  private: "secret, pour {player}"
  saved: "La partie est sauvegardée. Pour la reprendre : {command}"
  no_screen: (Aucun terminal où montrer la carte. Utilisez --json, ou un autre --deal.)
  keys: "Touches : R répéter, T temps, S scores, P pause ou reprise, Espace passer."
  table_view: "Vue de la table : {address}"
  table_view_here: "Sur cet ordinateur, où elle garde l'écran allumé : {address}"
  serving_result: Un téléphone a manqué le résultat, je reste donc deux minutes de plus. Ctrl-C ferme tout de suite.
  offer_typed: "Jouer au clavier ? [O/n] "
  ask_large: "Cet ordinateur peut utiliser un modèle qui vous entend bien mieux. Le télécharger ({size}) ? [o/N] "
  offer_large: "Pour télécharger ces {size} plus tard : {command}"
  offer_consents: "o oui y yes"
  offer_refusals: n non
