forms:
  times: [["1", once], ["2", twice], [".*", '\g<0> times']]
  guards: [["1", one guard], [".*", '\g<0> guards']]
  nth: [["2", second], ["3", third], [".*", '\g<0>th']]
  spot:
    - [my_hideout, your hideout]
    - [hideout, the hideout]
    - [their_hideout, the other hideout]
    - [guard, the guard's room]
    - [vip, the VIP's room]
    - [objective, the Objective's room]
    - [agent, the other agent's room]
    - [here, this room]
  where:  # for a room that the players have named
    - ["(?i)(the|an?|room) .*", 'in \g<0>']
    - [".*", 'in the \g<0>']

# Each wording of these is said once, or twice if it is the only one. Then `brief` takes over.
wears_off:
  [alert_drawn, atmosphere, guard_load, fight_started, fought, objective_dropped, objective_taken,
   decoding_started, activated, scored, met]

lines:
  game_opened: "Danger Zone, with {players}."
  story: >-
    Night falls on the embassy. Headquarters has sent you both in, and only one will get the glory.
    The first to seven points wins. If documents are flown out three times before that, whoever leads wins.
    But noise brings guards, and if a fifth must come, you both lose.
  hideout_picked: "{player} hides {room:where}, and plays first. {rival} hides {rival_room:where}. Ready?"
  briefing: >-
    Two rival agents race to seven points. Each turn, you move and take one action.
    The VIP is worth three, documents two, codes and data one. Guards carry what you need, but a fifth guard sinks you both.
    Just tell me what you do.
  about: "In Danger Zone, two agents with the board game slip past an embassy's guards."
  rules: >-
    The first to seven points wins. In a turn, you move and take one action.
    Every turn, and most room activations, draw an Alert card.
    When the alert is high enough, a guard comes. If a fifth guard must come, you both lose.
    Beat a guard to get the Objective he carries.
    Escorting the VIP home is worth three points, delivering documents two,
    and breaking codes or sending data one. The third delivery also ends the mission.
    Tell me what you do: I move to the radio room and activate it. End of turn.
    To hear the board, say: status. For one rule, say, for example: game master, explain fights.
  turn_started: ["{player}'s turn.", "{player}, your turn.", "Over to {player}."]
  alert_card:
    fixed: "Card value {value}, {room:name}."
    dynamic: "Card value {value}, threshold {threshold}, {room:name}."
  alert_drawn:
    calm:
      - "{card} Alert level {level}. All is quiet."
      - "{card} Alert level {level}. The embassy sleeps."
      - "{card} Alert level {level}. A clock ticks in the hall."
      - "{card} Alert level {level}. Rain taps on the windows."
      - "{card} Alert level {level}. Far off, someone is snoring."
      - "{card} Alert level {level}. A moth circles the lamp."
      - "{card} Alert level {level}. The flag hangs still."
      - "{card} Alert level {level}. A piano plays, two streets away."
      - "{card} Alert level {level}. The porter turns a page."
      - "{card} Alert level {level}. Only the pipes are awake."
    uneasy:
      - "{card} Alert level {level}. A door closes."
      - "{card} Alert level {level}. A dog barks."
      - "{card} Alert level {level}. A light comes on upstairs."
      - "{card} Alert level {level}. A telephone rings, and is answered."
      - "{card} Alert level {level}. The lift starts to move."
      - "{card} Alert level {level}. Someone has stopped whistling."
      - "{card} Alert level {level}. A floorboard creaks, and it was not you."
      - "{card} Alert level {level}. Low voices, behind the wall."
      - "{card} Alert level {level}. A car pulls into the courtyard."
      - "{card} Alert level {level}. Keys jingle on the stairs."
      - "{card} Alert level {level}. A torch sweeps the garden."
      - "{card} Alert level {level}. Someone asks who left that window open."
    tense:
      - "{card} Alert level {level}. Boots, very near!"
      - "{card} Alert level {level}. Not a sound!"
      - "{card} Alert level {level}. The door handle is turning!"
      - "{card} Alert level {level}. A shout in the corridor!"
      - "{card} Alert level {level}. Torchlight, under the door!"
      - "{card} Alert level {level}. A pistol is cocked!"
      - "{card} Alert level {level}. They are searching the next room!"
      - "{card} Alert level {level}. A hand hovers over the alarm!"
      - "{card} Alert level {level}. Running feet on the stairs!"
      - "{card} Alert level {level}. Hold your breath!"
    alarm: "Card value {value}. Alert level {level}. Alarm!"
    further: "Next card: {room:name}."
    next: Next card.
  room_taken: "Someone is {room:where}, so the guard walks on."
  room_held:
    agent: "The guard avoids {room:name}, where {player} is."
    guard: "{room:name} already has a guard."
  guard_arrived: "A guard, {room:where}! {room:atmosphere} Place his pawn. {load} {count}"
  guard_load:
    objective: "An Objective goes with him, face down. Do not look."
    discarded_objective: "Shuffle the discarded Objectives. One goes with him, face down. Do not look."
    nothing: He carries no Objective.
  guard_count:
    "1": One guard in play.
    "2": Two guards in play.
    "3": Three guards in play.
    "4": "Four guards! One more, and you both lose."
    left_0: No guard is left.
    left_1: One guard is left.
    left_2: Two guards are left.
    left_3: Three guards are left.
  reshuffle: Shuffle all the Alert cards.
  guard_withdrawn: "So the new guard cannot go there: take his pawn back."
  objective_recalled: Put his Objective back on its pile.
  guard_removed: "The guard {room:where} is gone: take his pawn off."
  guard_is: "A guard is {room:where}."
  room_named: "I have added a room: {room:name}."
  moved: ["{player} is {room:where}.", "{player} reaches {room:name}."]
  located: "{player} is {room:where}."
  stays: "{player} stays {room:where}."
  met: "{player} is here too! Interact, with no Interrogate reward."
  room_clear: No fight, then.
  objective_here: An Objective lies here.
  helicopter_here: The helicopter is waiting.
  token_here: The jamming token is in place.
  can_do:
    some: "You can {deeds:or}."
    none: There is no action to take here.
  vip_here: The VIP is here.
  vip_stays: "The VIP stays {room:where}."
  second_action:
    second: "That is a second action this turn, after {earlier}."
    further: "That is yet another action this turn, after {earlier}."
  deed:
    move: the move
    activate: the activation
    call_helicopter: the call for the helicopter
    jam: the jamming token
    take_objective: picking up the Objective
    look_at_objective: looking at the Objective
    leave_objective: leaving the Objective
    escort: the escort
    decode: the decoding
    send_data: sending the data
    deliver: the delivery
    end_turn: the end of the turn
    stay: staying put
    alert_card: the Alert card
    fight: the fight
    room: where you went
    correction: a correction
    other: that step
  activated:
    helicopter: "The radio crackles, and the helicopter lands: put it on the helipad."
    helicopter_waits: The radio crackles. The helicopter is still waiting on the helipad.
    jammed: "The jamming stops: put the jamming token in this room."
    still_jammed: Activated. The jamming token is still in place.
    quiet: "{room:name} is activated, without a sound."
    quiet_there: You activate it, without a sound.
    other: "{room:name} is activated."
    other_there: You activate it.
  fight_started: A guard! Pick an Interaction card, then draw his weapon. Use any combat items.
  no_lying: Only you see his weapon, and nobody may lie about a fight.
  fought:
    win: You win. Remove his pawn. Set his weapon aside, face down.
    tie: A tie. Set his weapon aside, face down. Evade.
    lose: >-
      You lose. Set his weapon aside, face down. Evade. Discard a random item.
      No item? You are wounded. Lay your pawn on its side.
  weapons_used_up: The three guard weapons are used up. Shuffle them.
  objective_dropped: "His Objective stays here, face down. If you spend your action on it, say: I take the objective."
  objective_taken: The Objective is yours. If your hand was full, discard a card.
  objective_seen: "Tell me if you take the Objective, or leave it."
  objective_left: "The Objective stays {room:where}, face down."
  vip_found: "The VIP file! Put the card back in the box, and the VIP's pawn {room:where}."
  escorted: "You and the VIP are {room:where}: move both pawns."
  decoding_started: Decoding has begun. Discard the Microfilm on the Objective pile, and stay here until your next turn.
  decoding_lost: "{player} has left the hideout, and loses the decoding."
  decoding_kept: "The decoding goes on, then."
  corrected: "Noted: {claim}."
  uncounted: "So I do not count {deeds:or}."
  on_the_board: "On the board: {pieces}."
  no_card: No card to draw, then.
  kept: I will play that after the card.
  just_begun: "{player}'s turn has only just begun. To pass, tell me after the card."
  slip:
    step: "Did I get {deed} wrong, in {player}'s turn?"
    missed: "Was that so already, at the start of this turn?"
    guard: Did I mishear the card that brought that guard?
    card: What is on that card?
  claim:
    last_card: "the last card was a {number}, with {room:name}"
    card_value: "the last card was a {number}"
    card_room: "the last card showed {room:name}"
    card_threshold: "the last card's threshold was {number}"
    locate: "{player} is {room:where}"
    locate_vip: "the VIP is {room:where}"
    add_guard: "there is a guard {room:where}"
    remove_guard: "there is no guard {room:where}"
    occupied: the new guard's room is occupied
    pile_empty: the Objective pile is empty
    move_guard: "the guard is {room:where}"
    locate_objective: "the Objective is {room:where}"
    token_on: the jamming token is in place
    token_off: the jamming token is off the boards
    helicopter_on: the helicopter is on the helipad
    helicopter_off: the helicopter is off the boards
    objective_off: no Objective is on the boards
    objective_lying: no guard carries the Objective
    vip_off: the VIP has yet to be found
    vip_safe: the VIP is already safe
    playing: "it is {player}'s turn"
    decoding: "{player} is decoding"
    idle: "{player} is not decoding"
    set_score: "{player} has {number:points}"
    alert: "the alert level is {number}"
    deliveries: "the count of deliveries is {number}"
    pile: "the Objective pile holds {number}"
  scored:
    vip: "VIP safe! {player} has {total:points}. Take three discs. Move your pawn to your hideout. Remove the VIP."
    codes: "Codes broken! {player} has {total:points}. Take one disc."
    data: "Data sent! {player} has {total:points}. Take one disc. Discard the Floppy on the Objective pile. Remove the token."
    documents: "Documents delivered! {player} has {total:points}. Take two discs. Put the State Secrets card back in the box, and remove the helicopter."
  one_delivery_left: The next delivery ends the mission.
  rest_dropped: "I have not counted {deeds:or}. It is still {player}'s turn."
  mission_over:
    fifth_guard: A fifth guard! Sirens wail, and every door locks. You are both caught.
    seven_points: Seven points. Headquarters has found its best agent.
    third_delivery: The third delivery. The helicopter will not be back.
    quit: The mission is called off.
  night:
    quiet: "In {turns} turns, you never woke a guard."
    unbeaten: "In {turns} turns, you roused {guards:guards}, and beat none."
    beaten: "In {turns} turns, you roused {guards:guards}, and beat {beaten}."
  feats:
    some: "{player} {feats}."
    none: "{player} has nothing to show for the night."
  feat:
    vip: led the VIP to safety
    codes: "broke the codes {count:times}"
    data: "sent the data {count:times}"
    documents: "got documents out {count:times}"

  whose_turn: "It is {player}'s turn."
  action_spent: "This turn's action was {deed}."
  agent_is:
    plain: "{player} is {room:where}."
    decoding: "{player} is {room:where}, decoding."
  guards_are:
    none: There are no guards.
    one: "One guard, {rooms:where}."
    several: "{count} guards: {rooms:where}."
  objective_is:
    carried: "The guard {room:where} carries an Objective."
    his: He carries an Objective.
    lying: "An Objective lies {room:where}."
  vip_is: "The VIP is {room:where}."
  helicopter_is: The helicopter is on the helipad.
  token_is: The jamming token is in place.
  deliveries: "Documents were delivered {count:times}."
  nothing_in_play: No Objective, VIP or helicopter is on the boards.
  alert_level:
    fixed: "Alert level {level}. A guard comes at level {threshold}. That is {margin} away."
    dynamic: "Alert level {level}. The next card sets the threshold."
  room_holds:
    things: "{room:where}: {things}."
    nothing: "{room:name} is empty."
  next_to: "It is next to {rooms:name}."
  how_to_score:
    goal: The first to seven points wins. Each objective but the VIP can be scored again and again.
    vip: "The VIP is worth three points. His file is among the Objectives, and brings him to the ballroom. Escort him to your hideout, one empty room for each action. Our ruling is that he only comes once."
    codes: "The codes are worth one point. Start decoding a Microfilm in your hideout, which discards it, and still be there when your next turn starts. Our ruling is that you score before that turn's Alert card."
    data: "The data is worth one point. Either agent activates the jamming room, to place the token. Then discard a Floppy in your hideout, which removes the token."
    documents: "The documents are worth two points. Either agent activates the radio room, to call the helicopter. Then give up any State Secrets card on the helipad, and the helicopter leaves with it."
  points_short: "It takes seven points to win. {player} has {total}, and needs {short} more."
  needs:
    vip_file: "For the VIP: his file has yet to be found. Beat a guard who carries an Objective."
    reach_vip: "For the VIP: {player} must join him {room:where}, then escort him to {hideout:name}."
    escort: "For the VIP: {player} is with him, and must escort him to {hideout:name}."
    vip_gone: The VIP is already safe, and will not come back.
    microfilm: "For the codes: {player} must start decoding a Microfilm {hideout:where}."
    decoding: "For the codes: {player} is decoding, and must still be {hideout:where} when their next turn starts."
    token: "For the data: the jamming room must be activated. Then {player} must bring a Floppy to {hideout:name}."
    floppy: "For the data: the jamming token is in place. {player} must bring a Floppy to {hideout:name}."
    helicopter: "For the documents: the radio room must be activated. Then {player} must bring a State Secrets card to the helipad."
    secrets: "For the documents: the helicopter is waiting. {player} must bring a State Secrets card to the helipad."
  options:
    some: "{room:where}, {player} can {deeds:or}. You can also move, or end the turn."
    later: "{room:where}, the next action could be to {deeds:or}. You can still move, or end the turn."
    none: "The mission has no action for {player} {room:where}. You can move, or end the turn."
    waiting: "Next turn, {room:where}, {player} could {deeds:or}."
    waiting_none: "The mission has no action for {player} {room:where}."
    fighting: "{player} must first fight the guard {room:where}."
    evading: "{player} must first leave {room:name}."
    meeting: The two agents must first play out their interaction.
  can:
    escort: escort the VIP
    activate: activate the room
    activate_quietly: activate the room without a sound
    call_helicopter: call the helicopter
    jam: place the jamming token
    take_objective: take the Objective
    decode: start decoding a Microfilm
    send_data: send the data from a Floppy
    deliver: deliver a State Secrets card
  rule:
    goal: >-
      You are rivals: the first to seven points wins. But if a fifth guard must come, you both lose,
      so it pays you both to keep their number down.
    ending: >-
      The first agent to reach seven points wins. After the third delivery of documents, whoever has more points wins, and a tie is shared.
      If a fifth guard must come, you both lose.
    actions: >-
      In a turn, you move and take one action: activating a room, picking up an Objective, escorting, decoding, sending or delivering.
      A fight is no action. Only the base game could allow a second one, so I point it out, and leave it to you.
    moving: >-
      The base game decides how far you move, and which rooms are next to each other, so I take your word for it.
      With the VIP, it is one room for each action.
    rooms: >-
      The radio room calls the helicopter, and the jamming room stops the jamming. The storage room is the only one that draws no Alert card.
      Security headquarters, the ballroom, central locking, the computer room and the circuit breaker have no function, and our ruling is that they cannot be activated.
      For any other effect, the base game decides.
    hideout: >-
      The hideouts are the telex room and the tunnel. The last to have worn a turtleneck picks one, or you draw lots.
      Our ruling is that you start in your hideouts, and that whoever picked plays first. You may enter each other's, but you only score in your own.
    meetings: >-
      When you enter the other agent's room, you interact. The base game decides how, but nobody may choose the Interrogate reward.
      An agent who is driven from their hideout loses their decoding.
    items: >-
      You start with no Items, and play without the Loyalty cards. Combat items work against guards.
      The base game decides how you draw Items, what they do, and how many you may hold. If an Objective takes you past that limit, discard a card.
    alerts: >-
      An Alert card is drawn at the start of each turn, and on activating any room but the storage room.
      Our ruling is that calling the helicopter and placing the token are activations, and that no other action draws a card.
      The top numbers add up to the alert level. {when} The cards are then shuffled, and the level goes back to zero.
    difficulty: >-
      A guard comes at alert level six on easy, five on normal, and four on expert.
      On dynamic, the last Alert card's middle number sets that level.
    guards: >-
      {when} He goes to the last card's room. If a guard or an agent is there, he tries the card beneath, and so on, and then new cards.
      He never moves or starts a fight, and stays until he is beaten. If a fifth guard must come, you both lose.
    fights: >-
      Entering a guard's room starts a fight: your Interaction card, with any combat items, against a guard weapon. The base game decides which card wins.
      If you win, he is removed. If you tie, you evade.
      If you lose, you evade and discard an item at random, or are wounded if you have none.
    weapons: >-
      A guard always attacks, with one of the three guard weapons, drawn at random once you have picked your card.
      You need not show it, but you may not lie about the result. It is set aside face down, and when all three are used, they are shuffled.
    evading: >-
      You evade when you tie or lose against a guard: you leave his room, and he stays.
      The base game decides where you may go. Just tell me the room.
    wounds: >-
      You are wounded if you lose to a guard and have no item to discard. Lay your pawn on its side.
      The base game decides what a wound costs you, and how you recover.
    objective_cards: >-
      A new guard carries an Objective card, face down, if none is on the boards. Once he is beaten,
      either agent may spend an action there to look at it, then keep it or leave it face down. The VIP file is played at once.
    pile: >-
      The Objective pile starts with a Floppy, a Microfilm, the VIP file and two State Secrets, one of them at the bottom.
      Used Floppies and Microfilms are its discards, which are shuffled when it runs out. With none left, a guard comes empty-handed.
    escort: >-
      The VIP moves one room at a time. For your action, you both go to an empty room next door, with no separate move.
      Our ruling is that an empty room has no guard and no other agent. Either of you may escort him.
    setup: >-
      The Loyalty cards stay in the box. So do the Bombs, the Briefcases, the Code Breakers, the Night Vision Goggles, one Contraband, one State Secrets,
      and any Item marked with a three and an exclamation mark. Five cards make the Objective pile, and the other Floppy, Microfilm and State Secrets go in the Items.
      The three guard weapons and the Alert cards are shuffled, face down. Nobody draws an Item.
  guard_comes:
    fixed: "A guard comes at alert level {threshold}."
    dynamic: A guard comes when the alert level reaches the last card's threshold.
  idle_rooms:
    some: "These rooms have no function in this mission: {rooms:name}."
    none: Every room has a function.

  handed_over: "{player} takes over from {was}."
  ask:
    hand_over: "{player} takes over from {was}. Is that right?"
    caught: The card stays drawn. If a guard is gone from the board, tell me which. Otherwise, is the mission lost?
    turn_over: "Has {player} finished, and is that {rival}'s card?"
    story: "To hear how to play, say: rules. To set up the board, say: ready. If it is set up already, say: skip."
    remove: >-
      Put away all the Loyalty cards. From the red-backed Items, put away both Bombs, both Briefcases,
      both Code Breakers, both Night Vision Goggles, one Contraband, one State Secrets,
      and anything else marked with a three and an exclamation mark. There is no Briefcase set-up. Ready?
    objective_pile: >-
      Shuffle one grey Floppy, one Microfilm, the VIP file and one State Secrets, taken at random.
      Slide a second State Secrets underneath. That is the Objective pile: keep it apart from the Items. Ready?
    item_deck: >-
      Shuffle the last State Secrets, the other grey Floppy and the other Microfilm into the Items.
      Nobody draws an Item. Ready?
    weapons: Shuffle the three guard weapons, dark grey and marked two. Lay them face down. Keep the guard pawns and the scoring discs at hand. Ready?
    alerts: "Shuffle the Alert cards, striped yellow and black, and lay them face down. You will read each one out to me. {difficulty} Ready?"
    virtual_alerts: "Leave the Alert cards in the box. I draw from a deck of my own, not the publisher's. {difficulty} Ready?"
    easy: A guard comes at alert level six.
    normal: A guard comes at alert level five.
    expert: A guard comes at alert level four.
    dynamic: A guard comes when the alert level reaches the last card's threshold.
    hideouts: >-
      {idle}
      {first} hides {first_room:where}, and plays first. {second} hides {second_room:where}.
      Put your pawns there. By tradition, the last to have worn a turtleneck picks instead.
      If that is {second}, say, for example: {second} takes {first_room:name}. Ready to begin?
    first_alert_card: Draw an Alert card, and leave it face up. Say its top number, then its room.
    first_dynamic_card: Draw an Alert card, and leave it face up. Say its top number, its middle number, then its room.
    alert_card: ["Draw an Alert card, and read it out.", "Draw an Alert card."]
    dynamic_card: ["Draw an Alert card, and read it out.", "Draw an Alert card."]
    further_card: Those rooms are all occupied. Draw another Alert card.
    card_room_free: Is the last card's room free of guards and agents?
    lower_card_room_free: "Now the {place:nth} card from the top. Is its room free of guards and agents?"
    load: "Does the guard {room:where} carry an Objective?"
    move_guard: "Shall I move the guard who is {origin:where} to {room:name}?"
    room_free: Is that room free of guards?
    which_guard: "Which guard: {rooms:where:or}?"
    fight: Did you win, tie or lose the fight?
    evade: Which room do you evade to?
    meeting: "{player}, which room are you in after the interaction?"
    vip: Look at the Objective. Is it the VIP file?
    carrier: Was the Objective with the guard who is gone?
    agent_inside: "Is {player} {room:where}?"
    guard_inside: "Is a guard {room:where}?"
    objective_inside: "Is the Objective {room:where}?"
    vip_inside: "Is the VIP {room:where}?"
    fifth_guard: That brings a fifth guard, and you both lose. Is that right?
    seven_points: "That takes {player} to seven points, and ends the mission. Is that right?"
    third_delivery: That is the third delivery, and ends the mission. Is that right?
    correction: "{claim}. Is that right?"
    guard_gone: "I have a guard {room:where}. Has {player} got rid of him?"
    leaving: "The mission needs two agents. Shall I end it, rather than wait for {player}?"
  not_understood:
    name: One name, please.
    alert_card: "Say the card's number, then its room. If I do not know the room, say: another room."
    fight: "Win, tie or lose?"
    room: "Which room? You can say: another room."
  help:
    name: "Say one name. Or say: cancel."
    number: Say a number.
    ready: "Say ready for the next step, repeat to hear this one again, or skip."
    alert_card: >-
      Say the card's number, then its room, as in: two, radio.
      At dynamic difficulty, say the middle number too: two, five, radio.
    fight: "Tell me how the fight went: I win, it's a tie, or I lose."
    room: "Name a room, such as {room:name}. Or say: another room."
    mission:
      - "You can say: I move to {room:name} and activate it. Or: end of turn. Or: status. For more, ask again."
      - "You can say: I take the objective. Or: I escort the VIP to {room:name}. Or: how do I score? For more, ask again."
      - "You can say: I start decoding. Or: I send the data. Or: I deliver the documents. For more, ask again."
      - "You can ask: what can I do here? Or: what do the objectives still need? Or: game master, explain the guards. For more, ask again."
      - "To correct me, say game master, then what is so: {player} is {room:where}. Or: the alert level is two. Or: undo. For more, ask again."
      - "For a room that I do not know, say: another room. Once you are in it, you can say: game master, call this room the kitchen."
  guess:
    hand_over: "A change of agent? For {player}?"
    skip: Shall I skip the set-up?
    pick_hideout: "Does {player} play first? From {room:name}?"
    alert_card: "Is the card a {value}, with {room:name}? And a threshold of {threshold}?"
    sequence: "{steps}"
    move: "Are you moving to {room:name}? Are you moving to {spot:spot}?"
    stay: Are you staying there?
    activate: Are you activating the room?
    call_helicopter: Are you calling the helicopter?
    jam: Are you placing the jamming token?
    take_objective: Are you taking the Objective?
    look_at_objective: Are you looking at the Objective?
    leave_objective: Are you leaving the Objective?
    escort: "Are you escorting the VIP? To {room:name}?"
    decode: Are you starting to decode?
    send_data: Are you sending the data?
    deliver: Are you delivering the documents?
    end_turn: Is your turn over?
    locate: "Shall I correct the pawn? Is it {room:where}?"
    locate_vip: "Is the VIP {room:where}?"
    locate_objective: "Is the Objective {room:where}?"
    move_guard: "Shall I move the guard? To {room:name}?"
    set_piece: Shall I put that piece right?
    set_agent: "Shall I correct what {player} is doing?"
    set_score: "Shall I set the score to {number:points}? For {player}?"
    set_count: "Shall I set that count to {number}?"
    last_card: "Shall I correct the last card? To a {value}? With {room:name}?"
    add_guard: "Shall I add a guard {room:where}?"
    remove_guard: "Shall I remove the guard {room:where}?"
    status: Shall I describe the board?
    where_agents: Shall I say where the agents are?
    where_guards: Shall I say where the guards are?
    where_objective: Shall I say where the Objective is?
    room_contents: Shall I say what is in that room?
    alert_level: Shall I give the alert level?
    whose_turn: Shall I say whose turn it is?
    how_to_score: Shall I explain how to score?
    still_needed: Shall I say what the objectives still need?
    options_here: Shall I say what you can do here?
    explain: Shall I explain that rule?
  example:
    move: I move to {room:name}
    activate: I activate {room:name}
    call_helicopter: I call the helicopter
    jam: I place the jamming token
    take_objective: I take the objective
    escort: I escort the VIP to {room:name}
    decode: I start decoding
    send_data: I send the data
    deliver: I deliver the documents
    end_turn: end of turn
    name_room: game master, call this room the kitchen
    options_here: what can I do here
    still_needed: what do the objectives still need
  refused:
    no_function: "{room:name} has no function in this mission."
    no_function_there: That room has no function in this mission.
    threshold_needed: "I need the card's top number and its middle number, as in: two, five, radio."
    value_needed: I need the card's number too. Say the number, then the room.
    no_vip: "No VIP yet: the VIP file is among the Objectives that guards carry."
    vip_gone: The VIP has already been brought to safety.
    vip_already_found: The VIP file has already left the game.
    vip_elsewhere: "The VIP is {room:where}: go there first."
    vip_already_there: "The VIP is already {room:where}."
    escort_into_guard: "A guard is {room:where}. The VIP only enters empty rooms."
    escort_into_agent: "{player} is {room:where}. The VIP only enters empty rooms."
    not_in_hideout: "That can only be done in your hideout, {room:name}."
    already_decoding: You are already decoding.
    not_jammed: "The signal is still jammed: activate the jamming room first."
    no_helicopter: "No helicopter yet: activate the radio room first."
    not_on_helipad: "{player} is {room:where}: go to the helipad first."
    not_on_helipad_there: Documents can only be delivered on the helipad.
    no_objective: No Objective is on the boards.
    objective_guarded: "The guard {room:where} has the Objective: beat him first."
    objective_elsewhere: "The Objective is {room:where}: go there first."
    guard_is_there: "A guard is {room:where}. Name another room."
    not_a_hideout: The hideouts are the telex room and the tunnel.
    own_deck: I draw the cards myself, so none was misheard.
    card_stands: I cannot change that card. Tell me the alert level, or where the guard is.
    too_high: That count cannot be so high.
    no_guard: No guard is on the boards.
    which_guard: There are several guards. Name the room.
    no_guard_there: "I have no guard {room:where}."
    no_new_guard: No guard has just been placed there.
    four_guards: There are already four guards.
    room_is_occupied: "Someone is already {room:where}."
    must_evade: You must leave this room.
    room_has_name: "This room is {room:name}. For a new one, say, for example: game master, add a room called the gym."
    room_exists: "That sounds like {room:name}, which I already know. Choose another name."
    bad_room_name: I cannot use that name for a room. Choose a short one, and no player's.
    too_many_rooms: "I can only learn {most} rooms in a mission."
    two_agents: "The mission takes only two agents. To swap, say: game master, {name} replaces {player}."
  undone:
    hand_over: "Undone: the change of agent."
    briefing: "Undone: the last step."
    move: "Undone: the move. {agent} is {here:where}."
    escort: "Undone: the escort. {agent} is {here:where}."
    evade: "Undone: the evasion. {agent} is {here:where}."
    sequence: "Undone: the whole sentence. {agent} is {here:where}."
    activate: "Undone: the activation."
    call_helicopter: "Undone: the call for the helicopter."
    jam: "Undone: the jamming token."
    take_objective: "Undone: taking the Objective."
    look_at_objective: "Undone: looking at the Objective."
    leave_objective: "Undone: leaving the Objective."
    vip_found: "Undone: the VIP file."
    decode: "Undone: the decoding."
    send_data: "Undone: sending the data."
    deliver: "Undone: the delivery."
    end_turn: "Undone: the end of the turn. {agent} is still playing."
    alert_card: "Undone: the Alert card."
    fight: "Undone: the result of the fight."
    answer: "Undone: the last answer."
    name_room: "Undone: the room's name."
    add_room: "Undone: the new room."
    other: "Undone: the correction."
    with_pieces: "{step} On the board: {pieces}."
  piece:
    guard_off: "remove the guard {room:where}"
    guard_on: "put a guard {room:where}"
    objective_off: put the Objective back on its pile
    objective_on: "put the Objective {room:where}"
    objective_in_hand: take the Objective back in hand
    vip_off: remove the VIP
    vip_on: "put the VIP {room:where}"
    helicopter_off: remove the helicopter
    helicopter_on: put the helicopter on the helipad
    token_off: remove the jamming token
    token_on: put the jamming token in place
    pawn: "put {player}'s pawn back {room:where}"
    discs: "set {player} to {total:points}"

  # For screens.
  headline: "{player}'s turn. Alert level {level}. Guards: {guards} of 4."
  mark:
    agent: "{player}"
    guard: a guard
    objective: an Objective
    vip: the VIP
    helicopter: the helicopter
    token: the jamming token
  button:
    hand_over: Give my pawn to someone
    take_over: Take over from
    skip: Skip the set-up
    pick_hideout: I wore the turtleneck, and hide in
    move: Move to
    activate: Activate this room
    escort: Escort the VIP to
    take_objective: Take the Objective
    leave_objective: Leave the Objective
    decode: Start decoding
    send_data: Send the data
    deliver: Deliver the documents
    end_turn: End of turn
    alert_card: Alert card
    fight: Result
    room: Room
    locate: Correct where I am
    occupied: The new guard's room is occupied
    pile_empty: The Objective pile is empty
    locate_vip: Correct where the VIP is
    locate_other: "Correct where {player} is"
    locate_objective: Correct where the Objective is
    move_guard: Move a guard
    set_piece: Put a piece on or off the boards
    set_agent: Correct the turn or a decoding
    set_score: Correct a score
    set_count: Correct a count
    name_room: Name the room that is being played in
    add_room: Name another room
    last_card: Correct the last Alert card
    add_guard: Add a guard
    remove_guard: Remove a guard
    explain: Explain a rule
    status: Status
    options_here: What can I do here?
    still_needed: What the objectives need
    how_to_score: How to score
  option:
    win: I win
    tie: A tie
    lose: I lose
    token_on: The token is in place
    token_off: No token
    helicopter_on: The helicopter has landed
    helicopter_off: No helicopter
    objective_off: No Objective
    objective_lying: No guard carries the Objective
    vip_off: The VIP has yet to be found
    vip_safe: The VIP is already safe
    playing: is to play
    decoding: is decoding
    idle: is not decoding
    alert: Alert level
    deliveries: Deliveries
    pile: The Objective pile
    actions: Actions
    alerts: Alert cards
    guards: Guards
    fights: Fights
    goal: The goal
    moving: Moving
    rooms: Rooms
    hideout: Hideouts
    items: Items
    weapons: Guard weapons
    evading: Evading
    wounds: Wounds
    vip: The VIP
    escort: Escorting
    codes: The codes
    data: The data
    documents: The documents
    setup: The set-up
    objective_cards: Objective cards
    meetings: Meetings
    ending: The ending
    difficulty: Difficulty
  field:
    value: Top number
    threshold: Middle number
    origin: From
    player: Agent
    doing: What is so
    gauge: Count
    number: Number
    room: Room
  missing:
    value: What is the card's number?
    room: Which room?

brief:
  alert_drawn:
    calm: "{card} Alert level {level}."
    uneasy: "{card} Alert level {level}."
    tense: "{card} Alert level {level}!"
  guard_arrived: "A guard, {room:where}! Place his pawn. {load} {count}"
  guard_load:
    objective: Give him an Objective.
    nothing: No Objective.
  fight_started: A guard! Fight him.
  fought:
    win: You win. Remove him.
    tie: A tie. Evade.
    lose: You lose. Evade, and lose an item or be wounded.
  met: "{player} is here too! Interact."
  objective_dropped: His Objective stays here.
  objective_taken: Objective taken.
  decoding_started: Decoding. Discard the Microfilm.
  activated:
    helicopter: Put the helicopter on the helipad.
    jammed: Put the jamming token down.
  scored:
    vip: "VIP safe: remove him. {player} has {total:points}."
    codes: "Codes broken. {player} has {total:points}."
    data: "Data sent: discard the Floppy, remove the token. {player} has {total:points}."
    documents: "Delivered: remove the card and the helicopter. {player} has {total:points}."
