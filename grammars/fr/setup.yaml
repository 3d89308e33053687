lists:
  setting:  # what the table can ask to be asked about
    game: [le jeu]
    players: [les joueurs, les noms]
    deal: [les cartes]
    first: [qui commence]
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
# The other phrases that come with names, by what they do.
name_markers:
  plain:
    - (euh|heu|ah|oh|ok|bon|bah|alors|donc|salut|bonjour|oui|ouais|merci|voilà|ici|aussi|juste|en fait|s'il te plaît|s'il vous plaît)
    - (il y a|y a|on a|nous avons|on est|nous sommes|nous c'est|ce sera|voici|lui c'est|elle c'est|c'est moi|les joueurs sont)
    - (après|après c'est|d'abord|enfin|en premier|en dernier|à côté c'est|le suivant c'est)
    - (ajoute|ajoutez|rajoute|il manque|manque|tu as oublié|t'as oublié|vous avez oublié|joue|jouent|est là)
    - (mon|ma) (ami|amie|femme|mari|frère|soeur|fils|fille|mère|père|cousin|cousine|copain|copine)
  separator: [et, puis, et puis, ensuite, avec, plus]
  introduction: ["[moi] (je m'appelle|il s'appelle|elle s'appelle)", "(mon|son) (nom|prénom) (c'est|est)"]
  nickname:
    - "[mais] (appelle|appelez) (moi|le|la)"
    - "[mais] ((tu peux|vous pouvez) m'appeler|(on|tout le monde) m'appelle|mon surnom c'est)"
  correction: [non, "[non] (pardon|attends|attendez)", "[non] (j'ai dit|je voulais dire|je veux dire)"]
  wrong: [pas, "(c'est|ce n'est|je suis|et) pas", au lieu de, à la place de, et non]
  removal: [enlève, enlevez, retire, retirez, supprime, sans, "[ne] joue (pas|plus)", "(est|n'est) pas là"]
# Everyday words that are names too, and words that only count inside one: "So-young", "de Gaulle".
also_names: ben aimé simone franc ami belle chance lance taïs an he van di vi parfait ravi claire juste amie
name_particles: so do de da di du van von der le la el bin mc
# An answer that holds one of these, or a word of examples/, is table talk.
not_names: >
  je tu il elle on nous vous ils est sont un une les des et ou mais pas ne que qui quoi comment
  oui ouais ok oh ah euh hein attends toi moi ça c'est j'ai bon alors merci voilà à pour
  t'es t'as j'arrive j'en qu'est d'accord nan chut assieds asseyez bouge pousse regardez dépêche chaise
  génial sympa nul ridicule quatre six sept huit neuf oups minute doucement calmez patientez
code_names: [Faucon, Cobra, Panthère, Tango, Phénix, Scorpion, Jaguar, Domino, Mistral, Tornade]

intents:
  lets_play:
    everyday: [on joue, jouons, on veut jouer, on fait une partie, nouvelle partie]
  game:
    say: ["[on joue à|on passe à|jouons à|à] {game}"]
  number:
    say: ["[on fait|on joue|disons|juste] {number} [seule] [manche|manches|minute|minutes]"]
  default:
    say: [par défaut, comme d'habitude, passe, au hasard, peu importe, n'importe qui, choisis]
  everyone:
    say:
      - (c'est tout|c'est tout le monde|tout le monde est là|on est au complet|c'est complet)
      - (terminé|fini|c'est fini|personne|plus personne)
  someone_missing:
    say: [il manque quelqu'un]
  spell:
    say: [épeler, j'épelle, je vais l'épeler]
  code_name:
    say: ["[un] nom de code"]
  start_over:
    say: ["[on] recommence"]
  same_again:
    say: [on rejoue, le même jeu, la revanche]
  other_game:
    say: [l'autre jeu]
  no_more:
    say: [on arrête]
  review:
    say: [change les réglages]
  deal:
    say: ["[avec|sur] {deal}"]
  no_box:
    say: [sans la boîte, on n'a pas la boîte]
  beginners:
    say: [on n'a jamais joué]
  knows_rules:
    say: [on connaît les règles]
  set_first:
    say: ["{player} commence"]
  reopen:
    say: ["change {setting}"]
