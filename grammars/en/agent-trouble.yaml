rules:
  points: "{points} (point|points)"
  at: (at|in|on)
  we: (we're|we are)

lists:
  nth: {"1": [first], "2": [second], "3": [third], "4": [fourth], "5": [fifth], "6": [sixth]}

intents:
  accuse:
    say:
      - i accuse {accused} [of being the spy]
      - (i want to|i'd like to) accuse {accused}
      - "{accuser} accuses {accused}"
    everyday: ["accuse {accused}"]
  reveal:
    say:
      - (i am|i'm) the spy
      - (i am|i'm) the spy (is it|and we're at) the {location}
      - i reveal myself
      - i want to guess the location
  player:
    say: ["the spy (is|was) {player}", "{player} was the spy"]
  correct_spy:
    say: ["[no] the spy (is|was) {player}", "{player} was the spy"]
  location:
    say:
      - "[the] {location}"
      - the {location} one
      - "[i think] <we> <at> [the|a] {location}"
      - "(it's|it is|it was|i think it's|i guess|my guess is|i'd say|is it) (the|a) {location}"
      - we were <at> the {location}
    lead_in: >
      i m d ll we re am are were is was it s its this that think guess believe bet reckon say
      would will must be could might maybe perhaps probably definitely pretty sure my our final
      answer location place going to gonna go with pick choose all here so well um uh hmm er ok
      okay right oh then actually obviously know at in on inside aboard board the a an some
  ready:
    say: ["(i have|i've got) the (earphone|headphones|screen|laptop)", "start the (clock|round)"]
  my_card:
    say: ["(repeat|show me|give me|tell me) my card", "i forgot my card"]
    everyday: ["my (card|role) [again]", "(what is|what's) my (card|role)"]
  time_left:
    say:
      - how much time (is left|do we have|do we have left|is there left|have we got|left)
      - how long (do we have|do we have left|is left|have we got)
    everyday: [time left, "[the] time", how much time, how long]
  pause:
    say: ["pause the (game|clock|round|timer)", "stop the (clock|timer)"]
    everyday: [pause, time out]
  resume:
    say: ["(resume|continue) the (game|round)", "(resume|restart) the (clock|timer)", "let's resume"]
    everyday: [resume, continue, carry on, play on]
  list_locations:
    say:
      - (list|read) [all] the (locations|places)
      - what are the locations
      - (give|read|tell) (me|us) the (locations|list of locations)
    everyday: ["[the] (list|locations|location list|list of locations)", "read the list"]
  list_in_private:
    everyday: ["[read|give] [me] the (list|places|locations) [but] [only] (in private|in the earphone)"]
  void:
    say: ["void (the|this) round"]
    everyday: ["(cancel|restart|scrap) (the|this) round", deal again]
  cancel:
    everyday: ["i withdraw [my accusation]", "cancel the (accusation|vote)"]
  set_score:
    everyday: ["{player} (has|should have) <points>"]
  add_points:
    everyday: ["give {player} <points>", "(give|add) <points> to {player}"]
  remove_points:
    everyday: ["(take|remove) <points> from {player}"]
  change_vote:
    say: ["{player} changes (his|her|their) vote", i want to change my vote]
  dispute_vote:
    say: ["i (didn't|did not) vote", "that (wasn't|was not) {player}", "{player} didn't vote"]
  retract_vote:
    say: ["i (retract|take back) my vote", "{player} takes back (his|her|their) vote"]
  redo_vote:
    say: ["[let's] redo the vote"]
  show_of_hands:
    say: ["[a] show of hands", count us down]
  vote_now:
    everyday: ["let's vote now", go to the final vote]
  change_guess:
    say: ["no [wait|i said] the {location}"]
  spy_and_location:
    say: ["it was {player} <at> the {location}"]
  it_was:
    say: ["no it was {player}"]
  first_dealer:
    say: ["{player} (deals [first]|looks the shiftiest)"]
  teach:
    say: [teach us the game]
  next_part:
    say: [next, got it]
  skip_lesson:
    say: ["skip [the lesson]"]
  practise:
    say: ["[a] practice round"]
  question_idea:
    everyday: ["[give me] a question idea"]
  about_round:
    everyday: ["(who was the spy|where were we) (last round|in round {number}|in the {nth} round)"]
  roles:
    everyday: [who had which role]
  why_points:
    everyday: ["why does {player} have <points>", "why <points>"]
  round_length:
    everyday: [how long is a round]
  rule_spy:
    everyday: [what does the spy do]
  rule_agents:
    everyday: [what do the agents do]
  rule_lying:
    everyday: [can i lie]
  dont_know:
    say: ["(i|we) don't know", skip]
  wait:
    say: ["let's wait"]
  remove_time:
    everyday: ["(remove (a|one) minute|take (a|one) minute off)", "remove {number} minutes", "take {number} minutes off"]
  add_time:
    everyday: ["add {number} minutes", add (a|one) minute]
  one_more_round:
    everyday: [one more round, "{rounds} more rounds"]
  last_round:
    everyday: [make this the last round]
  end_after:
    everyday: ["one more [round] and we (stop|finish)"]
  move_seat:
    everyday:
      - "{player} sits after {after}"
      - "{player} sits before {before}"
      - "{player} sits between {after} and {before}"
  swap_seats:
    everyday: ["{player} and {other} swap seats"]
  which_round:
    everyday: [how many rounds are we playing, which round is it]
  who_deals:
    everyday: [who is the dealer]
  whose_turn:
    everyday: [whose turn is it]
  who_asked:
    everyday: [who asked that]
  not_asked:
    everyday: ["who (has not|hasn't) been asked [yet]"]
  who_has_accused:
    everyday: [who has already accused, "(who|whom) did {player} accuse"]
  who_is_accused:
    everyday: [who is accused]
  vote_status:
    everyday: [how does the vote stand, "who voted (no|yes)"]
  about_location:
    everyday: ["is the {location} on the list"]
  played_locations:
    everyday: [which locations were played]
  rule_spy_accuses:
    everyday: [is the spy allowed to accuse people, can the spy accuse]
  rule_accusations:
    everyday: [how many times can i accuse]
  rule_guess:
    everyday: [when can the spy guess]
  rule_scoring:
    everyday: [how is it scored]
  rule_roles:
    everyday: [what are roles for, what is my role for]
  rule_asking:
    everyday: [may i ask the same person back]
  rule_vote:
    everyday: [how does a vote work]
  rule_time_up:
    everyday: [what happens when time is up]
  rule_spies:
    everyday: [how many spies are there]
  rule_spy_knows:
    everyday: ["does the spy know [they are the spy]"]
  rule_winning:
    everyday: ["how do (i|we|you) win"]
  rule_bags:
    everyday: ["how do we (sort|prepare) the (bags|cards)"]
  rule_poster:
    everyday: ["(can|may) (i|the spy) look at the list"]
  rule_dealer:
    everyday: [how is the dealer chosen]
  rule_questions:
    everyday: ["what questions (can|may) (i|we) ask"]
  rule_endings:
    everyday: [how does a round end]
  rule_arguing:
    everyday: ["can we talk during (a|the) vote"]
  rule_innocent:
    everyday: ["what if we (are wrong|accuse the wrong person)"]
  rule_repeats:
    everyday: ["can a (location|place) come (up twice|twice|back)"]
  rule_strategy:
    everyday: ["[do you have] any tips"]
  rule_players:
    everyday: ["how many (people|players) can play"]
  rule_secret:
    everyday: [can i show my card]
  rule_abstain:
    everyday: [can i abstain]
