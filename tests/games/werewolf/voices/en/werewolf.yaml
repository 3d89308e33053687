lines:
  about: In Werewolf, four to eight villagers look for the wolf among them.
  rules: At night you all pick a victim, and only the wolf's pick counts. By day you banish a suspect.
  night: Night falls.
  role:
    wolf: "You are the wolf. Your numbers: {numbers}."
    villager: "You are a villager. Your numbers: {numbers}."
  picked: "You picked {player}."
  out:
    eaten: "Day breaks. {player} was eaten."
    banished: "{player} is banished."
  ask:
    number: Say your victim's number.
    pick: Pick a victim on your phones.
    vote: "{player}, whom do you banish?"
  help:
    number: Say one of the numbers on your card.
  refused:
    no_such_number: That number is not on your card.
  undone:
    pick: "Undone: the last pick."
    vote: "Undone: the last vote."
  button:
    pick: Pick
