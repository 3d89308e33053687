# What this game adds to setup.yaml.

lists:
  game:
    danger-zone: [danger zone, the mission, the second one]
  difficulty: {easy: [easy], normal: [normal], expert: [expert, hard], dynamic: [dynamic]}
  hideout: {telex: ["[the] telex [room]"], tunnel: ["[the] tunnel"]}
  alerts: {cards: [we draw the cards], virtual: [you draw the cards, use your own deck]}
  setting: {difficulty: [the difficulty], hideout: [the hideout]}

intents:
  difficulty:
    say: ["{difficulty}"]
  hideout:
    say: ["[in] {hideout}"]
  set_alerts:
    say: ["{alerts}"]
