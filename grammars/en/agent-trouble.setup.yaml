# What this game adds to setup.yaml.

lists:
  game:
    agent-trouble: [agent trouble, spy fall, spyfall, the first one]
  unit: {minutes: [minute, minutes], rounds: [round, rounds]}  # by the option that they set

intents:
  set_spies:
    say: ["{spies} (spy|spies)"]
  set_vary_spy:
    say: [vary the spy]
