lines:
  objective_dropped: His Objective stays here, face down. Taking it is an action.
  objective_seen: Do you take the Objective, or leave it?
  ask:
    story: Ready to set up the board? If it is set up already, skip this.
    hideouts: >-
      {idle}
      {first} hides {first_room:where}, and plays first. {second} hides {second_room:where}.
      Put your pawns there. By tradition, the last to have worn a turtleneck may pick instead. Ready to begin?
    first_alert_card: Draw an Alert card, and leave it face up. What are its top number and its room?
    first_dynamic_card: Draw an Alert card, and leave it face up. What are its top number, its middle number and its room?
    alert_card: Draw an Alert card. What is on it?
    dynamic_card: Draw an Alert card. What is on it?
    further_card: Every room drawn is occupied. Draw one more Alert card. What is on it?
    leaving: "The mission needs two agents. End it, rather than wait for {player}?"
  shown:
    goal: "First to {points:points}"
    briefing: "Set-up, step {step} of {steps}"
    turn: "{player}'s turn"
    fighting: "{player} fights a guard"
    evading: "{player} must evade"
    meeting: "The agents meet {room:where}"
    over: The mission is over
    guard_coming: A guard is coming!
    alert: Alert level
    dynamic_alert: Alert / last threshold
    guards: Guards
    deliveries: Deliveries
    agent: "{player}"
    guard: Guard
    objective: Objective
    vip: VIP
    helicopter: Helicopter
    token: Jamming token
    hideout: "Hideout: {room:name:bare}"
    decoding: Decoding
    goal_vip: "VIP · {points:points}"
    goal_codes: "Codes · {points:points}"
    goal_data: "Data · {points:points}"
    goal_documents: "Documents · {points:points}"
    needs_vip_file: Find his file among the guards' Objectives
    needs_reach_vip: "Escort him from {room:name} to your hideout"
    needs_escort: "Escort him from {room:name} to your hideout"
    needs_vip_gone: Already safe
    needs_microfilm: Decode a Microfilm in your hideout
    needs_decoding: "Decoding: {players}. Stay hidden until your next turn"
    needs_token: Activate the jamming room, then take a Floppy to your hideout
    needs_floppy: "Token in place: take a Floppy to your hideout"
    needs_helicopter: Activate the radio room, then take State Secrets to the helipad
    needs_secrets: "Helicopter waiting: take State Secrets to the helipad"
