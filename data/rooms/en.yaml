# The rooms that the mission names. The real board has more: docs/files.md says how to add them.

where: in {name}  # for a room that has no `where` of its own

rooms:
  telex:
    name: the telex room
    aliases: [telex]
    atmosphere:
      - A machine clatters out a message, and he stops to read it.
      - Paper tape rustles under his boots.
      - He lays a hand on the keys. They are still warm.
  tunnel:
    name: the tunnel
    atmosphere:
      - A torch beam slides along the wet bricks.
      - Water drips, and then, between the drips, footsteps.
      - His cough comes back three times out of the dark.
  radio:
    name: the radio room
    aliases: [radio]
    atmosphere:
      - Static hisses as he turns the dial.
      - The valves glow orange on his buttons.
      - He lifts one earpiece, and frowns at the silence.
  helipad:
    name: the helipad
    aliases: [heliport, helicopter pad, landing pad]
    where: on the helipad
    atmosphere:
      - The wind tugs at his coat as he scans the sky.
      - A long shadow crosses the landing lights.
      - His cigarette flares at the edge of the roof.
  jamming:
    name: the jamming room
    aliases: [jamming, jammer]
    atmosphere:
      - The aerials hum so hard that his teeth ache.
      - He taps a trembling needle, twice.
      - Green waves ripple across his face.
  storage:
    name: the storage room
    aliases: [storage, store room, stock room]
    activation: quiet
    atmosphere:
      - He counts the crates, then counts them again.
      - A bare bulb swings, and the shelves lean in.
      - A tin rolls across the floor, and stops at his boot.
  security_hq:
    name: security headquarters
    aliases: [security, headquarters, security h q, security office]
    where: at security headquarters
    activation: none
    atmosphere:
      - A chair creaks before a wall of grey screens.
      - He puts down his coffee, and winds the tape back.
      - One more key is lifted from its hook.
  ballroom:
    name: the ballroom
    activation: none
    atmosphere:
      - The chandeliers shiver as the doors swing shut.
      - His heels click across the empty dance floor.
      - Twenty mirrors, and a uniform in every one.
  central_lock:
    name: central locking
    aliases: [central lock, central locking room, lock room]
    where: at central locking
    activation: none
    atmosphere:
      - One by one, he tries the bolts.
      - A ring of keys jingles, then goes quiet.
      - Steel slides on steel, deep in the wall.
  computer:
    name: the computer room
    aliases: [computer]
    activation: none
    atmosphere:
      - The tape reels stop, as if they had seen him too.
      - Rows of little lights blink on his visor.
      - He picks up a punched card that should not be there.
  circuit_breaker:
    name: the circuit breaker
    aliases: [breaker, breaker room, circuit breaker room, fuse box]
    where: at the circuit breaker
    activation: none
    atmosphere:
      - The lights dip, and when they come back, there he is.
      - He sniffs the air. Hot copper.
      - A blue spark shows a hand on the big lever.
  # Stands for every room that is not listed. Added rooms borrow its atmosphere.
  other:
    name: another room
    aliases: [other room, somewhere else, elsewhere]
    atmosphere:
      - A door opens, and does not close.
      - Slow footsteps cross the floor, and stop.
      - A torch clicks on.
