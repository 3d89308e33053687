# What this game adds to setup.yaml.

lists:
  game:
    danger-zone: [danger zone, la mission, le deuxième, le second]
  difficulty: {easy: [facile], normal: [normal, normale], expert: [expert], dynamic: [dynamique]}
  hideout: {telex: ["[le|la salle] télex"], tunnel: ["[le] tunnel"]}
  alerts: {cards: [on tire les cartes], virtual: [tire les cartes, utilise ton paquet]}
  setting: {difficulty: [la difficulté], hideout: [la planque, la cachette]}

intents:
  difficulty:
    say: ["{difficulty}"]
  hideout:
    say: ["[dans|au] {hideout}"]
  set_alerts:
    say: ["{alerts}"]
