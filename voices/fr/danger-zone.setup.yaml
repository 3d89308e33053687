# What this game adds to setup.yaml.

forms:
  level: [[easy, Facile], [normal, Normal], [expert, Expert], [dynamic, Dynamique]]
  hideout: [[telex, La salle télex], [tunnel, Le tunnel]]
  alerts: [[cards, Vos propres cartes], [virtual, Le maître du jeu les tire]]
  drawn: [[cards, Vous me lirez les cartes Alerte], [virtual, Je tirerai les cartes Alerte]]

lines:
  chosen:
    difficulty: "{value:level}."
    hideout: "{value:hideout}."
  ask:
    difficulty: "Facile, normal, expert, ou dynamique ?"
    hideout: "Où se cache le premier agent : la salle télex, ou le tunnel ?"
  changed:
    difficulty: "Niveau : {words}."
    alerts: "{value:drawn}."
  tip:
    alerts: "Si vous préférez que je les tire, dites-moi : utilise ton paquet."
  help:
    difficulty: "Dites facile, normal ou expert. Ou dynamique, où chaque carte fixe son seuil."
    hideout: "Dites télex, ou tunnel."
  field:
    alerts: Cartes Alerte
    difficulty: Difficulté
    hideout: Cachette du premier agent
  setting:
    alerts: "{value:alerts}"
    difficulty: "{value:level}"
    hideout: "{value:hideout}"
  button:
    difficulty: Choisir
    hideout: Choisir
