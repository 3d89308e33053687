# What this game adds to setup.yaml.

lists:
  game:
    agent-trouble: [agent trouble, agents troubles, le premier]
  unit: {minutes: [minute, minutes], rounds: [manche, manches]}

intents:
  set_spies:
    say: ["{spies} [seul] (espion|espions)"]
  set_vary_spy:
    say: [varie l'espion]
