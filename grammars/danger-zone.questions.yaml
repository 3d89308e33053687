# What Danger Zone adds to questions.yaml, which explains each key.

slots:
  difficulty: difficulty
  hideout: hideout
  alerts: alerts
  room: room
  origin: room
  spot: spot
  fact: fact
  doing: doing
  gauge: gauge
  value: 0-9
  threshold: 1-12
  result: result
  objective: objective
  topic: topic

asked_as: {room: room, value: number, threshold: number}
completed: [pick_hideout, move, activate, escort, alert_card, room]
answers: [skip, alert_card, card_room, fight, room, stay]
synonyms:
  [[explain, how_to_score], [room, move], [room, locate], [card_room, alert_card], ["yes", vip_found], ["no", occupied]]
queries:
  [status, where_agents, where_guards, where_objective, room_contents, alert_level, whose_turn,
   how_to_score, options_here, still_needed, explain]
interjections: [options_here, still_needed, explain]
statements:
  [fight, move, activate, call_helicopter, jam, take_objective, look_at_objective, leave_objective,
   escort, decode, send_data, deliver, end_turn, stay, locate, occupied, vip_found,
   locate_vip, locate_objective, set_piece, set_agent, set_score, set_count, last_card]
free_talk: [mission]

danger-zone:
  always:
    [status, where_agents, where_guards, where_objective, room_contents, alert_level, whose_turn,
     how_to_score, scores, options_here, still_needed, explain, join, leave, rename, hand_over]
  # These can follow one another in a sentence.
  chained:
    [move, activate, call_helicopter, jam, take_objective, look_at_objective, leave_objective,
     escort, decode, send_data, deliver, end_turn, stay]
  mission:
    [undo, move, activate, call_helicopter, jam, take_objective, look_at_objective,
     leave_objective, vip_found, escort, decode, send_data, deliver, end_turn, stay, locate, locate_vip,
     occupied, remove_guard, add_guard, move_guard, locate_objective, pile_empty, set_piece, set_agent,
     set_score, set_count, last_card, name_room, add_room, alert_card]
  ready: [ready, skip, pick_hideout, add_room]
  yes_no: [vip_found, occupied]
  alert_card:
    [alert_card, card_room, locate, locate_vip, remove_guard, add_guard, move_guard, locate_objective,
     pile_empty, set_piece, set_agent, set_score, set_count, last_card, name_room, add_room,
     move, activate, call_helicopter, jam, take_objective, look_at_objective, leave_objective,
     escort, decode, send_data, deliver, end_turn, stay]
  fight: [fight, locate, remove_guard, move_guard, locate_objective, set_count, last_card]
  room: [room, stay, move, locate, locate_objective, set_count, last_card, name_room, add_room]

setup:
  slots: [difficulty, hideout, alerts]
  chained: [difficulty, hideout, set_alerts]
  answers: [difficulty, hideout]
  difficulty: [difficulty, default]
  hideout: [hideout, default]
