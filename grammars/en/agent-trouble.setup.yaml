# What this game adds to setup.yaml.

lists:
  game:
    agent-trouble: [agent trouble, spy fall, spyfall, the first one]
  setting: {rounds: [the rounds], minutes: [the minutes, the time]}
  unit: {minutes: [minute, minutes], rounds: [round, rounds]}  # by the option that they set

intents:
  set_spies:
    say: ["{spies} (spy|spies)"]
  set_vary_spy:
    say: [vary the spy]
  set_rounds:
    say: ["{number} (round|rounds)"]
  set_minutes:
    say: ["[of] {number} (minute|minutes)"]
  set_locations:
    say: ["{number} locations"]
