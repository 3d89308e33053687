# Which intents are listened for, by game and by `expect`. The same in every language.
# Those under `always` are added to every question. Of two intents that share a sentence,
# the one listed first has it: the game's before the common ones, `always` last.
# A game adds to this file with its own <game>.questions.yaml, beside it.

slots:  # what fills each {slot}: a kind of term, a list in the language's files, or a range
  player: player
  accused: player
  accuser: player
  after: player
  before: player
  other: player
  players: players  # two or more, in the tolerant reading only
  location: location
  points: 0-40
  number: 0-60
  rounds: 2-10
  spies: 1-2
  game: game
  difficulty: difficulty
  hideout: hideout
  room: room
  value: 0-9
  threshold: 1-12
  result: result
  objective: objective

# The `expect` of the question that asks for one slot by itself: "Whom?", "Two or three?"
asked_as:
  {player: player, accused: player, accuser: player, location: location, room: room,
   number: number, value: number, threshold: number, name: name}

# At such a question, these are taken for the bare answer: "Whom?", "The spy is Simon."
taken_for: {correct_spy: player}

# When one of these stops before its last slot, the rest is asked for.
completed: [accuse, player, location, move, activate, escort, alert_card, room]

# For the tolerant reading. An answer may sit among other words once its question is asked.
answers:
  ["yes", "no", ready, done, skip, player, me, location, alert_card, card_room, fight, room, stay,
   number, game, difficulty, hideout, default, everyone, abstain, dont_know, same_again,
   other_game, no_more, review, spies, wait, give_up]
# Where both are answers, these do not contradict each other: "no, let's wait".
synonyms: [["no", wait], ["yes", give_up], ["no", no_more], ["yes", same_again]]
# A mistake about one of these costs little, so after the wake phrase a key word is enough.
queries:
  [repeat, help, stop, rules, invitation, faster, slower, louder, quieter, brief, full, scores,
   time_left, list_locations, my_card, pause, resume, status, where_agents, where_guards,
   where_objective, room_contents, alert_level, whose_turn, how_to_score, lets_play, who_plays,
   which_round, who_deals, who_has_accused, who_is_accused, vote_status,
   about_location, about_unknown_location, played_locations, rule_spy_accuses, rule_accusations,
   rule_guess, rule_scoring, rule_roles, rule_asking, rule_vote, rule_time_up, rule_spies]
# At a question, these are the commands whose everyday phrasings need no wake phrase.
interjections:
  [repeat, help, cancel, undo, rules, list_locations, time_left, my_card, correct_spy, spell,
   code_name, start_over, someone_missing]
# With a question mark, one of these is a question for the table.
statements:
  ["yes", "no", ready, done, fight, reveal, sequence, move, activate, call_helicopter, jam,
   take_objective, look_at_objective, leave_objective, escort, decode, send_data, deliver,
   end_turn, locate, occupied, vip_found, everyone]

# Nor is one of these an order, then, unless it is put as a request: "is this the last round?"
asked_instead: {last_round: which_round, one_more_round: which_round}

# Nobody has been asked anything: most of what is heard is not for the game master.
free_talk: [talk, mission, idle]

common:
  always:
    [cancel, undo, repeat, help, stop, rules, quit, invitation, faster, slower, louder, quieter,
     brief, full, who_plays]
  ready: [ready]
  yes_no: ["yes", "no"]
  player: [player, me]
  number: [number]

agent-trouble:
  always:
    [accuse, reveal, time_left, scores, pause, list_locations, void, join, leave, rename, move_seat,
     leave_together, swap_seats, add_time, remove_time, one_more_round, last_round,
     which_round, who_deals, who_has_accused, who_is_accused, vote_status,
     about_location, about_unknown_location, played_locations, rule_spy_accuses, rule_accusations,
     rule_guess, rule_scoring, rule_roles, rule_asking, rule_vote, rule_time_up, rule_spies]
  talk: [undo, resume, my_card, set_score, add_points, remove_points]
  ready: [ready, done, resume, my_card, set_score, add_points, remove_points]
  yes_no: [correct_spy, abstain]
  player: [correct_spy, player, "no", abstain]
  location: [location, correct_spy]
  true_location: [dont_know, spies]
  true_spies: [spies]
  suspect: [dont_know]
  too_few: [wait, give_up]

danger-zone:
  always:
    [status, where_agents, where_guards, where_objective, room_contents, alert_level, whose_turn,
     how_to_score, scores]
  # These can follow one another in a sentence.
  chained:
    [move, activate, call_helicopter, jam, take_objective, look_at_objective, leave_objective,
     escort, decode, send_data, deliver, end_turn]
  mission:
    [undo, move, activate, call_helicopter, jam, take_objective, look_at_objective,
     leave_objective, vip_found, escort, decode, send_data, deliver, end_turn, locate, locate_vip,
     occupied, remove_guard, add_guard, pile_empty]
  ready: [ready, skip]
  yes_no: [vip_found, occupied]
  alert_card: [alert_card, card_room, locate, pile_empty]
  fight: [fight]
  room: [room, stay, move, locate]

setup:
  interjections: [join, leave, leave_together, rename]
  idle: [lets_play]
  again:
    [same_again, other_game, no_more, review, game, "yes", "no", scores, join, leave, leave_together,
     rename]
  ready:
    [set_spies, set_vary_spy, set_rounds, set_minutes, set_locations, join, leave, leave_together,
     rename]
  game: [game, default]
  name: [everyone, "no", someone_missing, spell, code_name, start_over]
  letters: [everyone, "no", code_name, start_over]
  number: [number, default, set_spies, set_vary_spy, set_locations]
  player: [player, default, set_spies, set_vary_spy, set_locations]
  difficulty: [difficulty, default]
  hideout: [hideout, default]
  yes_no: [start_over, set_spies, set_vary_spy, set_rounds, set_minutes, set_locations, join]
