# More names for things. They are read in a text, but Vosk does not listen for them.

lists:
  room:
    radio: [salle des communications, salle des transmissions]
    helipad: [hélipad, piste d'hélicoptère, piste d'atterrissage, toit, hélistation]
    jamming: [salle du brouilleur]
    storage: [stock, entrepôt, débarras, remise]
    security_hq: [pc sécurité, poste de sécurité, qg sécurité, q g]
    ballroom: [salle de danse, salle des fêtes]
    central_lock: [verrou central, verrouillage centralisé, verrous]
    computer: [ordi, ordinateurs, ordis, salle info, salle des serveurs, informatique]
    circuit_breaker: [disjoncteurs, tableau électrique, local électrique, fusibles]
    tunnel: [souterrain]
    other: [pièce d'à côté, salle d'à côté, couloir]
