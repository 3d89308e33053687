rules:
  # Who acts, before the verbs under `does`: in the first clause, and in a later one.
  doer: "[and|then|and then] [<this_turn>] <agent_will>"
  next_doer: "[and|then|and then|to|so i can|in order to|before|where|[and] from there] [<doer>|<please>]"
  this_turn:
    - (for|as|with|on) my [first|second|third|last|next|final|other] (action|move)
    - "[for] (this|my) (turn|go)|(first|second|third|last) action"
  room: "[<the>] {room} [room]"
  a_room: "[<the>] {a_room} [room]"
  somewhere: <room>|{spot}
  unlisted:
    - "{word} (room|office|hall)|library|office|study|lobby|hall|garage|cellar"
    - basement|attic|garden|roof|archives|armory|armoury|vault|lab|laboratory|lounge|infirmary
    - (dining|reception|meeting|conference|control|waiting|map|boiler|engine|guard) room|reception
  in: in|at|on|inside
  way:
    - over|back|down|up|across|off|out|along|on|through|straight|right|round|around|away|upstairs
    - downstairs|next door|all the way
  to: "[<way>] [<way>] (to|into|in to|onto|on to|towards|toward|for|in|inside|through to)"
  go:
    - go|goes|going|move|moves|moving|moved|head|heads|heading|headed|walk*|run|runs|running|sneak*
    - creep*|slip*|dash*|rush*|hurry|hurries|hurrying|step*|pop|pops|popping|nip|nips|nipping|hop|hops
    - hopping|jump*|climb*|crawl*|tiptoe*|sprint*|proceed*|advanc*|return*|travel*|wander*|stroll*
    - slide*|duck*|dart*|race|racing|scoot*|shift*|cross*|retreat*|relocat*|come|coming|get
    - swing*|limp*|stagger*|scurry*|slink*|zip*|leap*|drop|push on|press on|carry on|continue|double back
    - make|(take|use|climb) the (stairs|ladder|lift|elevator|{word})|(pass|cut) through [<a_room>]|(leg|legging) it|bolt*|charg*|burst*|barg*|break
    - (make|makes|making|work|sneak*|{word}) (my|his|her) way|(take|taking) a (step|walk|stroll|trip)
    - (make|making) a (run|break|dash|beeline)
    - (move|moving|put|putting|take|taking) (myself|me|my (agent|pawn|guy|piece)|<name>)
  flee: evad*|escap*|flee*|fall back|falling back|withdraw*|hide|hiding|back off|dive|diving|dodg*|<go>
  from: (from|out of|through|down|along|across|past|via|up) (<a_room>|here|there|the (stairs|hall|ladder|guard|{word}))
  attack:
    - attack*|fight*|face|facing|(take|taking) on|deal* with|jump*|tackl*|confront*|challeng*|(charg*|rush*|run|swing*|lung*) [at]
    - ambush*|engag*|hit|punch*|shoot*|stab*|(go|going) (for|after)|(have|having) a (go|crack) at|(take|knock) (out|down)
    - pick a fight with|(try my luck|take my chances) (with|against)|sneak* up on|(<go>|off) [<way>] (to|and) (attack|fight|face|take on|tackle|beat)
  join: join*|meet*|visit*|fetch*|follow*|catch up with|(<go>|off) [<way>] [to|and] (see|meet|join|find|fetch|get|visit|collect|bother)
  # In a correction: before a piece, and between it and its room.
  shift: "[<want>] (move|put|place|shift|set|stick|send|relocate)"
  take_off: "[<want>] (remove|take (away|off|out)|get rid of|delete|clear)"
  is_in: (is|was|should be|should have been|belongs|came|went|goes|is (standing|lying|waiting)) [back] (<in>|to|into)
  absent: (is not|should not be) [there|here|out|down|placed|in (play|place)|on the (board|boards|helipad)] [any more|anymore|yet]|is gone|has (gone|left)
  origin: "[<the>] {origin} [room]"
  equals: is [at|on]|should be [at]|was|to|at|stands at
  steps: (one|two|three|a) (room|rooms|space|spaces|step|steps)
  lair: hideout|hide out|base|hiding (place|spot)|safe house|lair|den
  item:
    - "[<the>|one|two|three|another|some] [new|{word}] (item|items|card|cards|weapon|object|gear|equipment|{word})"
    - one|two|three|something|nothing
  use:
    - activat*|use|uses|using|trigger*|operat*
    - (turn|turns|turning|switch|switches|switching|power|powering) (on|up)
    - (fire|fires|firing|boot|booting|start) up|hack|hacks|hacking|flip*|trip|work|pull
  take:
    - take|takes|taking|grab*|(pick|picks|picking|scoop|scooping) up|keep|keeps|keeping|collect*
    - pocket*|snatch*|steal*|nab*|swipe*|claim*|loot*|nick*|retriev*|help myself to|get
    - (will|am going to) have
  objective:
    - (the|his|that|this|my|the guard is) [dropped] (objective [card|token]|card|loot|item)
    - what he (dropped|was carrying|had)
  chopper: (the|a|my|our) (helicopter|chopper|copter|heli|helo|pilot|extraction|evac|ride)
  vip: (the|my|our) (vip|ambassador|hostage)
  hideout: (my|his|her|our|the) [own] <lair>|safety|base
  token: (the|my|a) [jamming|jammer|jam] (token|marker|counter|chip)
  film: "[the|my|this|that] (microfilm|micro film|film|code|codes|cipher)"
  data: "[the|my|this|that] (data|floppy [disk|disc|data]|disk|disc|diskette|files|transmission)"
  papers: "[the|my|these|those] ([secret] (documents|document|docs|papers)|[state] secrets|package|dossier)"
  turn: (my|the|this|his|her) (turn|go)
  guard: (the|a|that|this) guard|him
  guards: "[the|all the|those|any] (guards|guard|patrols|sentries)"
  alert: (alert|alarm|threat|danger) [level|meter|track|count]
  setup:
    - (the|this|that|all (this|that|the)) (setup|set up|briefing|intro|introduction|instructions|explanation|explanations|tutorial|bit|part|step|rest)
  value: "[a|an|value|number] {value} [[and] [a|threshold] {threshold}]"
  put: "[here|there|put|where (i am|<he> <am>)|in (this|the same) room]"
  # Asking for a rule: the words before its topic, and after it.
  explain:
    - "[<please>] (explain|go over|remind <me> (of|about)|tell <me> about) [to <me>] [how|the (rule|rules) (for|of|on|about)]"
    - how (do|does)|what (is|are) the (rule|rules) (for|of|on|about|with)
    - (rule|rules) (for|of|on|about)|what is the deal with
  works: "[work|works|go|goes|rule|rules]"
  what_if: what (happens|do <i> do) (if|when|on|in|after|with)|what if
  lacks:
    - what [else] ((do|does) (<i>|{player}) [still] need [to do]|is [still] (needed|missing|left|required) [to do])
    - what [else] (<am> (<i>|{player}) [still] missing|(do|does) (<i>|{player}) [still] have [left] to do|remains [to be done])
  goals: "[all] [the|my|our] (objectives|goals)|(each|every) (objective|goal)"
  game: game|mission
  agent_will:
    - <i> [will|shall|<am> [going to|about to]|(want|would like|choose|decide|have) to|have|had better] [<on_the_way>]
    - let me|let us|going to|<think> i (will|am going to)|[agent] <name> [is|will|is going to]
    - my (agent|guy|pawn|spy|character) [is|will]|[it is] time to|my (move|action|turn) is to
  on_the_way:
    - go ahead and|go and|try to|(leave|exit|get out of) <a_room> and
    - (spend|use|take) (an|one|my|two) [last|first] (action|actions) (to|and)
    - (discard|play|search|spend|{word}) <the> (guard|floppy|microfilm|card|{word}) (and|to)

