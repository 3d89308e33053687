# What players can say in every game. The format is in docs/languages.md.

wake: ["[hé] maître du jeu"]
openers: [euh, heu, bon, ok, ben, bah, "s'il (te|vous) plaît"]
closers: ["s'il (te|vous) plaît", merci]
amendments: ["[non] [non|pardon|oups] (j'ai dit|je voulais dire)"]
denials: ["[non] pas"]
contrasts: [mais]
joiners: [et, puis, et puis, ensuite]
articles: [le, la, les, "l'", un, une, au, aux]
# An utterance with one of these is never taken for a sentence without one.
negation: "\\b(pas|ne|jamais)\\b|\\bn'"
plurals: [["al$", aux], ["(?<=au)$", x], ["$", s]]

lists:
  deal:
    cards: [la boîte, nos cartes]
    phones: ["(les|nos) téléphones"]
    screen: ["l'écran", "l'ordinateur"]
    earphone: [un écouteur, "l'écouteur"]

intents:
  "yes":
    say:
      - (oui|ouais|oui oui|ok|exact|exactement|absolument|bien sûr|tout à fait|confirmé)
      - "[oui] (d'accord|je suis d'accord|coupable|c'est ça|je confirme|vas-y|allez-y)"
      - (je vote oui|je dis oui|je vote coupable|c'est mon dernier mot)
  "no":
    say:
      - (non|non non|pas du tout|absolument pas|sûrement pas|c'est faux)
      - "[non] (pas d'accord|je [ne] suis pas d'accord|pas coupable|innocent|innocente)"
      - (non coupable|je vote non|je dis non|je vote contre|ce n'est pas ça|c'est pas ça)
  ready:
    say:
      - "[je suis|on est|tout le monde est] (prêt|prête)"
      - "[nous sommes] (prêts|prêtes)"
      - (on est prêts|c'est parti|on y va|allons-y|on commence|on peut commencer)
  player:
    say:
      - "[c'est|c'était|moi|moi c'est|c'est moi|je suis|ici|je m'appelle] {player}"
      - "(je vote pour|je vote|je vote contre|je soupçonne|je pense que c'est|je dis) {player}"
  number:
    say: ["{number}"]
  me:
    say: [moi, c'est moi, c'était moi]
  repeat:
    everyday:
      - (répète|répétez|répéter) [la question]
      - (tu peux|peux-tu|vous pouvez|pouvez-vous) répéter
      - (pardon|redis-le)
  help:
    everyday: [aide, à l'aide, "(aide|aidez)-(moi|nous)", qu'est-ce qu'on peut dire]
  undo:
    everyday:
      - (annule|annuler|annulez) [ça]
      - (reviens|revenez|retour) en arrière
  cancel:
    everyday: ["(annule|annuler|annulez|j'annule) [ça]", laisse tomber]
  stop:
    everyday: [stop, arrête, arrêtez, ça suffit, tais-toi, silence]
  rules:
    say: ["(explique|expliquez|explique-nous|rappelle) les règles"]
    everyday: ["[les] règles", quelles sont les règles, comment on joue]
  brief_newcomer:
    everyday: [les règles en bref, explique vite fait]
  quit:
    say: ["(quitte|quitter|quittez) (la partie|le jeu)"]
    everyday: [quitter, "(arrête|arrêter|termine|abandonne|on arrête) (la partie|le jeu)"]
  scores:
    say:
      - quels sont les scores
      - quel est le score
      - (donne|donnez|donne-nous|donne-moi) (les scores|le score)
    everyday: ["[les] scores", "[le] score", qui gagne]
  who_plays:
    everyday: [qui est dans la partie, qui sont les joueurs]
  neighbours:
    everyday: ["qui est à côté de (moi|{player})"]
  seating:
    everyday: [comment on est assis, comment sommes-nous placés]
  invitation:
    everyday: ["[quel est] le code (du téléphone|des téléphones)", "comment rejoindre la partie"]
  faster:
    everyday: ["[parle|parlez] plus vite", accélère]
  slower:
    everyday: ["[parle|parlez] (moins vite|plus lentement)", ralentis]
  normal_speed:
    everyday: [vitesse normale]
  louder:
    everyday: ["[parle|parlez] plus fort", monte le son]
  quieter:
    everyday: ["[parle|parlez] (moins fort|plus bas)", baisse le son]
  set_volume:
    everyday: ["[mets le] volume [à] {level}"]
  brief:
    say: ["narration (brève|courte)"]
    everyday: [sois bref, parle moins]
  full:
    say: ["narration (complète|longue)"]
    everyday: [raconte tout]
  no_time_warnings:
    everyday: [arrête d'annoncer le temps, n'annonce plus le temps]
  time_warnings:
    everyday: [annonce le temps]
  done:
    say: [c'est bon, compris, j'ai compris, c'est vu, j'ai fini, terminé, suivant, au suivant]
  deal:
    everyday: ["(utilise|on utilise|on prend) {deal}"]
  spoken_cards:
    everyday: [lis les cartes, il faut me lire ma carte, je suis aveugle]
  no_spoken_cards:
    everyday: [tout le monde peut lire]
  abstain:
    say: [je m'abstiens]
  all_agree:
    say:
      - (on est tous d'accord|tout le monde est d'accord|on vote tous oui)
      - (on est tous d'accord|tout le monde) sauf {player}
  nobody_agrees:
    say: [personne n'est d'accord, on vote tous non]
  votes_yes:
    say: ["{player} (vote oui|dit oui|est d'accord)"]
  votes_no:
    say: ["{player} (vote non|dit non|n'est pas d'accord)"]
  abstains:
    say: ["{player} s'abstient"]
  votes_for:
    say: ["{player} (vote pour|désigne) {suspect}", "{player} change son vote pour {suspect}"]
  all_name:
    say: ["on (dit tous|vote tous pour) {suspect}"]
  same_as:
    say: ["(comme|pareil que) {other}", "(pareil|comme les autres)"]
  we_vote_yes:
    say: ["{player} et moi on (dit oui|est d'accord)"]
  we_vote_no:
    say: ["{player} et moi on dit non"]
  we_name:
    say: ["{player} et moi on dit {suspect}"]
