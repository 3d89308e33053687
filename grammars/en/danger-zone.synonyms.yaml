# More names for things. They are read in a text, but Vosk does not listen for them.

lists:
  room:
    radio: [comms, comms room, communications room]
    helipad: [helicopter, chopper, heli pad, chopper pad, pad, roof, rooftop, landing zone, helideck]
    jamming: [jammer room, jam room]
    storage: [storeroom, stockroom, stores, store, supply room, warehouse]
    security_hq: [hq, h q, security hq, security room, security centre, security center]
    ballroom: [ball room, dance hall, dance floor]
    central_lock: [locking, locking room, locks, central locks]
    computer: [computers, server room, computer lab, mainframe]
    circuit_breaker: [breakers, circuit breakers, fuses, electrical room, circuit room]
    tunnel: [tunnels]
    telex: [telex machine]
    other: [different room, next room, corridor, hallway, unlisted room]
