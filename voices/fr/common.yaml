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

lines:
  attentive: ["Oui ?", "J'écoute."]
  repeated: "{text}"
  your_name: "Votre nom ?"
  cancelled: C'est annulé.
  resuming: Bon retour. Voici où nous en étions.
  scores: "Scores : {scores}."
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
  ask:
    quit: Quitter la partie pour de bon ? Oui ou non ?
  not_understood:
    yes_no: "Oui ou non ?"
    player: "Quel nom ?"
    ready: "Dites « prêt » quand vous voulez."
    other: ["Pardon ?", "Vous pouvez répéter ?"]
  help:
    yes_no: "Dites oui ou non. Ou bien : répète, reviens en arrière, annule."
    player: "Dites un seul nom : {players:or}."
    ready: "Dites « prêt » pour continuer. Ou bien : répète, explique les règles."
  refused:
    not_now: Pas maintenant.
    nothing_to_undo: Je ne peux pas revenir en arrière.
    nothing_to_cancel: Il n'y a rien à annuler.
  journal:
    unsaved: >-
      Je ne peux pas sauvegarder la partie. Le disque est peut-être plein.
      On continue, je réessaierai.
    saved: La partie est de nouveau sauvegardée.
  trouble:
    earphone: J'ai perdu l'écouteur. Rebranchez-le.

# What the terminal shows around the captions.
labels:
  listening: j'écoute
  speaking: je parle
  stopped: arrêté
  private: "secret, pour {player}"
  saved: "La partie est sauvegardée. Pour la reprendre : {command}"
  offer_typed: "Jouer au clavier ? [O/n] "
  offer_refusals: n non
