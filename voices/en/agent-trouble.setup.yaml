# What this game adds to setup.yaml.

forms:
  spies: [["1", one spy], ["2", two spies]]
  pack: [[own, Your own], [built_in, Built in]]

lines:
  chosen:
    rounds: "{value:rounds}."
    minutes: "{value:minutes}."
  ask:
    rounds: "How many rounds? The usual is {default:rounds}."
    minutes: "How many minutes a round? The usual is {default:minutes}."
  changed:
    rounds: "{value:rounds}."
    minutes: "{value:minutes} a round."
    locations: "{value:locations} in play."
    spies: "{value:spies}."
    vary_spy_yes: Whoever was just the spy will less often be the next.
    vary_spy_no: Everyone is as likely to be the spy.
  tip:
    two_spies: "With this many players, you can have a second spy. Just say: two spies."
    one_spy: "There will be two spies. For only one, say: one spy."
  field:
    rounds: Rounds
    minutes: Minutes a round
    pack_name: List of locations
    locations: Locations in play
    left_out: Left out
    spies: Spies
    vary_spy: Make the same spy twice running less likely
  setting:
    pack_name: "{value:pack}"
    left_out: "{value:bare}"
  help:
    number: "Say a number, or: as usual. You may also say: two spies, vary the spy, or twelve locations."
    ready: "Say ready to begin. Or say, for example: three rounds, ten minutes, two spies, vary the spy."
