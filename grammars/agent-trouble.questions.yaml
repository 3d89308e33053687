# What Agent Trouble adds to questions.yaml, which explains each key.

slots:
  accused: player
  accuser: player
  location: location
  points: 0-40
  rounds: 2-10
  spies: 1-2

asked_as: {accused: player, accuser: player, location: location}
taken_for: {correct_spy: player}
completed: [accuse, location]
answers: [location, abstain, dont_know, spies, wait, give_up]
synonyms: [["no", wait], ["yes", give_up]]
queries:
  [list_locations, my_card, which_round, who_deals, who_has_accused, who_is_accused, vote_status,
   about_location, about_unknown_location, played_locations, rule_spy_accuses, rule_accusations,
   rule_guess, rule_scoring, rule_roles, rule_asking, rule_vote, rule_time_up, rule_spies]
interjections: [list_locations, my_card, correct_spy]
statements: [reveal]
asked_instead: {last_round: which_round, one_more_round: which_round}
named_in_part: [location]

agent-trouble:
  always:
    [accuse, reveal, time_left, scores, pause, list_locations, void, join, leave, rename,
     move_seat, leave_together, swap_seats, add_time, remove_time, one_more_round,
     last_round, which_round, who_deals, who_has_accused, who_is_accused, vote_status,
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

setup:
  slots: [spies]
  chained: [set_spies, set_vary_spy, set_rounds, set_minutes, set_locations]
