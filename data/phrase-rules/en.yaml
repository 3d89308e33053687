# For the phrases that users add in their own *.tolerant.yaml files. gm's own reading needs none of it.

# [pattern, replacement], applied in order to what is heard and to the phrases.
spoken_forms:
  - ['([a-z])\1{2,}', '\1']
  - ['\b(uh huh|mm? hm+|mhm|yea|yeh|yah|ya|yeah|yep|yup|yas|aye|yessir|yessum|yeppers|yis)\b', "yes"]
  - ['\b(uh uh|nuh uh|nope|nah|naw|nay|noo)\b', "no"]
  - ['(?<!'')\b(u+[mh]+|e+r+m*|h+m+|m+|a+h+|o+h+|ooh|ugh|argh|ha|haha)\b', ""]
  - ['\b(okay|okey dokey|okie dokie)\b', ok]
  - ['\b(can''?t|cannot)\b', can not]
  - ['\bwon''?t\b', will not]
  - ['\bain''?t\b', is not]
  - ['\b(do|does|did|is|are|was|were|has|have|had|could|would|should)n''?t\b', '\1 not']
  - ['\blet''?s\b', let us]
  - ['\bi''?m\b', i am]
  - ['\bive\b', i have]
  - ['\b(it|that|what|he|she|who|where|there|how)s\b', '\1 is']
  - ['''s been\b', " has been"]
  - ['''s\b', " is"]
  - ['''re\b', " are"]
  - ['''ll\b', " will"]
  - ['''ve\b', " have"]
  - ['''d\b', " would"]
  - ['\bgonna\b', going to]
  - ['\bwanna\b', want to]
  - ['\bgotta\b', got to]
  - ['\b(lem|gim)me\b', '\1 me']
  - ['\blem\b', let]
  - ['\bgim\b', give]
  - ['\bto head (off|out|home)\b(?! (to|for|into|of))', to leave]
  - ['\bdunno\b', do not know]
  - ['\b(cause|cos|coz|cuz)\b', because]
  - ['\b(pls|plz)\b', please]
  - ['\bv i p\b', vip]
  - ['\b(every|some|any)body\b', '\1one']

# These may come with any phrase.
fillers: >
  ok alright right righto well so and but then now anyway look hey yes please thanks cheers fine good great cool
  actually just here wow damn dammit shit crap oops whoops bugger darn rats god gosh phew yay woo woohoo boom alas
  sadly unfortunately finally honestly frankly seriously officially again quick quickly everyone first next jeez
  christ whatever okey yo hi hello heavens goodness blimey ouch yikes hooray aha whoa woah really totally absolutely
  definitely certainly completely entirely fully quite pretty very formally hereby solemnly simply obviously clearly
  surely truly literally basically also still already kindly exactly all both indeed strongly wholeheartedly
  personally reluctantly like bloody fucking freaking probably slightly perfectly dead super terribly awfully roughly
  most fairly respectfully way far genuinely positively gladly happily immediately lowkey overwhelmingly utterly
  permanently somewhat rather painfully incredibly extremely briefly precisely
# After the wake phrase, so may these.
small_words: >
  the a an this that these those some any it its i me my we us our you your yourself one there am is are was were be
  been being do does did have has had will would shall can could may might should to of in on at for with by from as
  about than too much bit little he she they him her them his their let get got want need going make try go thing
  things possible mind into onto ourselves anyone someone something anything stuff many know wonder wondering forgot
  forget forgotten remember idea see looking yet current currently moment up out over through game round supposed
  meant or tonight every each whole full more once hear memory update mean able else curious help find track lost name
  reminder rundown recap share state explain describe mention ask question lot unsure wondered refresher latest what
  why how who whom whose where when which

# The <rules> that a phrase may use, by its file. All may use the common ones.
rules:
  common:
    gm: "game master|games master|gamemaster|gamesmaster|gm|g m|dungeon master|quizmaster"
    the: the|a|an|some|that|this|our|my|your
    me: me|us
    i: i|we
    am: am|are|is
    he: he|she|they
    him: him|her|them|{candidate}
    they: he|she|they|you|{candidate}
    all: everyone|all of us|we all|the table|the whole table|all
    think:
      - i [do|would|will] (think|reckon|believe|guess|suppose|suspect|bet|feel|figure|assume|imagine|say) [that|like]
      - i am (sure|certain|convinced|positive|thinking|guessing|betting) [that]
      - i have a (feeling|hunch) [that]|my gut (says|tells me|is saying|is telling me)
      - something tells me|i am afraid [that]|i know [that]
    intend:
      - will|shall|<am> going to|<am> about to|want to|wish to|would (like|love) to|need to
      - "[will|shall|am going to] have to|have got to|got to|must|choose to|[have] decided to|decide to"
      - am ready to|(may|might) as well|think i (will|am going to)|have no choice but to
    i_will: "<i> [<intend>|<am>|do]|let (me|us)|going to"
    i_would: "<i_will>|(got|have) to|<i> (would [have to|rather|like to]|<am> (inclined|tempted) to|might|will have to)"
    please:
      - (can|could|would|will) (you|we)|(can|could|may) i|would you mind|do you mind|mind
      - <i> (want|need|would like) you to|is it possible to|any chance (you|we) (can|could)|shall we
    want: "<i> <intend>|let (me|us)|<please>|[it is] time to"
    tell:
      - "[<please>] (tell|give|read|remind|show|say|list|recap|telling|giving|reading|repeat|get|have|hear) [<me>] [of|out|through]"
      - "[<please>] (go (through|over)|run (through|over)|read out|check|know|announce) [<me>] [of|out|through]"
      - <i> (want|need|would like) [to (know|hear)]
    moment:
      - half a minute
      - "[just] (a|one|two|a couple of|a few|five|ten) (sec|secs|second|seconds|moment|minute|minutes|min|mo|tick)"
    wait: "(wait|hang on|hold on|hold up|hold it) [[for] <moment>]|(give (me|us)|just) <moment>"
    friend:
      - mate|man|dude|bro|buddy|pal|dear|darling|love|honey|sweetie|babe|sir|madam|ma'am|boss|chief|guys
      - folks|people|friends|lads|team|gang|ladies and gentlemen|your honour|your honor
      - my (friend|friends|dear|love|man|darling)|old (friend|chap|boy)
    apology:
      - i am (sorry|afraid)|afraid|so sorry|[my|with] apologies|forgive me|no offence|no offense
      - no hard feelings|nothing personal|[i] love you|with [all due] respect
      - with (regret|a heavy heart)|excuse me|i hate to (say|do) (it|this)|it pains me [to say it]
      - sorry to (say [it]|do this|bother you|interrupt)
    wh: what|why|how|who|whom|whose|where|when|which
    aux: do|does|did|are|is|am|was|were|can|could|should|would|will|shall|have|has|may
    says:
      - say|says|said|saying|told|tells|telling|asked|asks|thinks|thought|reckons|claims|claimed
      - believes|voted|shouted|wants|meant|means|wrote
    sure: sure|certain|positive
    unsure:
      - "[i am] not [so|too|that] <sure>|[i] do not know|[i have] no (idea|clue)|not a clue|who knows"
      - "[i] can not (decide|tell|say|remember)|i am (torn|undecided|unsure|on the fence)"
      - hard to (say|tell)
    dear:
      - young|little|old|good old|poor|dear|sneaky|mister|mr|miss|mrs
      - (our|my|that) [dear|little|good|old|sneaky] [friend|mate]
    shady:
      - suspicious|sus|shifty|dodgy|fishy|shady|guilty|weird|odd|strange|off|funny|vague|quiet|nervous
      - twitchy|cagey|evasive|lying|bluffing|sweating|fishing|clueless|hiding something|up to something
    innocent: innocent|clean|legit|genuine|honest|in the clear|telling the truth|one of us|an agent
    doubt: "[<i>] (do not (think|believe|reckon|feel|agree)|doubt|am not convinced|no longer (think|believe)) [that|like]"
    name: "{a_player}"
    game: game
    rules: rules|instructions
    volume: volume|sound|voice|audio|speaker|speakers|loudness
    pace: speed|pace|rate|tempo
    speech: speak*|speech|talk*|voice|say*|read*|words|tell*|respon*|answer*|sound*
    raise: up|rais*|rise|increas*|higher|greater|boost*|more|maximum|crank*|bump*|amplif*
    lower: down|lower*|decreas*|reduc*|less|drop|soften|minimum
    adjust: turn*|set|put|chang*|adjust*|bring|keep|take|notch|level|setting|settings|way|when|how|from now on|overall
    true: true|correct|right|accurate|valid|affirmative|a fact|factual|the case|the truth
    false: false|untrue|wrong|incorrect|inaccurate|invalid|negative|a (lie|falsehood|mistake)
    that:
      - that|it|this|(that|the|this|your) (statement|answer|one|information)|what you said
      - my (answer|response|reply) [to that]|the answer [to that]
    seems: is|was|(would|must|has to|will) be|(seems|appears|sounds|looks) [to be]
  roster:
    joins:
      - (is|will be|has|wants to|would like to) [just|now|also] (join|joining|joined|play|playing) [us|in|the (game|table)|with us] [too|as well]
      - (is going to|will|is here to) [just|now|also] (join|joining|joined|play|playing) [us|in|the (game|table)|with us] [too|as well]
      - (joins|is coming to (join|play)) [us|in|the (game|table)|with us] [too|as well]
    seat:
      - (after|next to|beside|(to|on) the left of) {after}|on {after} is left
      - (before|(to|on) the right of) {before}|on {before} is right|between {after} and {before}
    sits:
      - "[now] (sits|is [now] (sitting|seated|moving)|will sit|is going to sit|moves|has moved|moved|goes|is now|sitting) [to sit]"
    goes:
      - (is|will be) (leaving|going home|heading (home|off|out)|off [home|to bed]|going to bed|dropping out|quitting|out)
      - (is|will be) (sitting (this one|it) out|not playing [any more|anymore]|no longer playing|done for (tonight|the night))
      - leaves|left [(a while|an hour) ago]|quit|quits|has (left|gone [home]|quit|dropped out)|went home
      - is gone|(has|needs|wants|(has|is) got|is going) to (go [home]|leave|run|dash|quit|stop playing)
      - must (go|leave)
    go_together:
      - (are|will be) [both] (leaving|going home|heading (home|off|out)|off|dropping out|out|not playing [any more|anymore])
      - leave|left|have (left|gone [home])|(have|need|want) to (go [home]|leave)|must (go|leave)
    join_together:
      - (are|have|want to|would like to|are going to|will [be]) (join|joining|joined|play|playing|arrived) [us|in|the (game|table)|with us] [too|as well]
    coming:
      - join* [the (fun|party)]|rejoin*|play|plays|playing|arriv*|(got|is|are) here
      - (turned|showed|shown) up|add*|includ*|sign*|welcome|newcomer|latecomer|player|players
      - (take|takes|taking) part|participat*|(jump*|hop*|is|are|coming|wants|want) in|(is|are) back
      - (we have|we) got|involv*|room for|a (card|seat|game|chair)|sit* in|with us|into the game|new one
      - too|as well
    going:
      - leav*|left|gone|home|bed|sleep|quit*|remov*|drop*|retir*|bye|goodbye
      - <i> [have|<am>|will] (lost|lose|losing)|withdraw*|(gives|giving|give) up|can not stay
      - "[is|are] (done|finished)|a (night|day)|without|out|off|stop*"
      - (to|must) (go|get going|run|dash|split|bail)|(is|are) going [now]
      - "[does|do|is|are|will] (not|no longer) [want to|be] play*"
    the_table: (the|our) (game|table|room|party|group|house|flat|building)
    from_next: (from|for|in|at|starting) [the] next (round|game|one)|next round
  agent-trouble:
    may:
      - (can|could|may) (i|we|you|one|someone|a player|<spy>)
      - (am i|are (we|you)|is (one|someone|<spy>)) (allowed|able|permitted|supposed) to
      - (do (i|we|you)|does <spy>) (get|have the right) to|is it (ok|allowed|legal) to
      - (if|whether) (i|we|you|<spy>) (can|may|<am> allowed to)
    is_the: (is|was|has|is there|do we have|have we [got]|(have|did) we (play|played|had|have|do|done)) (the|a|an)
    listed: (on|in) the list|in play|(a|one of the) [possible] (location|locations)|(been|already) played
    spy: (the|a|our) (spy|mole|traitor|impostor|imposter|infiltrator)
    at: at|in|on|inside|aboard|on board [of]|onboard
    place: "[<the>] {a_location}"
    where: "[the] (location|place|answer)|where (we|you) are"
    locations:
      - "[possible|different|remaining|available] (locations|places)|(location|locations) list"
      - list of [the] [possible] (locations|places)
    clock: clock|timer|time|countdown|stopwatch
    left: left|remaining|to go
    in_round: (in|of|for|on) (the|this) (round|game|<clock>)
    points: "{points} [more|extra] (point|points)"
    # Votes.
    voters: "{player}|{players}"
    table: everyone [here|else]|all of us|the rest [of us]|[all] the others|the [whole] table
    but: (but|except [for]|apart from|other than|bar|minus|save) <voters>
    # Each verb has a rule for one player and one for several, since "Dee, say yes" is no vote.
    votes: votes|voted|says|is (voting|saying)|wants to (vote|say)|will (vote|say)
    vote: vote|say|are (voting|saying)|want to (vote|say)|<votes>
    changes: changes|changed|is changing|(wants|would like) to change|switches|has changed
    their_vote: (his|her|their) (vote|votes|mind|answer|suspect)
    a_yes: yes|guilty|in (favour|favor)
    a_no: no|not guilty|innocent|against [it|that]
    agrees: agrees|<votes> <a_yes>|<am> (in|for it|in (favour|favor|agreement)|on board|a yes|agreed)
    agree: agree|<vote> <a_yes>|<agrees>
    disagrees:
      - disagrees|objects|does not (agree|think so)|<votes> <a_no>
      - <am> (against [it|that]|a no|not (convinced|in|on board|for it)|out)
    disagree: disagree|object|do not (agree|think so)|<vote> <a_no>|<disagrees>
    picks:
      - <votes> [for|against|it is]|(thinks|reckons|agrees) [that] it is|agrees on
      - names|picks|chooses|suspects|(goes|<am> going) (with|for)|points (at|to)
    pick:
      - <vote> [for|against|it is]|(think|reckon|agree) [that] it is|agree on|<picks>
      - name|pick|choose|suspect|go (with|for)|point (at|to)
    guess:
      - "[<think>] (we are|it is|is it|are we|could it be|how about) [<at>] [<the>] {location}"
      - (<think>|my (guess|answer) is|<i_will> (say|guess*|pick|try|(go|going) (with|for))) [<at>] [<the>] {location}
    claim: "[you [have] got me|i give up|i (confess|admit it)] (i am <spy>|<spy> is me)"
    which_round: "[in|for|of|during] (round [number] {number}|the {nth} round|[the] (last|previous) (round|time|one)|the round before|just now)"
    # Key words.
    allowed: can|could|may|allowed|able|permitted|right to|(get|gets) to|legal|possible|entitled|supposed to
    plus:
      - add*|more|extra|another|additional|bonus|extend*|increas*|plus|tack*|squeez*|throw in|longer
      - further|top up|overtime|bump*|raise|boost*
    minus: remov*|less|fewer|minus|off|away|cut|shorten*|shorter|reduc*|subtract*|deduct*|decreas*|lower|drop
    how: how|explain|what (is|are) the (rule|rules)|work|works
    rule_talk:
      - <spy>|spies|agent|agents|player|players|someone|anyone|person|people|<allowed>|<how>|happen*
      - any time|during|before|after|when|rule|rules|work|works|exactly|<name>|own|themselves|wrong
      - right|location|more|once|only|also
  danger-zone:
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
  setup:
    choose:
      - <i_will> (play|do|try|take|have|pick|choose|go (for|with))|<i> (want|would like|fancy|prefer)
      - make it|how about|put it on|<i_will> (start|begin) (on|with)
    somebody: <i>|someone|one of us|{a_player}|{word}
    starts: starts|begins|(goes|deals|plays|is) first|(can|will|should) (start|go first|deal first)
    read_out: spoken [aloud|out loud]|read [out|aloud|out loud] [to (me|us|him|her|them)]
