# What this game adds to setup.yaml.

forms:
  level: [[easy, Easy], [normal, Normal], [expert, Expert], [dynamic, Dynamic]]
  hideout: [[telex, The telex room], [tunnel, The tunnel]]
  alerts: [[cards, Your own cards], [virtual, The game master draws them]]

lines:
  chosen:
    difficulty: "{value:level}."
    hideout: "{value:hideout}."
  ask:
    virtual: Shall I draw the Alert cards for you, from a deck of my own?
    difficulty: "Easy, normal, expert, or dynamic?"
    hideout: "Where does the first agent hide: the telex room, or the tunnel?"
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
