# What this game adds to setup.yaml.

lists:
  game:
    agent-trouble: [agent trouble, agents troubles, le premier]
  setting: {rounds: [les manches], minutes: [les minutes, la durée]}
  unit: {minutes: [minute, minutes], rounds: [manche, manches]}

intents:
  set_spies:
    say: ["{spies} [seul] (espion|espions)"]
  set_vary_spy:
    say: [varie l'espion]
  set_rounds:
    say: ["[en] {number} (manche|manches)"]
  set_minutes:
    say: ["[de] {number} (minute|minutes)"]
  set_locations:
    say: ["{number} lieux"]
