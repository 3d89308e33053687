# Which intents are listened for, by game and by `expect`. The same in every language.
# Those under `always` are added to every question. Of two intents that share a sentence,
# the one listed first has it: the game's before the common ones, `always` last.

slots:  # what fills each {slot}: a kind of term, a list in the language's files, or a range
  player: player
  accused: player
  accuser: player
  location: location
  points: 0-40
  number: 0-60
  game: game

common:
  always: [cancel, undo, repeat, help, stop, rules, quit]
  ready: [ready]
  yes_no: ["yes", "no"]
  player: [player, me]

agent-trouble:
  always: [accuse, reveal, time_left, scores, pause, list_locations, void]
  talk: [undo, resume, my_card, set_score, add_points, remove_points]
  ready: [ready, done, resume, my_card, set_score, add_points, remove_points]
  yes_no: [correct_spy]
  player: [player, "no"]
  location: [location, correct_spy]

setup:
  game: [game, default]
  name: [everyone, "no", spell, code_name, start_over]
  letters: [everyone, "no", code_name, start_over]
  number: [number, default]
  player: [player, default]
  yes_no: [start_over]
