forms:
  spies: [["1", one spy], ["2", two spies]]
  times: [["1", once], ["2", twice], [".*", '\g<0> times']]

lines:
  game_opened: "Agent Trouble, in {rounds:rounds}, with {players}."
  about: "In Agent Trouble, three to twelve players question each other to find a spy."
  rules: >-
    Everyone gets a card with the same location, except one: the spy.
    Take turns asking each other questions, such as: what can you smell right now?
    Agents, find the spy without giving the place away. Spy, blend in and work out where you are.
    Once a round, each of you may say: I accuse, and a name.
    The spy may say: I am the spy, and guess the place. When time is up, everyone names a suspect.
    To know more, say: game master, and ask.
  lesson:
    cards: >-
      Everyone gets a card with the same location, except one: the spy, who does not know it.
      The others are agents. They look for the spy, and the spy tries to work out the place.
    questions: >-
      You take turns asking one player one question. Suppose we are in a bakery.
      I ask: do you get up early? You answer: long before the sun.
      An agent understands, and the spy learns little. Then you ask someone else.
    endings: >-
      A round ends when you all agree on a suspect, when the spy guesses, or when time is up.
      I keep the clock and the scores, and I will explain the rest as it comes.
    practice: The best way to learn is a short practice round, with few locations and no points.
  explained:  # each is said once, when it first matters
    talk: >-
      To call a vote, once a round, say: I accuse, and a name. To guess, the spy says: I am the spy.
      If you are stuck, say: game master, give me a question idea.
    vote: All the others must agree, or play goes on. Mind what you say, for the spy is listening.
    guess: The spy has one guess. It wins four points, or gives each agent one.
    time_up: To catch the spy now, all the others must name the same player.
    scores: The last spy deals next. You can ask me for the scores at any time.
    vote_together: "You may answer together: we all agree."
    name_together: "You may answer together: we all say, and a name."
  practice_opened:
    dealt: "A practice round. We are in one of these: {locations:name:bare:sorted:or}."
    cards: "A practice round. Use only these bags: {locations:name:bare:sorted}."
  practice_ended:
    dealt: "{result} But that was practice, so nobody scores. Now for the real game."
    cards: "{result} But that was practice, so nobody scores. Put all the bags back for the real game."
  in_practice: This is a practice round.
  idea: ["Try this. {text}", "You could ask this. {text}", "Here is one. {text}"]
  bags:
    only: "Use only these bags. {locations:name:bare:sorted}."
    leave_out: "Leave out the bags that you have played. {locations:name:bare:sorted}."
  bag_aside: Set the used bag aside.
  played_twice: "{location:name} has come up before: that bag should have been set aside."
  deals_first:
    by_chance: "Whoever looks the shiftiest deals first. Tell me who, or it will be {dealer}."
    chosen: "{dealer} deals first."
  locations: "{count:locations}. {locations:name:bare:sorted}."
  round_opened: "Round {round} of {rounds}."
  # The spy's card and an agent's take about as long to hear, and to read.
  dealt:
    spy: "You are the spy. Listen well, and work out the location. Again: you are the spy."
    agent: "Location: {location:name}. Your role: {titles:or}. Again: {location:name}."
    agent_without_role: "Location: {location:name}. Make up your own role. Again: {location:name}."
  clock_started:
    - "{minutes:minutes}. {dealer}, ask the first question."
    - "{dealer} asks first. You have {minutes:minutes}. Go!"
  paused: "The game is paused. To go on, say: resume the game."
  resumed: The clock is running.
  play_on: [Play on., Back to your questions., The round goes on.]
  time_up: Time is up!
  vote_opened: "{accuser} accuses {accused}."
  voted:
    "yes": ["Yes from {voter}.", "{voter} agrees.", "{voter} says yes."]
    "no": ["No from {voter}. The vote fails.", "{voter} says no. The vote fails."]
    abstains: "{voter} abstains, which counts as a no. The vote fails."
    first_no: "No from {voter}. A second no would end the vote."
    abstains_first: "{voter} abstains, which counts as a no. A second would end the vote."
  voted_together:
    "yes": "Yes from {voters}."
    "no": "No from {voters}. The vote fails."
  claimed: "{player} claims to be the spy."
  talk_ended: No more questions, then.
  suspected_together: "{voters} name {suspect}."
  vote_changed: "{voter} changes their vote."
  abstained: "{voter} names nobody."
  no_verdict: No verdict, then.
  withdrawn: "{accuser} withdraws."
  vote_dropped:
    spent: The vote is off.
    given_back: "The vote is off. {accuser} may accuse again."
  which_location: "{choices:or}?"
  suspected: ["{voter} names {suspect}.", "{voter} suspects {suspect}."]
  suspect_left: "{voter} named someone who has left, and must choose again."
  naming_again: From the top, then.
  cards_up: Turn your cards over.
  # The build-up. A beat of silence and a sound follow it.
  suspense:
    verdict: ["So, is it {player}?", "All eyes on {player}.", "{player}, the moment of truth."]
    guess: ["Is {player} right?", All on one guess., The moment of truth.]
    no_verdict: ["So who was it?", Time to drop the mask., Someone here is smiling.]
  round_ended:
    spy_convicted:
      - "Caught! {spy} was the spy. Location: {location:name}. Two points for {ending.accuser}, one for other agents."
      - "Unmasked! {spy} was the spy. Location: {location:name}. Agents score one, {ending.accuser} two."
    agent_convicted:
      - "{ending.accused} was innocent! The spy was {spy}, who gets four points. Location: {location:name}."
      - "Wrong suspect! The spy was {spy}, who gets four points. Location: {location:name}."
    right_guess:
      - "Right! It was {location:name}. Four points for {spy}, the spy."
      - "Spot on! It was {location:name}. {spy}, the spy, takes four points."
    wrong_guess:
      - "Wrong! It was {location:name}. {spy} was the spy. One point for each agent."
      - "Missed! It was {location:name}. {spy} was the spy. Each agent scores one."
    false_claim:
      - "{ending.claimant} was not the spy! It was {spy}, who gets two points. Location: {location:name}."
      - "A bluff! The real spy was {spy}, who gets two points. Location: {location:name}."
    spy_named:
      - "Caught! {spy} was the spy. Location: {location:name}. One point for each agent."
      - "Just in time! {spy} was the spy. Location: {location:name}. Each agent scores one."
    agent_named:
      - "{ending.suspect} was innocent! The spy was {spy}, who gets four points. Location: {location:name}."
      - "Wrong suspect! The spy was {spy}, who gets four points. Location: {location:name}."
    spy_escaped:
      - "The spy gets away! It was {spy}, who gets two points. Location: {location:name}."
      - "Right under your noses! {spy} was the spy, and gets two points. Location: {location:name}."
    spy_convicted_of_two:
      - "Caught! {spy} was a spy, with {other_spy}. Location: {location:name}. All but {spy} score one, {ending.accuser} two."
      - "Unmasked! {spy} was a spy, with {other_spy}. Location: {location:name}. All but {spy} score one, {ending.accuser} two."
    agent_convicted_of_two:
      - "{ending.accused} was innocent! Four points each for the spies, {spies}. Location: {location:name}."
      - "Wrong suspect! Four points each for the spies, {spies}. Location: {location:name}."
    right_guess_of_two:
      - "Found! It was {location:name}. The spies were {spies}."
      - "Spot on! It was {location:name}. The spies were {spies}."
    wrong_guess_of_two:
      - "Both wrong! It was {location:name}. The spies were {spies}. One point for each agent."
      - "Missed twice! It was {location:name}. The spies were {spies}. One point for each agent."
    false_claim_of_two:
      - "An agent claimed to be a spy! The real spies were {spies}. Location: {location:name}."
      - "A bluff! The real spies were {spies}. Location: {location:name}."
    spy_named_of_two:
      - "Caught! {spy} was a spy, with {other_spy}. Location: {location:name}. One point for everyone but {spy}."
      - "Just in time! {spy} was a spy, with {other_spy}. Location: {location:name}. One point for everyone but {spy}."
    agent_named_of_two:
      - "{ending.suspect} was innocent! Four points each for the spies, {spies}. Location: {location:name}."
      - "Wrong suspect! Four points each for the spies, {spies}. Location: {location:name}."
    spy_escaped_of_two:
      - "They get away! Two points each for the spies, {spies}. Location: {location:name}."
      - "Right under your noses! Two points each for the spies, {spies}. Location: {location:name}."
  # The end of a game. Each fact has a second wording, for every other game of an evening.
  story:
    comeback: "What a comeback: {player} was once {count:points} behind."
    comeback_anew: "{player} trailed by {count:points}, and never gave up."
    led: "{player} led from start to finish."
    led_anew: "Nobody ever got ahead of {player}."
    best_spy: "The best spy was {player}, with {count:points} under cover."
    best_spy_anew: "{player} fooled you best, and made {count:points} as the spy."
    wronged: "Spare a thought for {player}, wrongly accused {count:times}."
    wronged_anew: "You owe {player} an apology: accused {count:times}, and innocent."
    sleuth: "{player} had the best nose, and caught a spy {count:times}."
    sleuth_anew: "The sharpest eye was {player}, who unmasked a spy {count:times}."
    agents_won: "The agents won {count:rounds}."
    agents_won_anew: "{count:rounds} went to the agents."
    spies_won: No spy was ever beaten.
    spies_won_anew: The spies had it all their own way.
    margin: "{player} finishes {count:points} clear."
    margin_anew: "At the finish, {player} is {count:points} ahead."
    level: Nothing could split the leaders.
    level_anew: It ends neck and neck.
  spies_score: "This round: {points:points}."
  two_spies:
    cards: There are two spies. Add a second spy card, from another bag, before you shuffle.
    other: There are two spies, who do not know each other.
  spy_varies: Whoever was just the spy is less likely to be the next one.
  too_few_cards: Too few players are left in this round.
  round_voided:
    cards: The round is void. Set that bag aside.
    dealt: "The round is void. The location was {location:name}."
  score_corrected: "{player} now has {points:points}."
  time_added: "I have added {time}."
  rounds_changed:
    more: "One more round: we play {rounds:rounds}."
    several: "We now play {rounds:rounds}."
    last: This round is the last.
  joined:
    now: "Welcome, {player}."
    next_round: "Welcome, {player}. You will be dealt in at the next round."
    last_round: "Welcome, {player}. This is the last round, and it is already dealt. To join in, say: game master, one more round."
  left:
    player: "Goodbye, {player}. I will keep your points."
    spy: "Goodbye, {player}, who held a spy's card!"
  renamed: "{was} is now {player}."
  reseated: "Clockwise, we now have {players}."
  welcome:
    next_round: "Welcome, {players}. You will be dealt in at the next round."
    last_round: "Welcome, {players}. This is the last round, and it is already dealt. To join in, say: game master, one more round."
  farewell:
    player: "Goodbye, {players}. I will keep your points."
    spy: "Goodbye, {players}. A spy's card leaves with you!"

  # Answers to questions.
  recalled:
    spy: "In round {round}, the spy was {spies}. The location was {location:name}."
    spies: "In round {round}, the spies were {spies}. The location was {location:name}."
    roles: "Round {round}, {location:name}."
  outcome:
    spy_convicted: An accusation caught the spy.
    spy_named: The final vote caught the spy.
    agent_convicted: An agent was convicted.
    agent_named: The final vote fell on an agent.
    right_guess: The spy guessed right.
    wrong_guess: The spy guessed wrong.
    false_claim: An agent claimed to be the spy.
    spy_escaped: Nobody was caught.
  would_win:
    one: "That gives {players} the game."
    several: "That ends the game in a tie between {players}."
  no_past_round:
    none: No round has ended yet.
    not_over: "Round {round} has not been played to its end."
  role:
    agent: "{player}: {titles:or}."
    spy: "{player}: the spy."
    none: "{player} had no role."
  no_roles: I dealt no roles in that round.
  points_from:
    total: "{player} has {points:points}."
    spy: "{points:points} in round {round}, as the spy."
    agent: "{points:points} in round {round}, as an agent."
    accuser: "{points:points} in round {round}, for accusing the spy."
    added: "You had me add {points:points}."
    removed: "You had me take off {points:points}."
  round_length: "A round lasts {minutes:minutes}, unless a vote or a guess ends it sooner."
  which_round:
    before: "We will play {rounds:rounds}."
    during: "This is round {round} of {rounds}."
  to_be_dealt:
    next_round: "{players} will be dealt in at the next round."
    last_round: "{players} came too late for this round, which is the last."
  who_deals: "{dealer} deals this round, and asks first."
  who_has_accused:
    none: Nobody has accused in this round.
    one: "Only {players} has accused in this round."
    several: "{players} have accused in this round."
  vote_status:
    none: No vote is under way.
    no_accuser: "The accusation is against {accused}. The vote has not begun."
    naming: Time is up, and each of you names a suspect.
    for: "Saying yes: {players}."
    against: "Saying no: {players}."
    to_come: "Still to vote: {players}."
  who_leads:
    one: "{players} leads."
    several: "{players} share the lead."
  about_location:
    listed: "{location:name} is on the list, and has not been played."
    played: "{location:name} has already been played."
    unlisted: "{location:name} is not on this game's list."
    unknown: I have no location by that name.
    ambiguous: "I have several like that: {choices:or}. Ask again, with the whole name."
  nearest_location: I have no location by exactly that name. Here is the nearest.
  played_locations:
    none: No location has been played yet.
    other: "Already played: {locations:name:bare:sorted}."
  rule:
    spy: The spy does not know the location. They bluff, listen, and try to work it out without being caught.
    agents: Agents know the location. They show it in their answers without giving it away, and look for the one who does not.
    lying: Yes, you may answer as you like. The spy has to bluff. But an agent who lies will look like the spy.
    spy_accuses: Yes, the spy may accuse and vote, like anyone else.
    accusations: Each player may accuse once in a round, the spy too.
    guess: >-
      The spy may guess the location at any time, but not during a vote, nor once time is up.
      A right guess wins four points. A wrong one gives each agent a point.
    scoring: >-
      Agents who win get one point each, and their accuser one more.
      A spy who escapes gets two points, or four for a right guess or a convicted agent.
    scoring_of_two: >-
      If a spy is caught, everyone else gets one point, the other spy too, and the accuser one more.
      Spies who escape get two points each, or four if an agent is convicted. A right guess is worth four.
    roles: A role is a character to play in your answers, if the table likes. It earns no points.
    asking: You may question anyone, except the player who has just questioned you. Never ask the same question twice.
    vote: Everyone but the accused must agree. One no, or one abstention, ends the vote, and the round goes on.
    vote_of_two: With two spies, one no is let pass. A second no ends the vote. Abstaining counts as a no.
    time_up: When time is up, each of you names a suspect. If all the others name one player, that player is convicted. If not, the spy escapes.
    time_up_of_two: When time is up, each of you names a suspect. If all the others but one name the same player, that player is convicted. If not, the spies escape.
    spies: There is one spy.
    spies_of_two: There are two spies, who do not know each other. If one stops the round, both guess.

  ask:
    joining: "{player} joins the game. Is that right?"
    leaving: "{player} leaves the game. Is that right?"
    joining_several: "{player} join the game. Is that right?"
    leaving_several: "{player} leave the game. Is that right?"
    leaver_card: "{player}, show your card, with a hand over any location. Is it a spy's card?"
    leaver_card_several: "{player}, show your cards, with a hand over any location. Is there a spy's card among them?"
    void_for_return: "You now know that {player} is no spy, so they cannot rejoin this round. Shall I void it, and deal again?"
    void_for_return_several: "You now know that {player} are no spies, so they cannot rejoin this round. Shall I void it, and deal again?"
    too_few_left: It takes three players. End the game? Say no to wait for another player.
    wait_for_player: "I am waiting for another player. Say: game master, someone is joining us. Or: quit the game."
    verdict_but_one: "All but one are against {accused}. Is that final?"
    other_claimant: The other spy guesses too. Other spy, say your name.
    true_spies: Who were the two spies?
    true_other_spy: "One spy was {spy}. Who was the other?"
    true_location_of_two: "The spies were {spy}. What was the location?"
    guess_was_right: "The guess was {location:name}. Was it right?"
    result: "The spy was {spies}. The location: {location:name}. {outcome} {winners} Is all that right?"
    result_of_two: "The spies were {spies}. The location: {location:name}. {outcome} {winners} Is all that right?"
    lobby: "To hear the {count:locations}, say: the list. To begin, say ready."
    lesson: "Say ready for more. Or say: skip."
    practice_offer: Shall we try one? Say yes. Or, for the real game, say ready.
    next_round: ["Ready for round {round}?", "Say ready for round {round}."]
    vote_now: End the questions, and go to the final vote?
    deal_cards: >-
      {dealer}, pick a bag. Take {count} cards from the top, so that the spy is among them. Shuffle and deal.
      Say ready once everyone knows their card.
    deal_phones: Your cards are on your phones. Say ready once everyone knows theirs.
    start: Everyone has their card. Say ready to start the clock.
    card_owner: Whose card? Say your name.
    accuser: "{accused} is accused. Accuser, say your name."
    accusation: "{accuser} accuses {accused}. Is that right?"
    first_vote: "{voter}, do you agree?"
    vote: "{voter}, your vote?"
    verdict: "Everyone is against {accused}. Is that final?"
    withdraw: "Only the accuser decides. {accuser}, do you withdraw your accusation?"
    claimant: The spy stops the round? Spy, say your name.
    guess: "{player}, where are we? You may ask for the list."
    final_guess: "{location:name}. Final answer?"
    played_guess: "{location:name}, which was already played. Final answer?"
    debate: Talk it over. Say ready to name your suspects.
    first_suspect: "{voter}, who is the spy?"
    suspect: "{voter}, your suspect?"
    no_agreement: You do not all agree. Is that final?
    true_spy: Who was the spy?
    true_location: "The spy was {spy}. What was the location?"
    void: Void this round, and deal again? Yes or no?
    more_time: "Add {time} to this round?"
    round_count: "Play {rounds:rounds} in all?"
  not_understood:
    location: Which location?
    name: One name, please.
  help:
    talk:
      - "You can say: I accuse {player}. Or: I am the spy. Or: how much time is left? For more, ask again."
      - "You can say: pause the game. Or: what are the scores? Or: list the locations. For more, ask again."
      - "You can say: void the round. Or: quit the game. After game master: repeat, undo, my card, or the rules. For more, ask again."
      - "After game master, tell me who is joining or leaving. Or say: add two minutes, or one more round. Or ask about a rule."
      - "After game master, say: give me a question idea. Or: let's vote now. Or: who was the spy last round?"
    name: "Say one name. Or say: cancel."
    vote: "Say yes or no to the accusation, or: I abstain. For the table, say: we all agree. You can also say: repeat, undo, or cancel."
    suspect: "Say the name of the player you suspect. Or say: I abstain. For the table, say: we all say, and a name."
    suspects_named: "Say yes, or no to all vote again. Or say: {player} changes their vote."
    lesson: "Say ready to go on. You can also say: repeat, skip, or practice round."
    interlude: "Say ready for the next deal. Or ask: what are the scores? Or: who had which role?"
    true_location: "Name the location, such as {location:name}. If nobody remembers, say: I don't know."
    waiting: We need a third player.
    location: "Name one location, such as {location:name}. To hear them all, say: the list."
  guess:
    accuse: "An accusation against {accused}?"
    votes_yes: "A yes from {player}? A yes from {players}?"
    votes_no: "A no from {player}? A no from {players}?"
    abstains: "An abstention from {player}? An abstention from {players}?"
    votes_for: "{player} names {suspect}? {players} name {suspect}?"
    all_agree: "You all agree? Except {player}? Except {players}?"
    all_name: "You all name {suspect}? Except {player}? Except {players}?"
    nobody_agrees: You all vote no?
    same_as: "The same vote as {other}?"
    change_vote: "A change of vote? For {player}?"
    vote_now: The final vote, now?
    change_guess: "{location:name}, instead?"
    spy_and_location: "{player}, and {location:name}? {players}, and {location:name}?"
    it_was: "The spy was {player}?"
    first_dealer: "{player} deals first?"
    teach: Shall I teach you the game?
    next_part: Shall I go on?
    skip_lesson: Skip the lesson?
    practise: A practice round?
    question_idea: An idea for a question?
    about_round: How an earlier round ended?
    roles: Who had which role?
    why_points: "How {player} scored?"
    round_length: How long a round lasts?
    rule_spy: What the spy does?
    rule_agents: What the agents do?
    rule_lying: Whether you may lie?
    reveal: Does the spy want to guess?
    abstain: An abstention?
    my_card: Your card again?
    list_locations: The list of locations?
    void: A new deal?
    add_time: More time?
    one_more_round: A longer game?
    last_round: Make this the last round?
    set_score: "Set {player} to {points:points}?"
    add_points: "Give {player} {points:points}?"
    remove_points: "Take {points:points} from {player}?"
    which_round: Which round this is?
    who_deals: Who asks first?
    who_has_accused: Who has accused so far?
    who_is_accused: Who is accused?
    vote_status: How the vote stands?
    about_location: "About {location:name}?"
    played_locations: The locations already played?
    rule_spy_accuses: Whether the spy may accuse?
    rule_accusations: The rule on accusations?
    rule_guess: The rule on the spy's guess?
    rule_scoring: The rule on points?
    rule_roles: What roles are for?
    rule_asking: The rule on questions?
    rule_vote: The rule on votes?
    rule_time_up: What happens when time is up?
    rule_spies: The number of spies?
  example:
    accuse: I accuse {player}
    reveal: I am the spy
    void: void the round
    join: someone is joining us
    leave: "{player} is leaving"
    move_seat: "a name, then: sits after {player}"
    add_time: add two minutes
  refused:
    accused_cannot_vote: "{player} is accused, and has no vote."
    has_not_voted: "I have no vote from {player}."
    no_idea_left: I have run out of ideas.
    card_is_physical: I do not know the cards. Look at yours.
    card_is_on_phone: Your card is on your phone.
    not_paused: The game is not paused.
    clock_is_stopped: The clock is already stopped.
    no_accusation_left: Everyone has already accused in this round.
    accusation_spent: "{player} has already accused in this round."
    self_accused: You cannot accuse yourself.
    self_named: You cannot name yourself.
    vote_under_way: Not during an accusation.
    guess_under_way: Too late, the spy has stopped the round.
    spy_cannot_go_back: "The spy cannot go back. If I misheard, say: the spy is, and the name."
    not_on_the_list: That is not on the list.
    too_late_to_guess: Time is up, the spy can no longer guess.
    too_late_to_accuse: Time is up. Each of you will name a suspect.
    no_spare_location: There is no spare location left, so this round must stand.
    round_cannot_go_on: Too few of you are left in this round for it to go on.
    not_dealt_in: "{player} is not in this round."
    already_named: "I already have {player}."
    spy_count: "This round has {count:spies}. Name each, and nobody else."
    answer_first: Finish this step first, then tell me again.
    bad_name: I cannot use that name.
    name_taken: "We already have {twin}. Another player needs another name."
    table_is_full: "This game takes {count} players at most."
    bag_is_full: "A bag has only {count} cards."
    last_player: "Nobody would be left. To stop, say: quit the game."
    own_neighbour: Name another player to sit beside.
    not_neighbours: "{players} are not side by side."
    no_clock: I can only add time while a round is being played.
    own_name_only: Each phone speaks for its own player.
    time_stays: "I cannot take time off. If I have just added some, say: undo."
    too_much_time: "I add at most {minutes:minutes} in a round."
    too_few_locations: There are too few locations left for another round.
  undone:
    votes: "Undone: those votes."
    change_of_vote: "Undone: the change of vote."
    vote_now: "Undone: the end of the questions. Play on."
    lesson: "Undone: the last step of the lesson."
    idea: "Undone: the question idea. Undo again for the step before."
    first_dealer: "Undone: the choice of dealer."
    joining: "Undone: {player} has not joined."
    leaving: "Undone: {player} is back at the table."
    seats: "Undone: the change of seats."
    waiting: "Undone: the choice to wait."
    joining_several: "Undone: {player} have not joined."
    leaving_several: "Undone: {player} are back at the table."
    answer: "Undone: the last answer."
    time: "Undone: {time} taken off again."
    rounds: "Undone: we play {rounds:rounds}."
    accusation: "Undone: the accusation against {accused}."
    accuser: "Undone: {accuser} as the accuser."
    vote: "Undone: the vote from {voter}."
    verdict: "Undone: the answer to the verdict."
    withdrawal: "Undone: the withdrawal."
    claim: "Undone: the spy's claim. Play on."
    guess: "Undone: the guess."
    name: "Undone: the name."
    card_request: "Undone: the request for a card."
    pause: "Undone: the pause. The clock is running."
    resume: "Undone: the restart. The game is paused."
    ready: "Undone: the start of the vote."
    result: "Undone: the round's result."
    score: "Undone: the correction. {player} has {points:points}."

  # For screens.
  headline: "Round {round} of {rounds}"
  button:
    deal: Deal the cards
    start_clock: Start the clock
    after_cards: "Next: the questions"
    after_questions: "Next: how a round ends"
    after_endings: Understood
    no_practice: Play the real game
    skip_lesson: Skip the lesson
    teach: Teach us the game
    practise: Play a practice round
    first_dealer: Who deals first
    question_idea: A question idea
    vote_now: Go to the final vote
    change_vote: Change my vote
    about_round: How did the last round end?
    roles: Who had which role?
    rule_spy: What does the spy do?
    rule_agents: What do the agents do?
    rule_lying: Can I lie?
    accuse: Accuse
    reveal: I am the spy
    pause: Pause
    resume: Resume the game
    player: Name
    location: Location
    abstain: Abstain
    dont_know: We don't know
    add_time: Add minutes
    one_more_round: One more round
    last_round: Make this the last round
    void: Void the round
    who_plays: Who is playing?
    who_deals: Who deals?
    who_has_accused: Who has already accused?
    vote_status: How does the vote stand?
    rule_spy_accuses: Can the spy accuse?
    rule_accusations: How many times can I accuse?
    rule_guess: When can the spy guess?
    rule_vote: How does a vote work?
    rule_time_up: What happens when time is up?
    rule_scoring: How is it scored?
    rule_roles: What are roles for?
    rule_asking: Whom may I question?
    rule_spies: How many spies are there?
    join: Someone is joining
    leave: I am leaving
    rename: Change my name
    move_seat: I now sit after
    quit: Quit the game
  missing:
    accused: Whom?
    location: Which location?

brief:
  suspense: {verdict: "", guess: "", no_verdict: ""}
  story: ""
  bag_aside: ""
  game_opened: Agent Trouble.
  clock_started: "{dealer} asks first."
  paused: Paused.
  play_on: Play on.
  ask:
    lobby: "Say: the list, or ready."
    deal_cards: "{dealer} deals the top {count} cards. Say ready."
    deal_phones: Cards dealt. Say ready.
    start: Say ready.
    accuser: "{accused} is accused. By whom?"
    first_vote: "{voter}, your vote?"
    claimant: Spy, your name?
    guess: "{player}, where are we?"
    debate: Say ready to name suspects.
