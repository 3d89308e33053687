# What this game adds to setup.tolerant.yaml.

lists:
  game:
    danger-zone: [mission, jeu de plateau, deuxième, second, dernier, danger]
  difficulty:
    easy: [simple, débutant, plus facile]
    normal: [moyen, moyenne, standard, classique, intermédiaire]
    expert: [difficile, dur, experte, plus dur]

intents:
  difficulty:
    say: ["<choose> [en|<the>] [mode|niveau] {difficulty}", "en [mode|niveau] {difficulty}"]
    bare: ["[en] [<the>] [mode|niveau] {difficulty}"]
    around: [peut être|ça (ira|suffit)|c'est bien|pour (commencer|débuter)|<its>]
  about_setting setting=difficulty:
    say:
      - "(c'est quoi|ça veut dire quoi|que veut dire|que est ce que (c'est [que]|ça veut dire)) [le] [mode|niveau] (facile|normal|expert|dynamique)"
      - "[le] [mode|niveau] (facile|normal|expert|dynamique) (c'est|ça veut dire) quoi"
      - "(c'est quoi|quels sont) les niveaux [de difficulté]"
  hideout:
    say: ["(<choose>|<i_will> (me cache|commence)) [dans|au|à|en] {hideout}"]
    bare: ["[dans|au|à|en] {hideout}"]
    around: [peut être|<its>]
  set_alerts alerts=virtual:
    say:
      - "[<please>|[c'est] toi qui|tu|vous] (tir*|pioch*) (les cartes [alerte]|les alertes) [pour nous|toi même]|tire pour nous"
      - "[avec] ((les|des) (cartes [alerte]|alertes) virtuelles|ton [propre] paquet|tes cartes)|(sans|on a pas) [les] cartes alerte"
  set_alerts alerts=cards:
    say: ["(on|c'est nous qui|je) (tir*|pioch*) (les|nos) cartes [alerte] [nous mêmes]|(avec|on a) (les|nos) cartes alerte"]
