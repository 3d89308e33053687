lists:
  setting:  # what the table can ask to be asked about
    game: [the game]
    players: [the players, the names]
    deal: [the cards]
    first: [who starts]
  letter:
    a: [a, alpha]
    b: [b, be, bee, bravo]
    c: [c, see, sea, charlie]
    d: [d, dee, delta]
    e: [e, echo]
    f: [f, foxtrot]
    g: [g, gee, golf]
    h: [h, hotel]
    i: [i, eye, india]
    j: [j, jay, juliet]
    k: [k, kay, kilo]
    l: [l, el, lima]
    m: [m, em, mike]
    n: [n, en, november]
    o: [o, oh, oscar]
    p: [p, pea, papa]
    q: [q, cue, quebec]
    r: [r, are, romeo]
    s: [s, sierra]
    t: [t, tea, tango]
    u: [u, you, uniform]
    v: [v, victor]
    w: [w, double you, whiskey]
    x: [x, x-ray]
    y: [y, why, yankee]
    z: [z, zed, zee, zulu]

before_name: [my name is, my name's, i am, i'm, it's, it is, this is, call me, and, then, next is]
# The other phrases that come with names, by what they do.
name_markers:
  plain:
    - (um|uh|er|oh|ok|okay|well|right|hi|hello|hey|yes|yeah|please|thanks|here|also|too|just|actually)
    - "[so] (we have|we've got|we're|we are|there's|there is|that's|it's|i'm|it'll be|that would be)"
    - (me|myself|it's me|next|next up|next one is|next to me is|first|first is|last|lastly|finally|[the] players are)
    - (add|you forgot|you missed|we forgot|don't forget|is missing|is playing|are playing|is here|is next|as well)
    - (my|our) (friend|wife|husband|brother|sister|son|daughter|mum|mom|dad|cousin|partner)
  separator: [and, then, and then, plus, with, followed by]
  introduction: ["(my|his|her|the) (name is|name's)", "(i'm|i am|he's|she's) called"]
  nickname: ["[but] [just|you can|please|everyone|they|people] (call|calls) (me|him|her)", "[but] i go by", "[but] my nickname is"]
  correction: ["no", "[no] (sorry|wait)", "[no] i (said|meant|mean)", it should be]
  wrong: [not, "(it's|it is|i'm|i am) not", instead of, rather than, you got wrong]
  removal: [remove, drop, delete, take out, take off, without, "(is not|isn't|'s not) (playing|here)", has left, is out]
# Everyday words that are names too, and words that only count inside one: "So-young", "de Vries".
also_names: >
  an he may will guy hope chance young long mo honey buddy cat tad min win woo tea pace case van di le ha yas roger
name_particles: so do de da di du van von der le la el bin mc
# An answer that holds one of these, or a word of examples/, is table talk.
not_names: >
  i you he she we they it is are was were the a an to of and or but not do don't what who why how
  yes yeah okay ok oh um uh huh hmm wait me your my that this that's it's i'm what's so well
  you're we're he's she's they're there's let's can't isn't didn't won't i'll i've nope nah yep yup er erm
  sit move watch careful shh hurry seat chair table rubbish nonsense lovely nice brilliant awesome
  excellent ridiculous silly stupid three four six seven eight nine anybody everybody somebody
code_names: [Falcon, Cobra, Panther, Tango, Phoenix, Scorpion, Jaguar, Domino, Magnet, Tornado]

intents:
  lets_play:
    everyday: ["let's play [a game]", we want to play, start a game, new game]
  game:
    say: ["[let's play|we'll play|we want to play|play] {game}"]
  number:
    say: ["[let's play|let's do|let's say|just] {number} [round|rounds|minute|minutes]"]
  default:
    say: ["[the] default", as usual, the usual, skip, "you (choose|pick|decide)", "[at] random", anyone]
  everyone:
    say:
      - (that's|that is) (everyone|everybody|all|it)
      - (done|finished|nobody|nobody else|no one|no one else|we're all here)
  someone_missing:
    say: [someone is missing]
  spell:
    say: ["spell [it|my name]", "(let me|i'll) spell it"]
  code_name:
    say: ["[a|give me a] code name"]
  start_over:
    say: ["start (over|again)"]
  same_again:
    say: ["[the] same again", play again]
  other_game:
    say: [the other game]
  no_more:
    say: [we're done]
  review:
    say: [change the settings]
  deal:
    say: ["[with|on] {deal}"]
  no_box:
    say: [without the box, we don't have the box]
  beginners:
    say: [we've never played]
  knows_rules:
    say: [we know the rules]
  set_first:
    say: ["{player} (starts|goes first)"]
  reopen:
    say: ["change {setting}"]
