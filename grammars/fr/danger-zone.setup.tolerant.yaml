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
    say: ["<choose> [en|<the>] [mode|niveau] {difficulty}"]
    bare: ["[en] [<the>] [mode|niveau] {difficulty}"]
    around: [peut être|ça (ira|suffit)|c'est bien|pour (commencer|débuter)|<its>]
  hideout:
    say: ["(<choose>|<i_will> (me cache|commence)) [dans|au|à|en] {hideout}"]
    bare: ["[dans|au|à|en] {hideout}"]
    around: [peut être|<its>]