lists:
  spot:
    hideout: ["the (hide out|base|hiding place|safe house|lair|den)"]
    my_hideout: ["(my|my own|our) (hideout|hide out|base|hiding place|hiding spot|safe house|lair|den)", base, safety]
    their_hideout: ["(your|his|her|the other) (hideout|hide out|base|hiding place|safe house|lair|den)"]
    guard: ["(that|this) guard", the guard is room, where the guard is, "the room (with the guard|where the guard is)"]
    vip: [the vip is room, where the vip is, "the room (with the vip|where the vip is)"]
    objective: [the objective is room, where the objective is, "the room (with the objective|where the objective is)"]
    agent: [where you are]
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

adverbs:
  - quietly|carefully|silently|sneakily|stealthily|slowly|swiftly|boldly|bravely|casually|discreetly
  - immediately|straight|directly|promptly|gently|safely

fillers:
  - <this_turn>|my (turn|go)|(it is|that is) my (turn|go) now|it is my (turn|go)
  - while i am (there|here|at it)|once (there|inside)|there|in there|right away|straight away
  - (from|in|at) <hideout>|nothing else|that is all i can do here
  - for (one|two|three|a) (action|actions|point|points)|(one|two|three) (point|points) (for|to) me
  - for the win|as planned|quietly|carefully|obviously|of course|i think|i guess|too|as well
  - this time
  - "[and|to] (fight|attack|face|take on|deal with|jump|tackle|confront) him"
  - to (hide|have a look|look around|be safe)|wish me luck|there we go|there you go

dismissals:
  - "not [to|<in>] <room>|(instead of|rather than) <room>"

reasons:
  - like (a|an|the)|before (he|she|you|<name>|the guard|anyone)
  - while (he|she|you|<name>|the guard|nobody)|so (that|he|she|you)
  - to (see|check|get away|avoid|escape|block|annoy|stop)
  - it is (the closest|closest|closer|nearest|nearer|safer|safest|next door|empty|free|the only)

first_person:
  - "[and|then] [<this_turn>] (i [will|shall|am|am going to]|let me|my (move|pawn|agent) [is])"

# Parts of a turn that are none of the game master's business.
chores:
  - <next_doer> (draw*|discard*|pick* up|grab*|take|taking|get|use|using|play*|equip*|swap*|trade|drop*|spend|ditch*) <item>
  - <next_doer> (draw|drawing|discard|search*|rummag*|rest|heal* [myself|up]|(get|stand) [back] up|reload|hide|lie low|catch my breath)
  - <next_doer> (look* (around|round|about)|(have|take) a [quick|good] (look|rummage|peek) [around|round]|wait* [here|there|for <the> {word}])
  - <next_doer> (draw*|discard*|find) [<the>] (microfilm|floppy|secrets|objective)|<next_doer> wait* for (<chopper>|you|<name>|<guard>)
  - <next_doer> ((leave|leaving|exit) <a_room>|(open|kick|unlock|close|shut) [down|in] the door)
  - nothing to do [here|there]|no action

