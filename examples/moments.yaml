# The moments at which each game listens: a question's `expect`, then its `also` if it has one.
# Either word may be the context of a group of examples.

agent-trouble:
  [talk, talk failed_vote, yes_no read_back,
   yes_no, yes_no vote, yes_no final_guess, yes_no suspects_named, yes_no too_few,
   yes_no practice_offer, player, player suspect, player true_spy, player true_spies, location,
   location true_location, ready, ready lobby, ready lesson, ready first_deal, ready debate,
   name, number]
danger-zone: [mission, yes_no, yes_no mission, ready, alert_card, fight, room, player, name, number]
setup:
  [idle, name, letters, again, yes_no, yes_no again, yes_no chained, game chained, deal chained,
   number chained, player chained, ready chained, difficulty chained, hideout chained]
