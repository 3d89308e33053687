lines:
  paused: The game is paused.
  dealt:
    spy: You are the spy. Listen well, and work out the location.
    agent: "Location: {location:name}. Your role: {titles:or}."
    agent_without_role: "Location: {location:name}. Make up your own role."
  joined:
    last_round: "Welcome, {player}. The last round is already dealt. “One more round”, under “More actions”, lets you play."
  welcome:
    last_round: "Welcome, {players}. The last round is already dealt. “One more round”, under “More actions”, lets you play."
  explained:
    talk: Once a round, each of you may accuse someone, which calls a vote. The spy may stop the round to guess.
  ask:
    lobby: Ready to begin?
    lesson: Shall I go on?
    practice_offer: Shall we try one?
    next_round: "Ready for round {round}?"
    deal_cards: "{dealer} picks a bag, takes {count} cards from the top, shuffles and deals. Ready, once everyone knows their card?"
    deal_phones: Your cards are on your phones. Ready, once everyone knows theirs?
    take_earphone: "{player}, take the earphone. Ready?"
    take_screen: "{player}, take the screen. Ready?"
    holding_earphone: "{player}, have you got it?"
    holding_screen: "{player}, have you got it?"
    start: Everyone has their card. Ready to start the clock?
    card_owner: Who wants their card?
    accuser: "Who is accusing {accused}?"
    first_vote: "{voter}, is {accused} the spy?"
    vote: "{voter}, is {accused} the spy?"
    suspect: "{voter}, who is the spy?"
    claimant: Who is the spy that stops the round?
    other_claimant: The other spy guesses too. Who is it?
    guess: "{player}, where are we?"
    debate: Talk it over. Ready to name your suspects?
    too_few_left: It takes 3 players. End the game, rather than wait for another?
    wait_for_player: Waiting for another player to join.
    void: Void this round, and deal again?
  shown:
    round: "Round {round} of {rounds}"
    lobby: One of you will be the spy
    dealing: Learn your card
    talk: Question each other
    paused: Paused
    vote_failed: The vote fails. Play on!
    last_vote: "{accuser} accused {accused}. Yes: {in_favour}. No: {against}."
    lesson: How to play
    practice: Practice round
    accusation: "{accused} is accused"
    vote: "{accuser} accuses {accused}"
    claim: A spy stops the round!
    guess: "{player} stops the round to guess"
    time_up: Time is up!
    suspects: Name your suspects
    cards_up: Turn your cards over
    result: "Round {round}: {outcome}"
    practice_result: "Practice: {outcome}"
    spy_convicted: the spy is caught!
    spy_named: the spy is caught!
    agent_convicted: "{accused} was innocent!"
    agent_named: "{suspect} was innocent!"
    right_guess: the location is found!
    wrong_guess: a wrong guess!
    false_claim: an agent claimed to be the spy!
    spy_escaped: nobody is caught!
    spy_was: "The spy was {spies}. The location was {location:name}."
    spies_were: "The spies were {spies}. The location was {location:name}."
    spy: Spy
    gains: "+{points:points}"
    played: played
    looking: Your card
    has_card: Has their card
    accused: Accused
    accuser: Accuses
    agrees: "Yes"
    against: "No"
    voting: Voting now
    to_vote: To vote
    naming: Naming now
    names: "{suspect}"
    names_nobody: Nobody
    named_by: "Named by {count}"
    is_spy: "Is {accused} the spy?"
    who_is_spy: Who is the spy?
    own_yes: "Your vote: yes."
    own_no: "Your vote: no."
    own_player: "Your vote: {player}."
    own_abstain: You name nobody.
    dealer: deals
    has_accused: has accused
    next_round: next round
    watching: watching
    wait_for_round: This round is already dealt. You play from the next round.
    no_round_left: This round is the last, and is already dealt. To play, tap “More actions”, then “One more round”.
    gone: has left
