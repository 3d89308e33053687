rules:
  room: "[the] {room}"
  in: (in|at|on)
  to: (to|into)
  where: (where is|where's)

lists:
  spot:  # a room, by what is in it
    my_hideout: [my hideout]
    hideout: [the hideout]
    their_hideout: [your hideout, his hideout, her hideout]
    guard: [the guard, the guard's room]
    vip: [the vip, the v i p]
    objective: [the objective]
    agent: [your room]
    here: [this room]
  fact:
    token_on: ["the [jamming] token is in place"]
    token_off: ["the [jamming] token is not in place", "remove the [jamming] token"]
    helicopter_on: [the helicopter is on the helipad]
    helicopter_off: [the helicopter is not on the helipad, remove the helicopter]
    objective_off: [no objective is on the board, remove the objective]
    objective_lying: [the objective is on the floor]
    vip_off: ["the (vip|v i p) has not been found", "remove the (vip|v i p)"]
    vip_safe: ["the (vip|v i p) is safe"]
  doing:
    playing: [is to play]
    decoding: [is decoding]
    idle: [is not decoding]
  gauge:
    alert: [alert level]
    deliveries: [number of deliveries]
    pile: [number of objectives]
  result:
    win: [i win, i won, i've won, we win, win, won, victory, i beat him, i beat the guard]
    tie: [it's a tie, it is a tie, a tie, tie, we tie, it's a draw, a draw, draw]
    lose: [i lose, i lost, i've lost, lose, lost, defeat, the guard wins, the guard won]
  objective:
    vip: [vip, v i p]
    codes: [codes, microfilm]
    data: [data, floppy]
    documents: [documents, state secrets]
  topic:
    fights: [fights]
    guards: [guards]
    alerts: [alert cards]
    objective_cards: [objective cards]
    actions: [actions]
    meetings: [meetings]
    ending: [ending]
    difficulty: [difficulty]
    goal: [goal]
    moving: [moves]
    rooms: [rooms]
    hideout: [hideouts]
    items: [items]
    weapons: [weapons]
    evading: [evading]
    wounds: [wounds]
    pile: [objective pile]
    escort: [escort]
    setup: [set up]
    vip: [vip, v i p]
    codes: [codes]
    data: [data]
    documents: [documents]

# These open a command, but also much else: in free talk they get no "Where to?"
common_openings: ["(i go|i'm going) (to|into) [the]"]

intents:
  ready:
    say: [next, next step, done, got it, okay, "yes"]
  skip:
    say: ["skip [it|this|that|the setup|the set up|the briefing]"]
  pick_hideout:
    say: ["{player} (takes|picks|chooses) <room>", "{player} (starts|plays first)", "i take <room>"]
  move:
    say: ["(i move|i go|i'm moving|i'm going) <to> <room>", i enter <room>, "i (move|go|go back) to {spot}", "i go to {spot} of {player}", "i attack {spot}", "i attack the guard <in> <room>"]
    everyday: ["(move|go) to <room>"]
    then: ["(move|go) <to> <room>"]
  activate:
    say: [i activate <room>, "i activate (it|the room|this room)"]
    everyday: [activate <room>]
    then: ["activate (it|the room)"]
  call_helicopter:
    say: [i call the helicopter]
    then: [call the helicopter]
  jam:
    say: ["i place the [jamming] token", i stop the jamming]
    then: ["place the [jamming] token"]
  take_objective:
    say: ["i (take|keep|pick up) the objective"]
    everyday: ["i (take|keep) it"]
    then: ["(take|pick up) the objective"]
  look_at_objective:
    say: [i look at the objective]
    then: [look at the objective]
  leave_objective:
    say: [i leave the objective, i put the objective back]
    everyday: [i leave it]
    then: [leave the objective]
  vip_found:
    say: ["(it's|it is) the (vip|v i p) [file]", "i found the (vip|v i p) [file]"]
  escort:
    say: ["i (escort|take|bring) the (vip|v i p) <to> (<room>|my hideout)"]
    then: ["escort the (vip|v i p) <to> (<room>|my hideout)"]
  decode:
    say: ["i start decoding [the microfilm]", i decode the microfilm]
    then: [start decoding]
  send_data:
    say: [i send the data]
    then: [send the data]
  deliver:
    say: ["i deliver the (documents|state secrets)"]
    then: [deliver the documents]
  end_turn:
    say: ["end of [my] turn", i end my turn, my turn is over, i pass my turn]
    everyday: [end turn, next turn, i'm done, i pass]
    then: [end my turn]

  alert_card:
    say: ["{value} [{threshold}] <room>", "value {value} [threshold {threshold}] <room>"]
  card_room:
    say: ["<room>"]
  fight:
    say: ["{result}"]
  room:
    say: ["[to|in|on|at] <room>", "i (evade|escape|run|retreat) to <room>", "(i'm|i am|i end up) <in> <room>", "[to] {spot}"]
  stay:
    say: ["i stay [here|there]", "{player} stays"]
    everyday: [same room, here]

  locate:
    say: ["{player} is <in> <room>", "{player} is in {spot}"]
    everyday: ["(i am|i'm) <in> <room>", "i am in {spot}"]
  locate_vip:
    say: ["the (vip|v i p) is <in> <room>"]
    everyday: ["the (vip|v i p) is in {spot}"]
  occupied:
    say: ["(that|this|the) room is (occupied|taken)", "<room> is occupied"]
  remove_guard:
    say: ["remove the guard (from|in|at|on) <room>"]
    everyday: ["(there is|there's) no guard <in> <room>"]
  add_guard:
    say: ["add a guard (to|in|at|on) <room>"]
    everyday: ["(there is|there's) a guard <in> <room>"]
  move_guard:
    say: [move the guard to <room>, "move the guard from [the] {origin} to <room>"]
    everyday: [the guard is <in> <room>, "the guard is in {spot}"]
  locate_objective:
    say: [the objective is <in> <room>]
    everyday: ["the objective is in {spot}"]
  set_piece:
    everyday: ["{fact}"]
  set_agent:
    everyday: ["{player} {doing}"]
  set_score:
    everyday: ["({player} has|I have) {number} (point|points)"]
  set_count:
    everyday: ["the {gauge} is {number}"]
  last_card:
    everyday: ["the last card was {value} [{threshold}] <room>", "the last card was a {value}", the last card was <room>]
  pile_empty:
    say: ["the [objective] pile is empty"]

  status:
    say: ["[mission] status", status report]
    everyday: ["(what is|what's) the situation", describe the board]
  where_agents:
    say: [where are the agents, where is everybody, "<where> {player}"]
    everyday: [where are we, where am i]
  where_guards:
    say: [where are the guards, how many guards are there]
    everyday: ["[the] guards", how many guards]
  where_objective:
    say: ["<where> the (objective|vip|v i p|helicopter)"]
  room_contents:
    say: ["(what is|what's|who is|who's) <in> <room>"]
    everyday: [describe <room>, "(what is|what's) here"]
  alert_level:
    say: ["[what is the|what's the] alert level", how close (is|are we to) the next guard]
  whose_turn:
    say: [whose turn is it]
    everyday: [whose turn]
  how_to_score:
    say: ["how do (i|we) win", what do i have to do to win, "how (do i|do we|to) score [[with] the {objective}]", what are the objectives]
    everyday: ["[the] objectives"]
  hand_over:
    everyday: ["someone (replaces|takes over from) {player}"]
  still_needed:
    say: [what do the objectives still need]
    everyday: ["what is needed for the {objective}", "what does {player} still need [for the {objective}]"]
  options_here:
    say: [what can i do (here|on my turn)]
    everyday: ["what can {player} do"]
  explain:
    everyday: ["explain [the] {topic}"]
