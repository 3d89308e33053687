# What this game adds to setup.tolerant.yaml.

lists:
  game:
    danger-zone: [mission, board game, second, second game, last one, danger]
  difficulty:
    easy: [easiest, simple, beginner, gentle]
    normal: [medium, standard, regular, average, middle]
    expert: [hardest, difficult, tough]

intents:
  difficulty:
    say: ["<choose> [<the>] {difficulty}", "on {difficulty}"]
    bare: ["[on] [<the>] {difficulty}"]
    around: ["maybe|mode|level|difficulty|one|is (fine|good)|will do|to (start|begin) [with]|keep it|it is"]
  about_setting setting=difficulty:
    say:
      - "what (is|does) [the] (easy|normal|expert|dynamic) [mode|level|difficulty] [mean]"
      - "what are the (difficulties|[difficulty] levels)"
  hideout:
    say: ["(<choose>|<i_will> (hide|start)) [in] {hideout}"]
    bare: ["[in] {hideout}"]
    around: [maybe|it is]
  set_alerts alerts=virtual:
    say:
      - "[<please>|you [can|will]] draw ([the] [alert] cards|the alerts|them) [for (us|me)]|you draw|draw for us"
      - "[with] (virtual|your [own]) ([alert] cards|alerts|deck)|(without|no|<i> do not have) [the] alert cards"
  set_alerts alerts=cards:
    say: ["<i_will> draw [[the|our [own]] [alert] cards|them] [ourselves]|[with|<i> have] (the|our [own]) alert cards"]