vetoes: [(when|once|as soon as) (i|you|we) (get|am|are|have|reach|go)]

preambles: ["no|<wait>|go on <name>"]

# Verbs that take a room without moving anyone there, and so are no {word}.
asides:
  - listen*|talk*|(look|looking) (at|into)|point*|refer*|went|been|forgot|belong*|lucky|confused
  - distracted|attacked|fought|missed|need|needs|like|likes|love|hate|wait*|stay*|lost|live|lives
  - sleep*|want|wants|(look|looking) for|hop* (for|to)|hope|think*|wonder*|consider*|plan*|remember|know|prefer|forget*|tempted|scared|afraid|worried|say hello

intents:
  ready:
    say:
      - "[(that|it|this) is|all|<i> <am>|<i> have] (done|finished|sorted|shuffled|placed)"
      - <i> [have] (did|done) (it|that)|[<i> have] got (it|that)|next (step|one|bit)|what is next
      - (everything|it|the board|the table|that) is (set|set up|in place|ready)
      - "[the|our] (agents|pawns|pieces|cards) are (in place|in position|placed|on the board|shuffled)"
      - (start|begin) the mission
    alone: [ok|alright|all right|next|right|good|shuffled|understood|check]
  skip:
    say:
      - "[<want>|you can] (skip|skipping) [it|this|that|ahead|<setup>|setup|to the (game|end|start|mission)]"
      - no need (for <setup>|to explain)|(spare <me>|<i> do not need) <setup>
      - <i> (know|remember) (<setup>|the rules|how (to (play|set (it|this) up|set up)|it (works|goes))|the (game|drill)|all (this|that))
      - <i> have played (before|this|it)|(it|everything) is (set up|done) already
      - <i> [have] already (set (it|everything|things|the (board|game)) up|set up|(done|did) <setup>)
      - (everything|it|the board|the game) is already (set up|set|done|in place)
      - (get|go|jump|cut) [straight] to the (game|mission|chase|action)
  pick_hideout:
    say: ["{player} [will] (take|takes|pick|picks|choose|chooses|wants|gets|(hide|hides|starts) <in>) <room>|<room> for {player}"]
    around: [turtleneck|wore|last|hideout]
  move:
    does:
      - (<go>|off|on my way) [<from>|{word}|<steps>] <to> <somewhere>
      - <go> [and] (hide|hiding|lie low|wait|look around) <in> <somewhere>
      - (go|going|move|moving) {room} [room]|<go> [<way>] where {spot} is
      - "{word} ([<way>] (into|onto)|<way> to) <somewhere>|(enter*|visit*|infiltrat*|reach*|try|pick|choose) <room>"
      - pay a visit to <somewhere>
      - (<attack>|<join>) ({spot}|(<guard>|<vip>|<name>|you) [who is|that is] [over|up|down] <in> <room>)
      - <attack> the {room} [room] guard
    say:
      - <steps> <to> <somewhere>|my move is [to] <room>|(back|off|over) to {spot}
      - "{player} <go> <to> {spot}"
      - (moving|heading|going|sneaking|running|walking|off|on my way) <to> <room>|entering <room>
      - "[<way>] (to|into) <room> i go|(to|onto|on to|over to|back to|up to|down to|into) <room>"
      - next stop <room>|<room> (here i come|for me|it is)
    then: ["(and|then|and then) [on] <to> <room>"]
    about: [<go>]
    guess: ["<room>|(<to>|at|against|with) {spot}"]
  move room=other:  # the board has rooms that gm has no name for
    guess: ["<go> <to> [<the>] <unlisted>"]
  move spot=hideout:
    does: ["<go> [<way>] home"]
    say: ["<doer> ((<go>|<flee>|off|{word}) [<from>|{word}] <to>|enter*|visit*|raid*|invad*) {player} is <lair>"]
    then: ["<next_doer> <go> <to> {player} is <lair>"]
    guess: ["{player} is <lair>"]
  move spot=guard:
    does: ["(start|pick) (a|the) fight"]
  move spot=agent:
    does: ["(<attack>|<join>) {player}|<go> (<to> {player} [is room]|[<to> [the room]] where {player} is)|(<attack>|<join>) you"]
  activate:
    does:
      - <use> <room>
      - <use> (it|(the|this|that) room|(the|its|the room is) (ability|effect|action|power|function)|the room (ability|effect|action))
      - (turn*|switch*|fire|firing|power*|shut*) it (on|up|off)|(shut*|power*) it down|(disabl*|deactivat*|sabotag*|kill|cut) it
    say: ["activating (<room>|it|(the|this) room)"]
    then: ["[and|then] [<doer>] activate"]
    guess: [activat*]
    about: [activat*]
  call_helicopter:
    does:
      - "[(use|using|get on|getting on) the radio (to|and)] (call|calls|calling|summon*|radio|radios) [in|for|up|down] <chopper> [in|over] [(on|with|from|over|by) [the] radio [room]]"
      - "[(use|using|get on|getting on) the radio (to|and)] (radioing|request*|order*|signal*|bring) [in|for|up|down] <chopper> [in|over] [(on|with|from|over|by) [the] radio [room]]"
      - "[(use|using|get on|getting on) the radio (to|and)] (bringing|send for|ring|phone|hail*) [in|for|up|down] <chopper> [in|over] [(on|with|from|over|by) [the] radio [room]]"
      - (get|have|tell|ask*) <chopper> (in|here|over|[to] (come|land))
      - (call*|radio*) for (extraction|evac|a pickup|a lift)
    say: ["calling [in] <chopper>"]
    about: [helicopter|chopper]
    guess: [call* <chopper>|pilot]
  jam:
    does:
      - (place|places|placing|put|puts|putting|drop*|lay*) [down] <token> [down|here|there|in place|on it|(on|in) (the room|<a_room>)]
      - (set|sets|setting|plant*|pop|stick|play*) [down] <token> [down|here|there|in place|on it|(on|in) (the room|<a_room>)]
      - (stop*|cut*|kill*|disabl*|shut* (off|down)|(turn*|switch*) off|knock* out|deactivat*) the (jamming|jammer|jammers|interference)
      - set* the jammer|jam* the (signal|signals|comms|transmissions|frequencies|airwaves)
      - (turn*|switch*|shut*) the (jamming|jammer) off
    say: ["(placing|dropping) <token>|(<token>|[jamming] token) (goes (down|here)|is going down|down|placed)"]
    about: [token|jam*]
    guess: [token]
  take_objective:
    does:
      - <take> <objective> [(off|from) (the (floor|ground|guard)|him)]
      - (pick|picks|picking) (<objective>|it|that) up|(grab*|pocket*|keep|keeping|nab*) (it|that)
    say: ["(taking|grabbing|picking up|keeping) <objective>|(<objective>|objective) is mine|i will have <objective>"]
    then: ["[and|then] [<doer>] take it"]
    about: [objective]
    guess: [objective]
  look_at_objective:
    does:
      - ((look|looks|looking|peek*|glanc*) at|(have|having|take|taking|sneak*) a [quick|little] (look|peek) at|check) <objective>
      - (checks|checking|check out|inspect*|examin*|(flip*|turn*) over|read) <objective>
      - (have|take) a [quick|little] (look|peek) at it
    say: ["(looking at|checking|peeking at) <objective>"]
  leave_objective:
    does:
      - (leave|leaves|leaving|drop*) <objective> [here|there|behind|alone|where it is|on the (floor|ground)]
      - (put|puts|putting) ((<objective>|it) (back|down|back down)|back <objective>)
      - (leave|leaving) it (where it is|on the (floor|ground))
    say: ["leaving <objective>|i do not want <objective>"]
  vip_found:
    say: ["(it is|this is|<i> [have] (found|got)) <vip> [file|card]"]
  escort:
    does:
      - (escort*|take|takes|taking|bring*|lead*|walk*|move|moves|moving) <vip> [with me|along] (<to> (<room>|<hideout>)|[back] home)
      - (drag*|guid*|get|getting|sneak*|smuggl*|accompan*|carry*) <vip> [with me|along] (<to> (<room>|<hideout>)|[back] home)
      - (<go>|off) (<to> (<room>|<hideout>) with <vip>|with <vip> <to> (<room>|<hideout>))
      - escort* <him> <to> (<room>|<hideout>)
    say:
      - (escorting|taking|bringing) <vip> <to> (<room>|<hideout>)
      - (<vip> and i|me and <vip>) [are] <go> <to> (<room>|<hideout>)
      - <vip> (comes|is coming|follows me) [with me] <to> (<room>|<hideout>)
    about: [vip|escort*]
    guess: ["(vip|escort*) [{word}] [<to> <room>]"]
  decode:
    does:
      - "[start*|begin*|get to work] [to] ((decod*|decrypt*|deciph*) [<film>|it]|(crack*|break*) <film>)"
      - (start*|begin*|launch*) (the (decoding|decryption)|(work|working) on <film>)
      - (get (started|to work|cracking)|work|working) on <film>
    say: ["(decoding|decrypting|cracking) <film>|starting [the] (decoding|decryption)"]
    about: [microfilm|decod*]
    guess: [microfilm|decod*|decrypt*]
  send_data:
    does:
      - "[(use|using) <data> (to|and)] (send|sends|sending|transmit*|upload*|beam*) [off|out|over] <data> [off|out|over|home] [to (hq|headquarters|base)]"
      - "[(use|using) <data> (to|and)] (telex|fax*|wire|transfer*|broadcast*) [off|out|over] <data> [off|out|over|home] [to (hq|headquarters|base)]"
      - (send|transmit*|upload*) it [off|home]
    say: ["(sending|transmitting|uploading) <data>|<data> [is] (sent|away|transmitted|uploaded)"]
    about: [data|floppy]
    guess: [data|floppy]
  deliver:
    does:
      - (deliver*|hand*|give|gives|giving|drop*|pass*) [over|off|in|up] <papers> [over|off|in] [(to|on|onto|into|in|at) (<chopper>|the helipad)]
      - (load*|turn*|put|putting) [over|off|in|up] <papers> [over|off|in] [(to|on|onto|into|in|at) (<chopper>|the helipad)]
      - (give|giving|hand*) <chopper> <papers>|(make|making) (the|a|my) (delivery|drop)
      - deliver* them|hand* them over
    say: ["(delivering|handing over) <papers>|<papers> [are] delivered"]
    about: [documents|secrets|deliver*]
    guess: [documents|secrets|deliver*]
  end_turn:
    does:
      - (end|ends|ending|finish*|pass|passes|passing|skip*|conclud*) <turn> [there|here]
      - pass|(stop|stopping|end [it]|leave it) (there|here)|(pass|hand) (over|it over|the turn) to <name>
    say:
      - (i am|i have|<name> is) (done|finished|through) [here|(for|with) <turn>] [<name>]
      - "[and] [all] (done|finished)|and i am done|(passing|pass|handing over) to <name>"
      - nothing [else|more] (from me|for me this turn)|go ahead <name>|<doer> (skip|sit) this one [out]
      - (that is|that was|that will be) (it|all|everything) (for|from) (me|<turn>|now)
      - that is me (done|finished)|(done|finished) (for|with) <turn>
      - (that (is|was|ends|concludes)|[that is the] end [of]|ending) (my|the) (turn|go) [done|over|finished]
      - "[my] (turn|go) (is|has) (over|done|finished|ended)|[my] turn (over|done|ends|finished)"
      - end [of] turn|pass|passing
      - "[<name>] ([it is] (your|you are) (turn|go|move)|over to you|you are up) [<name>]"
      - (over to|on to) <name>|[it is] <name> is (turn|go)|<name> is up|next player|i [will] pass
      - i am passing|ending turn|that will do for me|<doer> do nothing [else]|that is my lot
      - that is all i (can do|have got|am doing)|nothing (else|more) (for me|to do)
      - (i am out of|i have no more|no more) (actions|moves)
    then: ["[and] ([i am] done|that is (it|all)|that is me|that will do|go ahead)"]
    everyday: [next turn]
    about: [turn]

  escort spot=hideout:
    does: ["(escort*|take|taking|bring*|lead*|walk*|move|moving) <vip> <to> {player} is <lair>"]
  alert_card:
    say: ["<value> [and] [<in>|for|with|the room is|it is|room] <room>|<room> [with|and|it is] <value>"]
    around:
      - it (is|says|reads)|(i|we) [have] (got|drew|drawn|have|pulled)|the card (is|says|reads)
      - this one (is|says)|alert [card]|card
  alert_card value=2:  # Vosk writes "two" as "to". "To the radio room" is a move, though
    bare: ["to [a] {room} room|[it is] [a] two in <room>"]
  card_room:
    bare: ["<room>"]
  fight result=win:
    say:
      - "[<i> [have]] (win|won)"
      - "[(it|that) (is|was)] [a|an] [easy|big|clear] (win|victory) [for me|is mine]"
      - <i> ({word} <guard>|managed to (beat <guard>|win)|did not lose|am the winner|came out on top|<am> victorious)
      - <name> (wins|won)
      - "[<i> [have]] (beat|beaten|got|defeated|killed|floored|crushed|smashed|destroyed|flattened|nailed|decked|dropped|shot) <guard>"
      - "[<i> [have]] (owned|thrashed|battered|had|took care of|dealt with|got the better of|saw off|overpowered|whacked) <guard>"
      - "[<i> [have]] (wrecked|clobbered) <guard>"
      - "[<i> [have]] (knocked|took|taken|laid|put) (<guard> (out|down)|(out|down) <guard>)"
      - (he|[the] guard) (is (down|dead|out [cold]|toast|done|history|gone|finished|beaten|defeated|knocked out)|lost|loses|goes down)
      - (he|[the] guard) (went down|down|(did not stand|never stood|had no) [a] chance)
      - (mine|my card) (is|was) (higher|stronger|better)|i kicked his (ass|arse|butt)
    alone: [winner|nailed it|too easy|easy|piece of cake|success|i did it]
    around: [<think>|the fight|that one|easily|against <guard>|no problem|apparently]
  fight result=tie:
    say:
      - "[(it|that) (is|was)|<i> [have]] [a] (tie|tied|draw|drew|drawn|stalemate|dead heat|deadlock|standoff)"
      - (<i>|it) (<am>|was|were) (even|level|tied|equal|evenly matched)
      - "[it] (ended|ends) in a (tie|draw)"
      - (nobody|no one|neither [of us|one]) (won|wins)
      - "[<i> (got|have|had|played)] [the] same (number|value|score|card|strength)"
      - we (got|have|had|played) the same|all square|even stevens|dead even|no winner|neck and neck
    alone: [even|evens|level|equal|same]
  fight result=lose:
    say:
      - "[<i> [have]] (lose|lost)|[(it|that) (is|was)] [a] (loss|defeat)|did not win"
      - <i> (got {word}|did not (win|make it|beat <guard>)|failed|blew it)|<name> (loses|lost)
      - (he|[the] guard) [has|is] (beat|beaten|beats|got|defeated|killed|floored|crushed|smashed) me
      - (he|[the] guard) [has|is] ((destroyed|flattened|nailed|decked|shot|owned|thrashed|battered|had) me|hit me|{word} me)
      - (he|[the] guard) [has|is] (wiped the floor with me|got the better of me|(knocked|took|laid) me (out|down)|won|wins)
      - (he|[the] guard) [has|is] kicked my (ass|arse|butt)
      - <i> (got|was|am|have been) (beaten|beat|defeated|destroyed|crushed|smashed|wrecked|thrashed|battered|flattened|hammered|owned)
      - <i> (got|was|am|have been) (killed|knocked out|down|dead|toast|wounded|my (ass|arse|butt) kicked)
      - (he|the guard|his [card]) (is|was) (too strong|stronger|higher|better)
    around: ["no"]
  room:
    say:
      - (<doer> (<flee>|off|end up|ending up|{word} [<way>])|put me|move me|off|going|running|heading|moving) [<from>] <to> <somewhere>
      - (evading|escaping|retreating|fleeing) [<from>] <to> <room>
      - <i_would> (take|pick|choose|say|do|try|go with|go for) <room>
    bare: ["[<to>|<in>] <somewhere>"]
    around:
      - maybe|it is|it will have to be|it has to be|i am|let us say|make it|i go|will do
      - is (fine|closest|safest)|back
  stay:
    say:
      - "[<i> [will|<am> [going to]]|let me|my (agent|pawn) [is|will]] (stay|stays|staying|remain*) <put>"
      - i (am not (moving|going anywhere)|(do|will) not (move|budge))|<doer> (sit tight|hold my position)
      - <doer> (stay*|remain*) (<put>|<in> (<a_room>|<hideout>))
      - "{player} ([is|will] (stay|stays|staying|remain*) <put>|(does not move|is not moving))"

  locate:
    everyday:
      - "{player} <is_in> <somewhere>|<shift> {player} [back] (<to>|<in>) <somewhere>"
      - i (am|should be) <in> <somewhere>|my (pawn|agent) <is_in> <somewhere>
  locate_vip:
    everyday: ["<vip> <is_in> <somewhere>|<shift> <vip> [back] (<to>|<in>) <room>"]
    keywords: [vip + <in> <room>]
  locate_objective:
    everyday:
      - (the|an) objective [card] <is_in> <somewhere>|there is an objective <in> <room>
      - <shift> (the|an) objective [card] [back] (<to>|<in>) <room>|the objective is with the guard <in> <room>
      - the (guard <in> <room>|{room} [room] guard) (has|carries|is carrying|should have) (the|an) objective
  move_guard:
    say: ["<doer> (move|put) the guard [(from|<in>) <origin>] (<to>|<in>) <room>"]
    everyday:
      - <shift> (the|that) [new|last] guard [(from|<in>) <origin>] [back] (<to>|<in>) <room>
      - <shift> the {origin} [room] guard (<to>|<in>) <room>
      - (the|that) [new|last] guard [(from|<in>) <origin>] <is_in> <room>
      - the guard (is|was) not <in> <origin> [but|he is|he was] <in> <room>|the guard <is_in> <room> not [<in>] <origin>
    keywords: [the guard + (to|into) <room>]
  set_piece fact=token_on:
    everyday: ["<token> (is|should be) (down|placed|there|in place|on the board|<in> <a_room>)|<shift> <token> [back|down] [<in> <a_room>]"]
  set_piece fact=token_off:
    everyday: ["<token> <absent> [<in> <a_room>]|<take_off> <token>|there is no [jamming] token"]
  set_piece fact=helicopter_on:
    everyday: ["<chopper> ((is|should be) (there|here|waiting|<in> <a_room>)|has (landed|arrived|been called))|(<shift>|add) <chopper> [back] [<in> <a_room>]"]
  set_piece fact=helicopter_off:
    everyday: ["<chopper> <absent>|<take_off> <chopper>|there is no (helicopter|chopper) [<in> <a_room>]"]
  set_piece fact=objective_off:
    everyday:
      - the objective <absent>|<take_off> the objective|there is no objective [in play|on the (board|boards)]
      - (the guard (has|carries) no|no guard has an) objective|the guard (has|carries) nothing
  set_piece fact=objective_lying:
    everyday: ["the objective is [lying] on the (floor|ground)|the guard is not carrying the objective"]
  set_piece fact=vip_off:
    everyday: ["<vip> (is not (in play|on the board|out|there)|has not (appeared|been found)) [yet]|<take_off> <vip>|there is no vip"]
  set_piece fact=vip_safe:
    everyday: ["<vip> (is (safe|home|gone)|(has been|was) (escorted|rescued|saved))"]
  set_agent doing=playing:
    everyday: ["it (is still|should be) {player} is (turn|go)|{player} should be playing|give the turn [back] to {player}"]
  set_agent doing=decoding:
    everyday: ["{player} (is|was|started|has started) (decoding|decrypting) [<film>]"]
  set_agent doing=idle:
    everyday: ["{player} (is|was) (not|no longer) (decoding|decrypting) [<film>]"]
  set_score:
    everyday:
      - "{player} (has [got]|should have|is (on|at)|should be (on|at)) {number} [point|points]"
      - i (have [got]|should have|am (on|at)) {number} (point|points)|my score <equals> {number}
      - "[<shift>|change|correct] {player} is score <equals> {number}|<shift> {player} (to|on|at) {number} [point|points]"
  set_count gauge=alert:
    everyday: ["[<shift>|reset|change|correct] [the] <alert> [back] <equals> {number}|we are (at|on) <alert> {number}"]
  set_count gauge=deliveries:
    everyday: ["(there (has|have) been|there (was|were)|we have (made|done|had)|we are (at|on)) {number} (delivery|deliveries)"]
  set_count gauge=pile:
    everyday: ["there (is|are) {number} (card|cards|objective|objectives) [left] in the [objective] pile|the [objective] pile has {number} (card|cards)"]
  occupied:
    say: ["(there is someone|someone is) [in] there|(that|this|the) room is (occupied|taken|not free|full)"]
  remove_guard:
    everyday:
      - "[<please>] (remove|take (away|off|out)|get rid of|delete) the guard (from|<in>) <room>"
      - the guard <in> <room> (is dead|<absent>)|there is no guard <in> <room>
  add_guard:
    everyday: ["[<please>] (add|put|place) a guard (to|<in>) <room>|there (is|should be) (a|another) guard <in> <room>"]
  pile_empty:
    say: ["(there are no|no) (more objectives|objectives left)|the objective (pile|deck) (is empty|has run out)"]

  status:
    say:
      - "[<tell>] [a|the] (status (report|update|check)|sitrep|situation report|mission (status|report|update))"
      - what is (the|our) [mission] status
    everyday:
      - where (do things stand|do we stand|are we (at|up to))
      - what is (going on|happening|the (situation|state of play))|how are (we doing|things [looking])
      - how is (the mission|it) going|(catch|fill) <me> (up|in)|what does the board look like
      - sum (it|things) up
    keywords:
      - status|situation|recap|summary|update|overview|rundown|board|summar*
      - sum up
      - state of (play|things|the game)
      - how + mission + looking|going|doing|stand*
      - where + <i>|things + at|stand + [mission]
    around: [mission|quick|general|whole|state|stand|full]
  where_agents:
    say: ["where are (the|both|our) agents|where is {player} [at]"]
    everyday:
      - where (<am> <i>|is everyone|<i> <am>|is my (agent|pawn))
      - (what|which) (room|rooms) (<am> <i>|<i> <am>) in|(what|which) room is {player} in
      - where {player} is|where everyone is|who is where
    keywords: [agents|position|positions, "where + <i>|everyone + [standing]"]
    around: [located|standing|board|map|both|each|rooms|pawns]
  where_guards:
    say:
      - "[<tell>] (where (are|is) <guards> [at|standing]|where <guards> (are|is))"
      - "[<tell>] how many guards [are there|are (out|left|in play)|do we have] [(are on|on) the (board|boards)]"
      - "[<tell>] how many guards [have we got|there are] [(are on|on) the (board|boards)]"
      - (which|what) rooms (have|are the) guards [in]
    keywords: [guards|guard, guarded|patrols|sentries]
    around:
      - around|nearby|near|close|board|map|posted|located|position|positions|rooms|room|out|lurking
  where_objective:
    say:
      - "[<tell>] (where (is|are) (the (objective|objectives)|<vip>|<chopper>)|where (the objective|<vip>|<chopper>) is)"
      - (who|which guard) (has|is carrying|has got|is got) the objective
    everyday: ["is <chopper> (here|there|on the helipad)|has <chopper> (landed|arrived)"]
    keywords: [where + objective|<vip>|<chopper>|<token>]
    around: [located|hidden|got to|gone|room]
  room_contents:
    say: ["(what|who) is [there] <in> <room>"]
    everyday:
      - is [there] (anyone|anything|someone|a guard) <in> <room>
      - is <room> (free|empty|clear|safe|guarded|occupied)|(describe|tell <me> about) <room>
      - what is (here|in here|in this room)
    keywords: [what|who|anything|anyone + <in> <room>]
    around: [inside|waiting|hiding|lying|find]
  alert_level:
    say:
      - (what is|how high is|where is|how is|how bad is|<tell>) (the|our) [current] <alert> [at|on|up to|looking|like]
      - what (level|number) is the (alert|alarm) [at|on]|what <alert> are we (at|on)
    everyday: [how close (are we to|is) (a|the next|another) guard]
    keywords: [alert|alarm|level, close|far|soon + guard]
    around: [high|bad|raised|meter|track|close, gone|risen|climbed|reached|stand]
  whose_turn:
    say: ["(whose|who is) (turn|go|move) (is it|it is)|(whose|who is) (turn|go)"]
    everyday:
      - is it (my|<name> is) (turn|go)|who (is (up|next|playing)|plays|goes)
      - (which|what) (turn|round) is (it|this)
    keywords: ["who|whose + turn|go|move|meant to|supposed to|up|next + [play*]"]
    around: [play*|act*|goes]
  how_to_score:
    say: ["how (do|can) (<i>|you) (score|get|earn|win) (points|a point)"]
    everyday:
      - how (do|can) (<i>|you) (score|win) [[with] the {objective}]
      - what (do|can) (<i>|you) do with the {objective}|what (is|are) the {objective} (worth|for)
      - what (is|are) (the|my|our) (goal|goals|objectives|mission)
      - how (do|can) (<i>|you) (get|do|complete) the {objective}
      - how (much|many points) ((is|are) the {objective} worth|for the {objective})
    keywords: [objectives|scoring]
    around: [mission|points|goal|different|win]
  still_needed:
    say: ["what (do|does) <goals> [still] (need|require)|<lacks> (for|on) <goals>"]
    everyday:
      - <lacks> [to (score|win)]|(how far along|where) are <goals> at
      - how are <goals> (going|doing|looking)|(state|status|progress) (of|on) <goals>
      - what <goals> [still] (need|needs)
      - <lacks> (for|on|to (score|deliver|send|break|crack|escort|get|finish|decode)) the {objective}
      - what (do|does) the {objective} [objective] [still] (need|require)
    about: [need|needs|needed|missing]
  options_here:
    say: ["what (can|could) i do (here|in here|in this room)"]
    everyday:
      - what (can|could|may|should) (<i>|{player}) do [now|here|in here|in this room|from here|this turn]
      - what <i> can do|what are (my|the|our|{player} is) (options|choices|[possible] (actions|moves))
      - (what|which) actions (are (possible|available|there)|(can|do) i (take|do|have))
      - is there anything (i can|to) do|can i do (anything|something)
      - what (does this room do|is this room for|is there to do|am i allowed to do)
      - (have|did) i [already] (used|use|taken|take|done|do|had) (my|an) action
      - do i [still] have (my|an) action [left]
    keywords: [options]
    around: [turn|room|available|actions]
  explain topic=fights:
    everyday:
      - <explain> [<the>] (fight|fights|fighting|combat|battles|wounds|evading|combat items) <works>
      - how (do|can) (<i>|you) (fight|beat|attack) [<guard>|<guards>]
      - can (<i>|you) use [<the>] [combat] (item|items)
      - <what_if> (<i>|you) (lose|tie|draw|win|beat|(am|are|get) wounded) [a fight|the fight|[against|to|with] <guard>]
      - <what_if> ([there is|it is] a (tie|draw|fight)|(<i>|you) (meet|run into|walk into|enter a room with) <guard>)
    keywords: [fight|fights|fighting|combat|wounded]
  explain topic=guards:
    everyday:
      - <explain> <guards> <works>
      - (when|why|how) (do|does|will) (<guards>|a [new] guard) (come|appear|arrive|show up|spawn)
      - where (do|does) [new] (<guards>|a guard) (go|appear|arrive)|(do|can) <guards> move
      - what do <guards> do
      - <what_if> [there (is|are)] (four|five|a fifth|the fifth|too many) (guard|guards)
      - how many guards (can there be|before we lose|are allowed)
  explain topic=alerts:
    everyday:
      - <explain> [<the>] (<alert>|alerts|alert (card|cards)) <works>
      - when (do|must|should) (<i>|you) draw [an|a] [alert] [card|cards]
      - what (raises|increases|sets off) the <alert>|what (draws|makes) (an alert card|noise)
  explain topic=objective_cards:
    everyday:
      - <explain> [<the>] objective (card|cards|pile) <works>
      - how (do|can) (<i>|you) (get|find|take|pick up) (an objective|a (microfilm|floppy)|state secrets)
  explain topic=actions:
    everyday:
      - <explain> [<the>] (action|actions|turn|turns) <works>
      - how many actions [(do|can) (<i>|you) (get|have|take|do)]|what counts as an action
      - can (<i>|you) (do|take) (two|a second|another) (action|actions)
  explain topic=meetings:
    everyday:
      - <explain> [<the>] (meeting|meetings|interaction|interactions) <works>
      - <what_if> (we|[the] [two] agents) (meet|are in the same room)
      - <what_if> i (meet|run into) (<name>|the other agent)
      - can i (attack|fight|interrogate) (<name>|the other agent)
  explain topic=ending:
    everyday:
      - <explain> [<the>] (ending|end [of the (game|mission)]|winning) <works>
      - (how|when) (does|will) (it|the (game|mission)) (end|finish)|when is (it|the (game|mission)) over
      - how many points [do (<i>|you) need] to win|how (do|can) (<i>|you) lose
      - how many (rounds|turns) [are (we playing|there|left)|do we (have|play)]
  explain topic=difficulty:
    everyday:
      - <explain> [<the>] (difficulty|difficulties|dynamic) [mode|levels] <works>
      - "what (is|does) [the] (easy|normal|expert|dynamic) [mode|level|difficulty] [mean]"
      - "what are the (difficulties|[difficulty] levels)"
  explain topic=vip:
    everyday:
      - <explain> [<the>] (vip|escort|escorts|escorting) [objective] <works>
      - how (do|can) (<i>|you) (escort|find|get|move) <vip>
      - (does|can|will) <vip> (come back|appear again)
  explain topic=codes:
    everyday:
      - <explain> (<film>|[the] decoding) [objective] <works>
      - how (do|can) (<i>|you) (decode|decrypt|crack|break) [<film>]
  explain topic=data:
    everyday:
      - <explain> ([sending] <data>|[the] jamming [token]) [objective] <works>
      - how (do|can) (<i>|you) (send|transmit) <data>|what is <token> for
  explain topic=documents:
    everyday:
      - <explain> ([delivering] <papers>|<chopper>|[the|a] (delivery|deliveries)) [objective] <works>
      - how (do|can) (<i>|you) (deliver [<papers>]|call <chopper>)|what is <chopper> for
  name_room:
    about: ["(call|name|rename) (this|that|the|my) room"]
  "no":
    say: [(that|it|this) (is|was) not (the|a) vip]

# {label} is any few words, kept as they were said.
introductions:
  hand_over:
    - "[<want>] replace {player} (with|by) {name}"
    - "{name} (replaces|is replacing|(takes|is taking) over from) {player}"
    - "{name} (takes|is taking) {player} is place"
  name_room:
    - "[<want>] (call|name) (this|that|the|my|the other) room {label}"
    - (this|that|my|the other) room is (called|named) {label}
  add_room:
    - "[<want>] (add|create) a [new] room [called|named] {label}|there is (a|another) room (called|named) {label}"
    - "[<want>] (call|name) the guard is room {label}|the guard is room is [called|named] {label}"
