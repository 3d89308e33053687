lists:
  game:
    agent-trouble: [agent trouble, agents troubles, le premier]
    danger-zone: [danger zone, la mission, le deuxième, le second]
  difficulty: {easy: [facile], normal: [normal, normale], expert: [expert], dynamic: [dynamique]}
  hideout: {telex: ["[le|la salle] télex"], tunnel: ["[le] tunnel"]}
  letter:
    a: [a, ah, alpha]
    b: [b, bé, bravo]
    c: [c, cé, c'est, charlie]
    d: [d, dé, des, delta]
    e: [e, euh, écho]
    f: [f, effe, foxtrot]
    g: [g, gé, j'ai, golf]
    h: [h, hache, hôtel]
    i: [i, india]
    j: [j, ji, juliette]
    k: [k, ka, cas, kilo]
    l: [l, elle, aile, lima]
    m: [m, aime, mike]
    n: [n, haine, novembre]
    o: [o, oh, eau, oscar]
    p: [p, pé, papa]
    q: [q, québec]
    r: [r, air, roméo]
    s: [s, esse, sierra]
    t: [t, thé, tango]
    u: [u, eu, uniforme]
    v: [v, vé, victor]
    w: [w, double vé, whisky]
    x: [x, ixe]
    y: [y, i grec, yankee]
    z: [z, zède, zoulou]

before_name: [je m'appelle, moi c'est, mon nom c'est, mon nom est, c'est, je suis, moi, et, ensuite, puis]
# An answer that holds one of these is table talk, not a name.
not_names: >
  je tu il elle on nous vous ils est sont un une les des et ou mais pas ne que qui quoi comment
  oui ouais ok oh ah euh hein attends toi moi ça c'est j'ai bon alors merci voilà à pour
code_names: [Faucon, Cobra, Panthère, Tango, Phénix, Scorpion, Jaguar, Domino, Mistral, Tornade]

prompts:
  game: ["Danger Zone.", "Agent Trouble."]
  name: ["Épeler.", "Nom de code.", "Non.", "C'est tout le monde.", "Je m'appelle Marie."]
  letters: ["Terminé.", "M, A, R, I, E."]
  number: ["Comme d'habitude.", "Un.", "Quatre.", "Cinq.", "Six.", "Sept.", "Huit.", "Neuf.", "Dix.", "Vingt.",
    "Une manche.", "Trois manches.", "Douze minutes.", "Quinze minutes.", "Deux."]
  player: ["Au hasard."]
  difficulty: ["Facile.", "Normal.", "Expert.", "Dynamique."]
  hideout: ["Le télex.", "Le tunnel."]
  idle: ["Maître du jeu, on joue."]

intents:
  lets_play:
    everyday: [on joue, jouons, on veut jouer, on fait une partie, nouvelle partie]
  difficulty:
    say: ["{difficulty}"]
  hideout:
    say: ["[dans|au] {hideout}"]
  game:
    say: ["[on joue à|jouons à|à] {game}"]
  number:
    say: ["[on fait|on joue|disons|juste] {number} [seule] [manche|manches|minute|minutes]"]
  default:
    say: [par défaut, comme d'habitude, passe, au hasard, peu importe, n'importe qui, choisis]
  everyone:
    say:
      - (c'est tout|c'est tout le monde|tout le monde est là|on est au complet|c'est complet)
      - (terminé|fini|c'est fini|personne|plus personne)
  spell:
    say: [épeler, j'épelle, je vais l'épeler]
  code_name:
    say: ["[un] nom de code"]
  start_over:
    say: ["[on] recommence"]
