# Which intents are listened for, by game and by `expect`. The same in every language.
# Those under `always` are added to every question. Of two intents that share a sentence,
# the one listed first has it: the game's before the common ones, `always` last.
# A game adds to this file with its own <game>.questions.yaml, which no other game reads.
# Under `setup` there, it lists the slots and the intents of its options.

slots:  # what fills each {slot}: a kind of term, a list in the language's files, or a range
  player: player
  after: player
  before: player
  other: player
  players: players  # two or more, never in the compact grammar
  suspect: player
  number: 0-60
  level: 0-100
  game: game
  deal: deal
  setting: setting

# The `expect` of the question that asks for one slot by itself: "Whom?", "Two or three?"
asked_as: {player: player, number: number, name: name}

# At such a question, these are taken for the bare answer: "Whom?", "The spy is Simon."
taken_for: {}

# When one of these stops before its last slot, the rest is asked for.
completed: [player]

# What only answers a question, and so is the business of whoever is asked.
answers:
  ["yes", "no", ready, done, player, me, number, game, default, everyone, same_again, other_game,
   no_more, review, deal]
# Where both are answers, these do not contradict each other: "no, let's wait".
synonyms: [["no", no_more], ["yes", same_again], [name, join], [drop_name, leave]]
# A mistake about one of these costs little, so after the wake phrase a key word is enough.
queries:
  [repeat, help, stop, rules, invitation, faster, slower, louder, quieter, brief, full, scores,
   time_left, pause, resume, lets_play, who_plays, neighbours, seating, brief_newcomer,
   normal_speed, time_warnings, no_time_warnings]
# At a question, these are the commands whose everyday phrasings need no wake phrase.
interjections:
  [repeat, help, cancel, undo, rules, time_left, spell, code_name, start_over, someone_missing]
# With a question mark, one of these is a question for the table.
statements: ["yes", "no", ready, done, sequence, everyone]

# Nor is one of these an order, then, unless it is put as a request: "is this the last round?"
asked_instead: {}

# The kinds of term that also go by a part of their name, or its plural: "pirate" for the ship.
named_in_part: []

# Nobody has been asked anything: most of what is heard is not for the game master.
free_talk: [talk, idle]

common:
  always:
    [cancel, undo, repeat, help, stop, rules, quit, invitation, faster, slower, louder, quieter,
     brief, full, who_plays, neighbours, seating, brief_newcomer, normal_speed, set_volume,
     time_warnings, no_time_warnings, deal, spoken_cards, no_spoken_cards]
  ready: [ready]
  yes_no: ["yes", "no"]
  player: [player, me]
  number: [number]

any_game:  # but not the set-up
  always: [leave, leave_together, rename]
  # At a question that several players answer, unless the game names a section of its own for it.
  together:
    [all_agree, nobody_agrees, votes_yes, votes_no, same_as, all_name, votes_for, we_vote_yes,
     we_vote_no, we_name]

setup:
  interjections: [join, leave, leave_together, rename]
  # These can follow one another in a sentence, at any question. The games add their own.
  chained:
    [game, same_again, other_game, deal, no_box, spoken_cards, no_spoken_cards, beginners,
     knows_rules, set_first, reopen, review, scores, about_setting, join, leave, leave_together,
     rename]
  idle: [lets_play]
  again: [no_more, "yes", "no"]  # and all that is chained
  ready: []
  deal: [deal, default]
  game: [game, default]
  name: [everyone, "no", someone_missing, spell, code_name, start_over, about_setting]
  letters: [everyone, "no", code_name, start_over]
  number: [number, default]
  player: [player, default]
  yes_no: [start_over]
