# What this game adds to setup.yaml.

forms:
  level: [[easy, Easy], [normal, Normal], [expert, Expert], [dynamic, Dynamic]]
  hideout: [[telex, The telex room], [tunnel, The tunnel]]
  alerts: [[cards, Your own cards], [virtual, The game master draws them]]
  drawn: [[cards, You will read me the Alert cards], [virtual, I will draw the Alert cards]]

lines:
  chosen:
    difficulty: "{value:level}."
    hideout: "{value:hideout}."
  ask:
    difficulty: "Easy, normal, expert, or dynamic?"
    hideout: "Where does the first agent hide: the telex room, or the tunnel?"
  changed:
    difficulty: "{words} difficulty."
    alerts: "{value:drawn}."
  tip:
    alerts: "Or, to spare yourselves that, tell me: use your own deck."
  help:
    difficulty: "Say easy, normal or expert. Or dynamic, where each card sets its own threshold."
    hideout: "Say telex, or tunnel."
  field:
    alerts: Alert cards
    difficulty: Difficulty
    hideout: The first agent's hideout
  setting:
    alerts: "{value:alerts}"
    difficulty: "{value:level}"
    hideout: "{value:hideout}"
  button:
    difficulty: Choose
    hideout: Choose
