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
  briefing: "Everyone gets the same place, except one spy. Ask each other questions by name: show that you know the place, without giving it away. Once a round, you may say: I accuse, and a name. If you are the spy, bluff, and once you know the place, say: I am the spy."
  lesson:
    cards: >-
      Everyone gets a card with the same location, except one: the spy.
      The others are agents, each with a role to act if they like. They look for the spy, and the spy tries to work out the place.
    questions: >-
      You take turns asking one player one question. In a bakery, I ask: do you get up early? You answer: long before the sun.
      An agent understands, and the spy learns little. Then you ask someone else: no asking back.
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
    name_together: "If you agree, one answer is enough. Begin with: we all say."
    objection: If I got that wrong, tell me now.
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
  list_with_card: The list comes with your card, in private.
  deal_changed:
    cards: We now use the cards from the box.
    earphone: Cards now come in the earphone.
    screen: Cards now come on the screen.
    phones: Cards now come on your phones, which can speak them.
    later: "That starts at the next deal. To deal again now, say: void the round."
    afresh: I deal this round again.
    ask_for_card: "To get yours, say: game master, my card."
  spoken_cards:
    earphone: Cards are already spoken, in the earphone.
    phones: Each phone can speak its card. Plug in an earphone first.
    other: No spoken cards, then.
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
  whose_no: I heard a no, but I am not sure whose.
  vote_reopened: "The vote on {accused} is open again."
  vote_taken_back: "{voter}'s vote no longer counts."
  hands_down: Not enough hands. The vote fails.
  countdown:
    accusation: "If you think it is {accused}, raise your hand after three. One. Two. Three!"
    suspects: Point at your suspect after three. One. Two. Three!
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
  time_removed: "I have taken off {time}. That leaves {left}."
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
  why:
    spy_convicted: The spy was caught, so each agent scores one, and the accuser one more.
    spy_named: The final vote caught the spy, so each agent scores one.
    agent_convicted: The spy scores two for winning, and two more because you convicted an agent.
    agent_named: The spy scores two for winning, and two more because you all named an agent. Our ruling counts that as accusing an innocent.
    right_guess: The spy scores two for winning, and two more for finding the location.
    wrong_guess: The spy guessed wrong, so each agent scores one.
    false_claim: An agent claimed to be the spy. Our ruling gives the real spy the win, which is two points.
    spy_escaped: You did not agree on a suspect, so the spy scores two.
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
  accused_by:
    none: "{accuser} has accused nobody."
    other: "{accuser} accused {accused}."
  followed:
    not_begun: "The questions have not begun. {player} will ask first."
    unknown: "I don't know: I have not made out any name. {player} was to ask first."
    turn: "From what I heard, it is {player}'s turn: to answer, then to ask."
    asker: "From what I heard, {asker} asked {player}."
    no_asker: "I heard a question for {player}, but I don't know whose."
    not_asked: "I have heard no question for {player:or}."
    all_asked: From what I heard, everyone has been asked.
  vote_status:
    none: No vote is under way.
    no_accuser: "The accusation is against {accused}. The vote has not begun."
    naming: Time is up, and each of you names a suspect.
    for: "Saying yes: {players}."
    against: "Saying no: {players}."
    none_against: I have no name against it.
    to_come: "Still to vote: {players}."
    last: "In the last vote, {players} accused {accused}."
    last_naming: This was the final vote.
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
    guess: "The spy may stop the round to guess at any time, but not during a vote. Our ruling adds: not once time is up. A right guess wins four points. A wrong one gives each agent a point."
    scoring: >-
      Agents who win get one point each, and their accuser one more.
      A spy who escapes gets two points, or four for a right guess or a convicted agent.
    scoring_of_two: >-
      If a spy is caught, everyone else gets one point, the other spy too, and the accuser one more.
      Spies who escape get two points each, or four if an agent is convicted. A right guess is worth four.
    roles: A role is who you are in that place. Act it in your answers if you like, as a man or a woman. It earns no points, and the spy has none.
    asking: You may question anyone, except the player who has just questioned you. Never ask the same question twice.
    vote: Everyone but the accused must agree. If not, the round goes on. Our ruling is that the first no, or abstention, ends the vote.
    vote_of_two: Our ruling, with two spies, is that one no is let pass. A second no ends the vote. Abstaining counts as a no.
    time_up: When time is up, each of you names a suspect. If all the others name one player, that player is convicted. If not, the spy escapes.
    time_up_of_two: When time is up, each of you names a suspect. If all the others but one name the same player, that player is convicted. If not, the spies escape.
    spies: There is one spy.
    spies_of_two: "There are two spies, who do not know each other. If one stops the round, both guess. That is our ruling: the box has only one."
    spy_knows: >-
      Yes. The spy's card says spy, and nothing else. Nobody else knows who has it.
    winning: >-
      Agents win a round by all naming the spy. The spy wins it by staying hidden, or by guessing the place. After the
      last round, the most points win. Our ruling is that a tie is shared.
    bags: >-
      The box has thirty bags. Each holds seven cards of one location, face down, with a spy card on top. The dealer
      picks a bag blind, takes one card for each player from the top, shuffles them and deals. The rest stay hidden.
    poster: >-
      Anyone may look at the list of locations, at any time. But it looks suspicious, so learn it before the round. A
      spy who has stopped the round may go through it freely.
    dealer: >-
      Whoever looks the shiftiest deals the first round. After that, the last spy deals. The dealer asks the first
      question.
    questions: >-
      Call a player by name, and ask one question. It is usually about the place, but need not be. No question may be
      asked twice. Whoever answers asks next.
    endings: >-
      A round ends in one of three ways. All the others agree to an accusation. Or the spy stops it, to guess the
      place. Or time runs out, and everyone names a suspect.
    arguing: >-
      Yes, argue as long as you like, and the accused may answer. But the spy is listening, so do not give the place
      away. Our ruling is that the clock stops meanwhile.
    innocent: >-
      If you all convict an agent, the round is over, and the spy scores four points. If the vote fails, play goes on,
      and the accuser cannot accuse again in that round.
    repeats: >-
      No, a location is played only once in a game. For a first game, you may play with fewer of them, which helps the
      spy.
    strategy: >-
      Agents, too precise gives the place away, and too vague looks guilty. Spy, listen hard, accuse someone to draw
      attention away, and try to guess before time is up.
    players: >-
      The box is for up to eight players, from age twelve. Five rounds take about an hour. Our ruling allows three to
      twelve, if I deal. A latecomer joins at the next round, and whoever leaves keeps their points.
    secret: >-
      Keep your card to yourself until the round ends. Saying the place would hand it to the spy. If a card was seen,
      our ruling is that you may void the round.
    abstain: >-
      The rulebook does not say. Our ruling is that you may. It counts as a no in a vote, and names nobody when time
      is up.

  ask:
    joining: "{player} joins the game. Is that right?"
    joining_several: "{player} join the game. Is that right?"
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
    debate: Talk it over. When you want to name your suspects, say ready.
    first_suspect: "{voter}, who is the spy?"
    suspect: "{voter}, your suspect?"
    no_agreement: You do not all agree. Is that final?
    true_spy: Who was the spy?
    true_location: "The spy was {spy}. What was the location?"
    void: Void this round, and deal again? Yes or no?
    more_time: "Add {time} to this round?"
    round_count: "Play {rounds:rounds} in all?"
    hands: "Is every hand up, apart from {accused}'s?"
    hands_of_two: "Leaving out {accused}, is at most one hand down?"
    pointing: If you are all pointing at one player, say the name. Otherwise, say no.
    less_time: "Take {time} off this round?"
    no_time_left: That leaves no time. Shall we go to the final vote?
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
    vote: "Say yes or no to the accusation, or: I abstain. For the table, say: we all agree, or: a show of hands. You can also say: repeat, undo, or cancel."
    suspect: "Say the name of the player you suspect. Or say: I abstain. Or: same. Or ask for a show of hands."
    suspects_named: "Say yes, or no to all vote again. Or say: {player} changes their vote."
    lesson: "Say ready to go on. You can also say: repeat, skip, or practice round."
    interlude: "Say ready for the next deal. Or ask: what are the scores? Or: who had which role?"
    true_location: "Name the location, such as {location:name}. If nobody remembers, say: I don't know."
    waiting: We need a third player.
    location: "Name one location, such as {location:name}. To hear them all, say: the list."
  guess:
    accuse: "Is that an accusation against {accused}?"
    votes_yes: "Does {player} vote yes? Do {players} vote yes?"
    votes_no: "Does {player} vote no? Do {players} vote no?"
    abstains: "Does {player} abstain? Do {players} abstain?"
    votes_for: "Does {player} name {suspect}? Do {players} name {suspect}?"
    all_agree: "Do you all agree? Except {player}? Except {players}?"
    all_name: "Do you all name {suspect}? Except {player}? Except {players}?"
    nobody_agrees: Do you all vote no?
    same_as: "Do you vote the same way? Like {other}?"
    change_vote: "Is someone changing their vote? Is it {player}?"
    vote_now: Shall we go to the final vote now?
    change_guess: "Do you mean {location:name} instead?"
    spy_and_location: "Was it {player}, at {location:name}? Was it {players}, at {location:name}?"
    it_was: "Was {player} the spy?"
    first_dealer: "Does {player} deal first?"
    teach: Shall I teach you the game?
    next_part: Shall I go on?
    skip_lesson: Shall I skip the lesson?
    practise: Shall we play a practice round?
    question_idea: Would you like an idea for a question?
    about_round: Shall I tell you how an earlier round ended?
    roles: Shall I tell you who had which role?
    why_points: "Shall I explain the points? Those of {player}?"
    round_length: Shall I tell you how long a round lasts?
    rule_spy: Shall I explain what the spy does?
    rule_agents: Shall I explain what the agents do?
    rule_lying: Shall I tell you whether you may lie?
    reveal: Does the spy want to guess?
    abstain: Do you abstain?
    my_card: Do you want your card again?
    list_locations: Shall I read the locations to everyone?
    void: Shall I deal again?
    add_time: Shall I add time?
    one_more_round: Shall I make the game longer?
    last_round: Shall this round be the last?
    set_score: "Shall I set {player} to {points:points}?"
    add_points: "Shall I give {player} {points:points}?"
    remove_points: "Shall I take {points:points} from {player}?"
    which_round: Shall I tell you which round this is?
    who_deals: Shall I tell you who asks first?
    who_has_accused: Shall I tell you who has accused so far?
    who_is_accused: Shall I tell you who is accused?
    vote_status: Shall I tell you how the vote stands?
    about_location: "Shall I tell you whether {location:name} is on the list?"
    played_locations: Shall I tell you which locations were played?
    rule_spy_accuses: Shall I tell you whether the spy may accuse?
    rule_accusations: Shall I explain accusations?
    rule_guess: Shall I explain the spy's guess?
    rule_scoring: Shall I explain the scoring?
    rule_roles: Shall I explain what roles are for?
    rule_asking: Shall I explain whom you may ask?
    rule_vote: Shall I explain how a vote works?
    rule_time_up: Shall I explain what happens when time is up?
    rule_spies: Shall I tell you how many spies there are?
    rule_spy_knows: Shall I explain whether the spy knows?
    rule_winning: Shall I explain how to win?
    rule_bags: Shall I explain how the bags work?
    rule_poster: Shall I explain when you may see the list?
    rule_dealer: Shall I explain who deals?
    rule_questions: Shall I explain what you may ask?
    rule_endings: Shall I explain how a round ends?
    rule_arguing: Shall I explain whether you may argue in a vote?
    rule_innocent: Shall I explain what a wrong accusation costs?
    rule_repeats: Shall I explain whether a location can come back?
    rule_strategy: Shall I explain how to play well?
    rule_players: Shall I explain who can play?
    rule_secret: Shall I explain whether you may show a card?
    rule_abstain: Shall I explain whether you may abstain?
    we_vote_yes: "Do you and {player} vote yes? Do you and {players} vote yes?"
    we_vote_no: "Do you and {player} vote no? Do you and {players} vote no?"
    we_name: "Do you and {player} name {suspect}? Do you and {players} name {suspect}?"
    retract_vote: "Is someone taking back their vote? Is it {player}?"
    dispute_vote: Did I count a vote by mistake?
    redo_vote: Shall we redo the vote?
    show_of_hands: Shall we have a show of hands?
    list_in_private: Do you want the locations in private?
    remove_time: Shall I take time off the clock?
    end_after: Shall I change the number of rounds left?
    whose_turn: Shall I tell you whose turn it is?
    who_asked: Shall I tell you who asked the question?
    not_asked: Shall I tell you who has not been asked?
  example:
    accuse: I accuse {player}
    reveal: I am the spy
    void: void the round
    join: someone is joining us
    leave: "{player} is leaving"
    move_seat: "{player} sits after, and then the neighbour's name"
    add_time: add two minutes
  refused:
    accused_cannot_vote: "{player} is accused, and has no vote."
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
    own_neighbour: Name another player to sit beside.
    not_neighbours: "{players} are not side by side."
    no_clock: I can only change the time while a round is being played.
    too_much_time: "I add at most {minutes:minutes} in a round."
    too_few_locations: There are too few locations left for another round.
    too_little_time: There is not that much time left.
    vote_stands: "It is too late: that vote stands. Someone else may still accuse."
    no_vote_to_redo: There has been no vote in this round.
    accuser_agrees: "{player} made the accusation, which counts as a yes. To withdraw it, say: cancel."
    list_is_on_poster: With the box, I have no private way to tell you. Use the poster, or have me read the list to everyone.
    list_is_on_phone: The list is on your phone.
    nothing_private_now: I can only tell you that in private during the questions.
    box_cannot_vary_spy: With the box, I cannot vary the spy as you asked.
  undone:
    change_of_vote: "Undone: the change of vote."
    vote_now: "Undone: the end of the questions. Play on."
    lesson: "Undone: the last step of the lesson."
    idea: "Undone: the question idea. Undo again for the step before."
    first_dealer: "Undone: the choice of dealer."
    joining: "Undone: {player} has not joined."
    seats: "Undone: the change of seats."
    waiting: "Undone: the choice to wait."
    joining_several: "Undone: {player} have not joined."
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
    hands: "Undone: the show of hands."
    reopening: "Undone: the vote stays closed."
    deal: "Undone: the change of cards."
    less_time: "Undone: {time} put back."

  # For screens.
  headline: "Round {round} of {rounds}"
  delivery:
    cards: From the box
    earphone: In an earphone
    screen: On the computer
    phones: On your phones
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
    redo_vote: Reopen the vote
    show_of_hands: A show of hands
    remove_time: Take off minutes
    whose_turn: Whose turn is it?
    not_asked: Who has not been asked?
    why_points: Why those points?
    change_deal: Change how cards come
    rule_spy_knows: Does the spy know?
    rule_winning: How do I win?
    rule_bags: How do the bags work?
    rule_poster: May I look at the list?
    rule_dealer: How is the dealer chosen?
    rule_questions: What may I ask?
    rule_endings: How does a round end?
    rule_arguing: May we argue in a vote?
    rule_innocent: What if we are wrong?
    rule_repeats: Can a location come back?
    rule_strategy: Any tips?
    rule_players: Who can play?
    rule_secret: May I show my card?
    rule_abstain: May I abstain?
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
