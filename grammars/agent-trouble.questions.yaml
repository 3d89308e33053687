# What Agent Trouble adds to questions.yaml, which explains each key.

slots:
  accused: player
  accuser: player
  location: location
  nth: nth
  points: 0-40
  rounds: 2-10
  spies: 1-2

asked_as: {accused: player, accuser: player, suspect: player, location: location}
taken_for: {correct_spy: player}
completed: [accuse, location]
answers:
  [location, abstain, dont_know, spies, wait, give_up, votes_yes, votes_no, abstains, votes_for,
   all_agree, all_name, nobody_agrees, same_as, change_guess, spy_and_location, it_was,
   first_dealer, teach, next_part, skip_lesson, practise, we_vote_yes, we_vote_no, we_name]
synonyms:
  [["no", wait], ["yes", give_up], ["yes", practise], ["no", ready], [player, correct_spy],
   [ready, next_part], [location, change_guess]]
queries:
  [list_locations, my_card, which_round, who_deals, who_has_accused, who_is_accused,
   vote_status, about_location, about_unknown_location, played_locations, rule_spy_accuses,
   rule_accusations, rule_guess, rule_scoring, rule_roles, rule_asking, rule_vote, rule_time_up,
   rule_spies, rule_spy, rule_agents, rule_lying, round_length, about_round, roles, why_points,
   question_idea, rule_spy_knows, rule_winning, rule_bags, rule_poster, rule_dealer,
   rule_questions, rule_endings, rule_arguing, rule_innocent, rule_repeats, rule_strategy,
   rule_players, rule_secret, rule_abstain, whose_turn, who_asked, not_asked]
interjections: [list_locations, my_card, correct_spy, about_round, roles, why_points]
statements: [reveal]
asked_instead: {last_round: which_round, one_more_round: which_round}
named_in_part: [location]

agent-trouble:
  always:
    [accuse, reveal, time_left, scores, pause, list_locations, void, join, leave, rename,
     move_seat, leave_together, swap_seats, add_time, remove_time, one_more_round, last_round,
     which_round, who_deals, who_has_accused, who_is_accused, vote_status, about_location,
     about_unknown_location, played_locations, rule_spy_accuses, rule_accusations, rule_guess,
     rule_scoring, rule_roles, rule_asking, rule_vote, rule_time_up, rule_spies, rule_spy,
     rule_agents, rule_lying, round_length, about_round, roles, why_points, rule_spy_knows,
     rule_winning, rule_bags, rule_poster, rule_dealer, rule_questions, rule_endings, rule_arguing,
     rule_innocent, rule_repeats, rule_strategy, rule_players, rule_secret, rule_abstain,
     whose_turn, who_asked, not_asked, list_in_private, end_after, redo_vote]
  talk: [vote_now, question_idea, undo, resume, my_card, set_score, add_points, remove_points]
  ready: [ready, done, resume, my_card, question_idea, set_score, add_points, remove_points]
  yes_no: [correct_spy, abstain]
  player: [correct_spy, player, "no", abstain]
  location: [location, correct_spy]
  lesson: [next_part, skip_lesson, practise, first_dealer]
  practice_offer: [practise, "yes", "no", skip_lesson]
  lobby: [first_dealer, teach, practise]
  first_deal: [first_dealer]
  vote:
    [all_agree, nobody_agrees, votes_yes, votes_no, abstains, same_as, change_vote, all_name,
     votes_for, we_vote_yes, we_vote_no, dispute_vote, retract_vote, show_of_hands]
  failed_vote: [dispute_vote, retract_vote, votes_yes, change_vote]
  debate: [all_name, show_of_hands]
  suspect:
    [dont_know, all_name, votes_for, abstains, same_as, change_vote, all_agree, we_name,
     dispute_vote, retract_vote, show_of_hands]
  suspects_named:
    [all_name, votes_for, abstains, same_as, change_vote, all_agree, dispute_vote, retract_vote]
  final_guess: [change_guess]
  true_spy: [spy_and_location]
  true_spies: [spies, spy_and_location]
  true_location: [dont_know, spies, spy_and_location, it_was]
  read_back: [location, spy_and_location, it_was, spies, change_guess]
  too_few: [wait, give_up]

setup:
  slots: [spies]
  chained: [set_spies, set_vary_spy, set_rounds, set_minutes, set_locations]
