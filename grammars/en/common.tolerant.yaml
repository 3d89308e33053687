# How people really put things, in every game. The format is in docs/languages.md.

# [pattern, replacement], applied in order to what is heard and to the templates below.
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

# A word that matches this is never taken for a `stem*`.
other_tenses: "^$"
# Besides those that sounds.yaml makes alike. They only count in what a recognizer wrote.
homophones: [to too two, won one, for four, tie thai, right write, here hear, whose who]
pet_endings: [y, ie, ey, o]

rules:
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

wake: ["[hey|hi|hello|oi|yo|dear|mister|mr] <gm>"]

# Put as a question, it is still meant to be done.
requests: [<please>|please|how about|what about|why not|let us|what if we]
# With one of these, or a question mark, the sentence is a {question}.
questions: ["<wh>|<aux> (i|we|you|it|this|that|there|the|<name>)|(tell|remind) <me>|whether|allowed"]

# A phrase that begins with one of these stands on its own, whatever came before it.
clause_starts:
  - i|we|he|she|let (me|us)|yes|no|everyone|but|so|please
  - (it|that|this) (<aux>|must|sounds|seems|makes|gets|adds)|my [final] (vote|answer|guess|money|bet|gut|pick)
  - because|while|so that|to (get|fetch|collect|catch|pick up|feed|answer)

# These may come between any two words of a phrase, and change nothing.
adverbs:
  - really|actually|just|now|totally|absolutely|definitely|certainly|completely|entirely|fully|quite
  - pretty|very|so|honestly|seriously|officially|formally|hereby|solemnly|finally|simply|obviously
  - clearly|surely|truly|literally|basically|also|then|still|already|please|kindly|quickly|exactly
  - all|both|indeed|strongly|wholeheartedly|personally|sadly|unfortunately|reluctantly|first|like
  - "[a|one] hundred [percent|per cent]|bloody|damn|fucking|freaking|in fact|right now|probably"
  - a (bit|little|tad|touch)|a little bit|slightly|perfectly|dead|super|terribly|awfully|roughly
  - most|fairly|darn|respectfully|almost certainly|way|far|genuinely|positively|gladly|happily
  - immediately|straight up|lowkey|flat out
  - overwhelmingly|utterly|permanently|somewhat|rather|painfully|incredibly|extremely|briefly|precisely

fillers:
  - <friend>|<apology> [<friend>|<dear>] [<name>]|sorry [(<friend>|<dear>) [<name>]]
  - ok|alright|all right|right|righto|well|so|and|but|then|now|right now|anyway|look|listen [up]|hey
  - yes|please|thanks|thank you [very much]|cheers|fine|good|great|cool|actually|just|come on|here
  - wow|damn|damn it|dammit|shit|crap|oops|whoops|bugger|darn|rats|god|my god|gosh|phew|yay|woo
  - woohoo|boom|alas|sadly|unfortunately|finally|at last|honestly|frankly|seriously|officially|again
  - quick|quickly|quick question|you know what|tell you what|screw it|sod it|what the hell|here goes
  - here we go|if you (please|would|do not mind)|if (possible|that is ok|i may)
  - "[can|will|would] you please|for (me|us)|everyone|for now|first|next|after that|let me see"
  - let us see|by the way|in that case|no (seriously|really)|for (god|goodness|heaven) is sake|jeez
  - christ|oh dear|fair enough|whatever|okey|right you are|yo|hi|hello|heavens|goodness|blimey|ouch
  - yikes|hooray|aha|who is with me|no contest|i (tell|am telling) you
  - whoa|woah|hey there|if you can|when you can|for a change
  - for (grandma|grandpa|granny|grandad|gran|mum|mom|dad|everyone|the rest of us)

hedges:
  - <think>|<wait>|<moment>
  - <i_would> (say|guess|admit|reckon|think) [that]|my (vote|answer|verdict|guess|feeling) is [that]
  - there is|(may|might) as well|like|if you (like|want|say so|insist)
  - (from|after|going by|judging by|based on|given) (what|everything) (<name>|<he>|you [all|lot]|everyone|people) (said|was saying|were saying)
  - i am {a_number} percent <sure>|i am ninety [nine|five] percent <sure>|i mean|you know
  - to be (honest|fair)|in my (opinion|view)|if you ask me|for my part|as for me|personally|i guess
  - kind of|sort of|probably|obviously|clearly|definitely|really|totally|pretty much|basically
  - of course|for sure|all the way|after all|in the end|on balance|all things considered
  - (no|without a|without) (doubt|question)|no doubt about it|hands down|reluctantly|why not|go on
  - let me think|(tough|hard|tricky) one|from me|on (my|our) (side|end)|this time|then again|too
  - as well|[a|one] hundred [percent|per cent]|if i (must|have to|had to) [guess|choose|pick]|though
  - indeed|to me|shall we|innit|(is|has|was|does) not (it|<he>)|would you believe [it]
  - if i am not mistaken|(got to|has to|must) be|(looks|sounds|seems|feels) like
  - it (looks|sounds|seems|feels) like|[it] turns out|i am (nearly|almost) <sure>|for real|no cap
  - tbh|i am <sure> of it|for (<moment>|a bit|a while)|believe it or not|like it or not
  - call me crazy|i (could|may|might) be wrong

corrections:
  - no|[no] (<wait>|sorry|actually|rather)|or rather|i mean|make (that|it)
  - (scratch|scrap|strike) that|on second (thought|thoughts)|i [have] changed my mind
  - (change|switch) (that|it) to|correction|my bad
amendments:
  - "[no] [no] [sorry|wait|oops] (<i> (said|meant|meant to say|wanted to say|was saying)|that should (be|have been))"
pivots: [but|so|so yes|anyway|therefore|which means|that is why|either way|but still]

dismissals:
  - "[it (is|was)|i (said|meant)|definitely|i did] not [say] [for] {player}|(instead of|rather than) {player}"
  - "(i do not think it (is|was)|it (can|could) not be|no way it is|(anyone|everyone) (but|except)) {player}"
  - "{player} (is|was) (not|innocent|clean|fine|ok|safe)|i (trust|believe) {player}|not {number}"

reasons:
  - because|since|seeing as|given|<he> [is|are|was|were|has|have|had|did|does|would|can|must] [been]
  - his|their|it is the way|the way|(look at|listen to) (<him>|his|that)
  - (that|the|this) (answer|question|face|look|smile|hesitation|thing about|comment)
  - those (answers|questions)
  - i (saw|heard|noticed|caught|knew|can tell|can feel|can see|have a feeling|do not trust|never trusted)
  - (way|far|much) too|too (quiet|vague|nervous|confident|calm|suspicious|smug)
  - you (have been|hesitated|were|kept|keep|look|blinked|are (lying|sweating|blushing|bluffing|acting|going down))
  - "{candidate}"

negations: ["[do|does|did|will|can|am|is|are] not [want|need]|never|neither|nobody|no one|hardly|no need [to]|without"]

vetoes:
  - <unsure>
  - if|unless|whether|or|depends|depending|maybe|perhaps|possibly|suppose|supposing|imagine|provided
  - as long as|in case|[just|only|i am] (kidding|joking)|as if|yes right|you wish
  - my (foot|arse|ass|eye)|apparently|supposedly|allegedly|evidently|presumably|hypothetically
  - theoretically|sometimes|normally|generally|often|occasionally|whenever|assume|assuming|not yet
  - later|tomorrow|yesterday|last (time|round|game|turn|week|year|night)|next (time|round|game|turn)
  - (the|a|our|this|that|your) <gm>|<gm> (said|says|told|thinks|asked|wants)
  - (<he>|you|<name>|everyone|someone|who|it) [has|have|will|would|is going to] <says>
  - <aux> [not] (you|<he>|everyone|anyone|someone)|<wh> (<aux>|about)|anyone [else]
  - <doubt> <they> (<am>|did) ({word}|fine|ok|good|not|wrong)|no longer
  - (guilty|ready) (of|for) (a|the|what|{word}|being|everything)|(do you|you) (think|reckon)
  - (let us go|we go) to|no ({word}|shouting|peeking|whispering)
  - no (one|more|problem|worries|rush|talking|cheating|time|need|comment)|yes and no|(yes|no) what
  - ({word}|<name>) is (ready|set|done)
  - (thanks|thank you|come on|go on|hey|hi|hello|oi|cheers|listen|look) <name>
  - <i> (was|were) going to
  - tea|coffee|beer|beers|wine|drink|drinks|glass|pizza|slice|crisps|chips|cake|snack|snacks|biscuit
  - biscuits|cookies|sugar|sugars|milk|toilet|loo|bathroom|restroom|kitchen|fridge|door|doorbell|dog
  - cat|taxi
  - (yes|no|ok) [<friend>] [i am|we are] coming|on (my|our) way
  - "[i will] be (right|there|down|up|with you) (there|in <moment>|down|up|over)"
  - who is (calling|speaking)|(yes|no) hello|(call|ring) you back|it is in the {word}

asides:
  - <wh>|<aux>|<says>|you|your|almost|nearly|might|must|before|after|until|once|while|soon|get|getting
  - tell|ask|answer|vote|press|make|be|hope|wish|wonder|pretend|try|trying|stop|who is|only|always|usually

# A reading need not account for these. Any other word is a main word.
small_words:
  - the|a|an|this|that|these|those|some|any|it|its|i|me|my|we|us|our|you|your|yourself|one|there|here
  - am|is|are|was|were|be|been|being|do|does|did|have|has|had|will|would|shall|can|could|may|might|should
  - to|of|in|on|at|for|with|by|from|as|about|than|and|but|so|then|too|very|much|bit|little|again|all|everyone
  - he|she|they|him|her|them|his|their|let|get|got|want|need|like|going|make|try|go|thing|things|possible|mind
  - into|onto|each other|ourselves|anyone|someone|something|anything|stuff

# Nor for these, if it only asks for something to be said.
asking_words:
  - <wh>|<tell>|<please>|many|know|wonder|wondering|forgot|forget|forgotten|remember|idea|see|look|looking
  - still|yet|so far|current|currently|moment|right|up|out|over|through|game|round|supposed|meant|or
  - not|if|whether
  - again|tonight|everyone|every|each|whole|full|more|once|hear|memory|refresh*|quick|update|happen*
  - going on|mean|exactly|able|else|any|anyone|curious|help|please|find|track|lost|well
  - name|reminder|rundown|recap|run (down|by)|(rattle|reel) off|share|state|explain|describe|mention
  - ask|question|lot|unsure|wondered|refresher|latest

intents:
  "yes":
    say:
      - yes [yes] [please|indeed|sir]|no yes|affirmative|aye aye|hell yes|guilty [as charged]|agreed|confirmed
      - "[<i_would>] (agree|concur|confirm|approve) [with (that|you|this|it|the others|everyone|<name>)]"
      - <i> <am> (in|on board|with (you|<him>|<name>|the others|everyone)|for it|all for it|in (favour|favor|agreement)|convinced|sold|down|game|up for it)
      - in (favour|favor)|count me in|i second (that|it)|seconded|thumbs up
      - (<think>|<i_would> say) so|i suppose i (must|do)
      - <i_would> (say|saying|vote|voting|go with|going with) (yes|guilty|for|in (favour|favor))
      - (that|it|this|my (vote|answer)|the answer) (is|would be|will be|has to be|is going to be) [a] [big|definite|firm|resounding] yes
      - (that|it|this) is (correct|right|final|true|the one|confirmed|definite|(my|our) final (answer|word|decision))
      - final answer|lock (it|that) in
      - (it|that) (is|was|must be|has to be|(has|is) got to be|can only be) <him>
      - (get|arrest|take|nail|bust|hang|convict) <him>|lock <him> up|send <him> down
      - off with (his|her) head|we [have] got <him>
      - go (ahead|for it)|[let us] do it|<i> stand by (it|that)
      - <i_will> (stick|sticking) (with|to) (it|that)|you bet|you got it|spot on
      - <i_will> (go along with|back|support|second) (that|it|you)
      - (you have|you have got|that gets|that has) my [full] (vote|support|backing)
      - <i_would> vote to convict|convict|<i_would> say <they> did it
      - (send|put|throw) <him> (to|in) (jail|prison)|put me down (as|for) [a] yes
      - without a [shadow of a] doubt
      - (<he>|you|<name>) (<am> right|(has|have) [got] a point)|(quite|too|damn|darn|dead) right
      - <they> did it|(it|that) (makes sense|adds up)|[it] can not be anyone else|say no more
      - you (betcha|know it)|<i_will> allow it|amen
      - (<doubt>|no way) <they> <am> <innocent>|<they> <am> not <innocent>
      - "[i have] no (objection|objections|argument|complaints)"
      - i (can not|do not) (disagree|object|argue)|i am not against (it|that)|no <wait> yes
      - sounds (good|right|fine|great)|works for me|(fine|ok|good) (by|with) me|i do not see why not
      - "[<i>] could not agree more|<i> <am> (happy|fine|ok|good) with (that|it)"
      - <i> can (see|live with) (it|that)
      - <i_would> go with (the (group|others|majority|flow)|everyone|that)|by all means
      - <that> <seems> (<true>|yes|not <false>)|(true|correct) is my (answer|response)|roger that
      - you are correct|ten four|okey dokey
    bare:
      - <i> <am> (sure|certain|positive) [about (it|that)|of it]|without (question|hesitation)|duh
      - not a doubt [in my mind]|no brainer|hear hear|you said it|indeedy|abso*|sure [thing]|absolutely
      - definitely|[it|<they>] certainly [is|do|does|am]|totally|of course|obviously|exactly|precisely
      - correct|indeed
      - "[a|one] (hundred|thousand) (percent|per cent)|[a|one] hundred|no doubt [about it]|no question"
      - damn right|too right|very much so|defo|def|deffo|undoubtedly|big time|all the way|for real
      - i would have thought so
      - true|accepted|approved|positive|facts|right on|very true|accurate|positively
    alone:
      - <they> <am>|ok|alright|all right|fine|go on|why not|clearly|naturally|gladly|please do
      - that is it|that works|perfect|same here|me too|fair enough|ditto|likewise|so do i|so am i
      - go on then|bingo
      - <i> (do|am|are|did|have)|it is|i guess|i suppose
      - <they> <am> (lying|bluffing|sus|suspicious|dodgy|shifty)|<they> (has|have) been (lying|bluffing)
      - that is (fine|good|ok)
      - for sure
    around:
      - final|(that|it) is [a]
      - <shady>|<think>|<that>
      - doubts|suspicions|suspicious|same|feeling|vote|answer|answers|start|beginning|all along
      - my {word}
  "no":
    say:
      - no [no] [thanks|thank you|sir]|yes no|negative|hell no|no (way|chance)|not a chance|innocent
      - not guilty|thumbs down|objection
      - (absolutely|definitely|certainly|of course|obviously|clearly|probably|surely|(i am|i would) (afraid|rather)|afraid|<think>) not
      - not (at all|really|for me|this time|convinced|a bit|in a million years|on your (life|nelly)|for a (second|minute|moment))
      - not (in the (slightest|least)|even close|in my (view|opinion|book)|likely|happening|today|quite|<him>|final|that one|from me)
      - "[<i_would>] (disagree|object|refuse|beg to differ) [with (that|you|this|it|<name>)]"
      - "[<i> (do|can|would)|can] not (agree|confirm) [with (that|you|this|it|<name>)]"
      - "[yes] [<i>] (do|would|should) not (think|believe|reckon|say|see|have thought) (so|it|that)"
      - i can not see (it|that)|[i] doubt (it|that)|[i] (do not buy|am not buying) (it|that)
      - <i> <am> (not (convinced|sold|in|on board|with you|for it|feeling it|voting (yes|for|against))|against [it|that|this]|out)
      - <i> <am> (opposed|unconvinced|not having (it|that)|sceptical|skeptical)
      - put me down (as|for) [a] no|<i_would> vote to acquit|acquit|count me out
      - <i_would> (say|saying|vote|voting|go with|going with) (no|not guilty|innocent|against [it|that])
      - <i> (will|can) not (vote|go along|back|support)
      - (that|it|this|my (vote|answer)|the answer) (is|would be|will be|has to be|is going to be) [a] [big|definite|firm|hard] no
      - (that|it|this) (is|was) (not (the|a) (one|name|place|free|{word})|not free|occupied|wrong|incorrect|false|a mistake)
      - (that|it|this) (is|was) not (right|correct|true|it|final|<him>|what (i|we) (said|meant))
      - (it|that) (can|could) not [possibly] be <him>|i am far from convinced
      - i (trust|believe) (him|her)|leave <him> alone|let <him> (go|off)
      - "[(you|we) [have] [got] the] wrong (person|guy|one|man|woman|name|place)"
      - (you|we) are (wrong|mistaken|barking up the wrong tree)
      - no (<wait>|<unsure>|not yet)|<i> [have] changed (my|our) (mind|minds)|you (misheard|got (it|that) wrong)
      - <i> (want|would like) to change [it|that|my (answer|guess|mind)]
      - let me change [it|that|my (answer|guess)]|do not do (it|that)
      - <that> <seems> (<false>|no|not (<true>|so|it|possible|what i want))
      - <that> (can|could) not be <true>|(false|no) is my (answer|response)
      - negatory|not (true|correct|right|so|accurate|at this time)
      - <i> (would prefer|prefer) not [to]|<i> do not want (that|it|to)
      - "[i] do not (think|believe) <that> <seems> (<true>|possible)"
      - it is someone else|<they> (<am>|seems|looks|sounds) <innocent>
      - "[yes] <doubt> (it|that) (is|was) [<him>|it|right]"
      - i do not like (that|it)
    alone:
      - never|wrong|against|incorrect|false|<i> (do|am|are|did) not|it is not|no it is not|not me
      - <they> <am> (fine|ok|alright|good)|nothing doing
    bare: [false|untrue|incorrect|inaccurate|invalid|denied|rejected]
    around: [good|nice|sweet|boy|girl|guy|lad|trust|obvious|fine|evidence|proof|answers, "my {word}"]
  ready:
    say:
      - "[<i> <am>|<all> [<am>]] (ready|all set|good to go|set to go) [to (go|start|play|begin|roll|rumble|vote|name)] [when you (are|like|want)]"
      - "[<i> <am>|<all> [<am>]] (ready|all set|good to go|set to go) [to (go|start|play|begin|roll|rumble|vote|name)] [as (i|we) will ever be]"
      - (<i>|<all>) <am> (set|good|done|finished|sorted|in place|in position)|all (good|done|sorted)
      - we good|that is everyone ready|born ready|(ready|as ready) as (i|we) will ever be
      - (let us|<i> can|you can|you may|time to|<i> (want|would like) to) (go|start|begin|play|roll|do (it|this))
      - (let us|<i> can|you can|you may|time to|<i> (want|would like) to) get (going|started|on with it|cracking)
      - (let us|<i> can|you can|you may|time to|<i> (want|would like) to) get (this|the) (show on the road|party started|going|started)
      - (let us|<i> can|you can|you may|time to|<i> (want|would like) to) (get ((this|the) over with|into it|to it)|crack on|move on)
      - (let us|<i> can|you can|you may|time to|<i> (want|would like) to) (continue|carry on|go ahead|proceed|kick off|vote)
      - bring it [on]|kick (it|things|us) off|let it rip|lock and load|all systems go|roll on
      - whenever you (like|want|are ready)|fire away|go for it|hit it|off we go|here we go|game on
      - take it away|go ahead|get on with it|let the (game|games) begin
      - (start|begin) (the (game|round|clock|timer|vote|countdown)|us off|it up)|start it
      - (hit|set|get|run|roll) the (clock|timer) [going|running]|start us up|let us have it
      - (<i>|<all>) <am> (happy|up for it|raring to go|in)|start (whenever|away)
    bare: ["(start|begin|go|proceed|continue|carry on|go on|move on|moving on|onwards|set) [go] [go]"]
    alone: [yes|sure|of course|absolutely|<i> <am>|sorted]
    around: [<think>|(that|it) is (it|done), "my {word}"]
  player:
    say:
      - <i_would> (vote|voting|go|going|opt|plump|settle) [for|with|against|on] [<dear>] {player}
      - <i_would> (put|putting|cast|casting|place|bet) (my (money|vote|bet)|a fiver) (on|for|against) {player}
      - i (will|am going to) {word} [on|for|at] {player}
      - "{player} (had|has) it"
      - <i_would> (point|pointing) (the|my) finger at {player}
      - i have [got] (a [bad|funny|weird] feeling|[my] (doubts|suspicions|eye)) (about|on) {player}
      - i do not trust {player}|(everything|it all) points to {player}
      - <i_would> (vote|voting|say|saying|pick|picking|choose|choosing|name|naming|suspect|nominate|guess|blame) [<dear>] {player}
      - <i_would> (take|try|put|putting|point (at|to)|pointing (at|to)|bet on|(lean|leaning) (towards|toward|to)) [<dear>] {player}
      - my (vote|money|bet|guess|pick|choice|suspect|answer|suspicion|finger|name) (is|goes|will be|would be|falls|stays|points) [on|to|for|with|at] {player}
      - (it|that) (must be|has to be|(has|is) got to be|can only be|must have been) [<dear>] {player}
      - put me down for {player}|<i_will> (stick|sticking) with {player}
      - "{player} (speaking|here|that is me|it is me|that was me|it was me)"
      - (it|that|this) (is|was) me {player}
    bare: ["{player}"]
    around:
      - (it|that|this) (is|was|would be|will be|could be|might be|may be|should be|had to be)
      - (has|got|had) to be|must be
      - i am|i was|i did|i do|me|myself|yours truly|the name is|they call me|for|for me|maybe|perhaps
      - possibly|guilty|guilty as charged
      - all along|the whole time|going (with|for)
      - voting [for]|let us (say|try)|[i am] leaning (towards|toward|to)|how about|same|same as before
      - still|also|either|is (it|my name|the name)|did it|for the win|<dear>|you got me|did|does
      - the {word}|[by] [process of] elimination|on a hunch
      - "[it is] (either|between) <name> (or|and) <name>|[i] do not know|no idea|[i am] not sure"
      - (vote|one vote) [for]|at your service|present|who else|of all people|it turns out|turns out
      - the one and only
      - (gets|has) my vote|that is who|(it was|it is) i
      - (same as|like|as for) <name>
      - (is|was|has been|seems|seemed|looks|looked|sounds|sounded|keeps) [being|acting|looking] [too|the most|the] <shady> [one] [all (game|round|night)]
      - my {word}
  me:
    bare: ["[(it|that|this) (is|was|would be)] (me|myself)|i (did|am|was|do)|yours truly"]
  number:
    say:
      - (<i_will> (do|play|have|take|go (for|with)|say)|make it|how about|<i> (want|would like)) {number}
      - "{number} (round|rounds|minute|minutes)"
    bare: ["{number}"]
    around:
      - maybe|about|around|only|each|per round|a round|will do|is (fine|good|enough|plenty)
      - should (do|be enough)|sounds good|it is|it was

  repeat:
    everyday:
      - "[<please>] (repeat|repeating) [that|it|yourself|the (question|last (bit|part|thing|step)|step)|what you said]"
      - "[<please>] (say|saying|read|run|go over|ask|explain) [that|it|the question|the last (bit|part)] [by (me|us)] (again|one more time|once more)"
      - "[<please>] (say|saying|read|run|go over|ask|explain) [that last (bit|part)] [by (me|us)] (again|one more time|once more)"
      - what (did you [just] (say|ask)|was (that|the question)|is the question|were you saying|are you asking)
      - come again|[i beg your] pardon [me]|one more time|say what
      - "[<i>] (did not|could not) (catch|hear|get|understand) (that|you|it|the question|what you said)"
      - <i> missed (that|it|the question|what you said)
      - (who|what) <am> <i> voting (on|for|against|about)
      - whose (vote|go) is it|who are you asking
    alone: [what|huh|eh]
    keywords:
      - repeat*|reiterat*|restat*|rephras*|replay*|once more|one more time
      - say*|said|tell|ask*|hear|read|know|go over|run|that|question + again|once more|one more time|second time|another time
      - what + said|say|saying|asked|ask|told|mention* + [you] + [last|just]
      - (did|could) not [quite] (catch|hear|understand|get)|was not (listening|paying attention)
      - missed (that|it)
      - (did|could) not + hear|catch|understand|follow
      - run + (by|past) <me> + again
      - missed|zoned out + what|last|that
      - what was that
      - last + thing|bit|part|sentence|line + again|what
    around:
      - earlier|before|ago|second|moment|last|previous|response|answer|statement|sentence|words|phrase
      - line|needing|back|time|sure|heard|loud|speak*|comment
      - word|thing|bit|part|end|instruction|instructions|announcement
  help:
    everyday:
      - "[<please>|<i> (need|could use|want)] [some|a (little|bit of)] help [<me>] [out]"
      - what (can|do|should|could|<am>) <i> [supposed to|meant to|allowed to|have to] (say|do|ask|tell you|ask you)
      - what (can you do|do you understand)
      - what are (the|my|our|your) (commands|options|choices)|<i> <am> (lost|stuck|confused)
      - how (do i|do we|to) (talk to you|use you)
    keywords:
      - what (now|next|happens now)|help|commands|options|what to (say|do)
      - what + (can|could|should) <i> + say|ask|tell|do
      - what + you + understand|know how to do|capable
      - how + use you|talk to you
      - what + you + able to do|can do|do for <me>
      - <i> + lost|stuck|confused
      - what + supposed|meant + do|say
      - how + talk|speak + to you
      - what + say|tell|ask + you + can|could|should
    around: [kind|kinds|sort|hand|assist*|available|list|use|voice]
  undo:
    everyday:
      - "[<want>] (undo|revert|reverse|rewind) [that|it|this|the last (step|move|thing|one|action|vote)|my [last] (move|action|vote)]"
      - "[<want>] (go back [a step|one step|one]|take (that|it) back|take back (that|my [last] (move|action|vote))|back up|roll (that|it) back|step back)"
    about: [mistake|wrong|error|back]
    keywords:
      - that was (a mistake|wrong|an accident)|<i> (made a mistake|messed up|did not mean (that|it|to))
      - you (misheard|got (that|it) wrong)|that is not what i (said|meant)|scratch that
      - undo|revert|rewind
      - take|go|step|roll + back + [last|previous|one]
      - reverse|cancel|scratch|erase|delete + last|previous|just
      - cancel|scratch|erase|delete|ignore|forget + (my|the|that) (last|previous) + answer|move|action|step|thing|command|vote
      - put|change|set|turn + it|that|things + back + [(how|as|the way) it was]
      - should not have + said|done
    around: [action|step|move|answer|command|what|said|did|wrong|mistake|meant]
  cancel:
    everyday:
      - "[<want>] (cancel|forget|scrap|drop|abort|ignore|scratch|disregard) [it|that|this|about it|me|i said (anything|that|it)|what i said|everything]"
      - never mind|nevermind|false alarm|leave it|i take (it|that) back
      - "[i was|we were] (just|only) (kidding|joking)"
      - <i> (was|were) (kidding|joking|messing (about|around))|it was a joke|my mistake
      - i [have] changed my mind
      - i did not (mean (it|that|to)|say (that|anything))
    around: [what|said|whole]
  stop:
    everyday: ["[<please>] (stop (talking|reading|speaking|it|there)|shut up|be quiet|hush|shush|silence)"]
    alone: [stop]
    keywords: ["[that is] enough|quiet|that will do|<i> (get|got) (it|the idea)"]
  rules:
    say:
      - "[<please>] (explain|go over|go through|run through|remind <me> of|recap|read <me>|read out) the <rules> [of the game] [to <me>]"
    everyday:
      - (<tell>|what are|what were) the <rules>
      - how (do|does) (<i>|you|one|this|it|the game|this game) (play|work|go)|how to play
      - how (is|was) (it|this) played
      - "[<please>] explain (the game|this game|how (it|this|the game) works)"
      - what is the (point|goal|aim|idea) of (the|this) game
    keywords:
      - <rules>|rule|explain|never played|how (it|this|the game) works|tutorial
      - how + to play|(<i>|you) play|(is|gets) played|(this|it|the game) (works|goes)
      - teach|walk|talk|take|run + <me> + game|play|through it
      - basics|how it is done|the gist
      - how + game|this|it + work|works|played|go|goes
      - what + game + about
      - goal|aim|objective|point|idea + of (the|this) game
      - explanation
      - what + (supposed|meant) to do + (in|with) (this|the) game
    around:
      - teach|learn*|understand|new|newcomer|beginner|first time|basics|refresher|rundown|summary|recap
      - works|work|play|playing|quick|<name>|friend|explanation|needs
      - no|clue|gran|grandma|grandpa|mum|dad|before
      - guy|girl|person|player|mate|him|her|them|simple|simply|terms|whole|thing
  quit:
    say: ["[<want>] (quit|abandon|abort) (the|this) <game>"]
    everyday:
      - "[<want>] (quit|exit|(stop|finish|quit) playing)"
      - "[<want>] (end|stop|finish|close|kill|leave|exit|cancel) (the|this) [whole] (<game>|session)"
      - "[<want>] (call it (a (day|night)|quits)|give up|pack (it in|up)|wrap (it|this) up|shut yourself down|(switch|turn) yourself off)"
      - "[<want>] stop (here|there|for (tonight|today|good|the night))"
      - <i> (<am> (done|finished) (playing|for (tonight|today|the (night|day|evening))|with (the|this) game)|have had enough)
      - <i> do not want to play [any more|anymore]|game over|that is (it|enough|all) for (tonight|today)
      - that is enough (switch|turn|shut) off
    about: [end|finish*|leave|over]
    keywords:
      - goodbye|good night|goodnight|bye|<i> (want|would like|need|have) to stop
      - <i> <am> (going to bed|going home|leaving)
      - end|stop|finish|quit|close|exit|shut|kill|terminate|wrap + <game>|playing|session|everything|[it] here + [down|up|off]
      - done|finished|enough|over|stop*|all + for (tonight|today|good|the (night|day|evening))
      - <i> + done|finished|through + playing|game|here
      - enough + for one (night|day|evening)
      - pack* + up|in|away
      - wrap* + up
      - call* it + quits|night|day
    around: [whole|tired|late|bed|time|call|night]
    alone: ["(switch|turn|shut) [it] (off|down)|power (off|down)"]
  scores:
    say:
      - (what|how) (is|are) the [current] (score|scores|standings|tally) [so far|at|looking|looking like|like|at the moment]
      - (score|scores) (check|update)
      - (<tell>) the [current] (score|scores|standings|scoreboard|leaderboard)
      - how many points (does|has) everyone [got|have]
    everyday:
      - what (is everyone|is <name>|am i) on
      - who (is|are) (winning|leading|ahead|in (the lead|front|first)|on top|losing|last|behind)
      - who has [got] the most [points]|where do we stand
      - how many points|what is my score|am i (winning|losing|ahead)|how am i doing
      - how are we doing (on|for) points
    keywords:
      - score|scores|scoreboard|leaderboard|standings|points|tally|ranking|rankings|totals|winning
      - who + lead|leading|ahead|losing|first place|last place|top|bottom|behind
      - <i>|<name> + last|first place|winning|losing|ahead|leading|in the lead + {question}
      - most|fewest|least|highest|lowest|best + points|score
      - how + <name>|everyone|<i> + doing|getting on
      - total|tally|ahead of|behind|beating|leader|winner + [<name>]
      - where + stand + <i>|everyone|<name>
    around:
      - stand|standing|stands|wise|doing|total|each|overall|running|update|rundown|board|table|everyone
      - count|player|players|present
      - after|round|<name>|current|gap|between|close
  invitation:
    everyday: ["how (do|can) <i> (join|connect)|[what is] the (phone|join|joining) (code|address|link)"]
    keywords: [qr|url|wifi]
  faster:
    everyday:
      - "[<please>] ((speak|talk|go|read|speaking|talking) (faster|quicker|more quickly)|speed (it|things) up|speed up|pick up the pace|hurry up|get a move on)"
      - you (are|talk|speak|are (talking|speaking|going)) [way|far|much] too (slow|slowly)|not so (slow|slowly)
    keywords:
      - faster|quicker|speedier|more (quickly|rapidly)|too (slow|slowly)|you are slow|less (slow|slowly)|hurry
      - <pace> + <raise>
      - <speech> + fast|quickly|rapidly|quick
      - stop|not|quit|why + so (slow|slowly)
      - (you are|so|very) slow
      - (taking|take|takes) (forever|ages)|drag*|speed [it|things] up
      - get on with it|chop chop|snappier|livelier|step on it|double speed
    around: [<speech>|<pace>|<adjust>|pick|hurry|along|can not stand]
  slower:
    everyday:
      - "[<please>] ((speak|talk|go|read|speaking|talking) (slower|more slowly|slowly)|slow (it|things) down|slow down)"
      - you (are|talk|speak|are (talking|speaking|going)) [way|far|much] too (fast|quickly|quick)
      - (not so|do not (talk|speak|go) so) (fast|quickly)
    keywords:
      - slower|slowly|too (fast|quick|quickly|rapidly)|can not keep up|less (fast|quickly|rapidly)
      - <pace> + <lower>
      - stop|not|quit|why + (so|as|that) (fast|quick|quickly|rapidly) + [<speech>]
      - take your time
      - slow + down|it|your
      - gentl*|calm*|easier|relaxed + <pace>
      - how (fast|quickly|rapidly) you + can not|hard|difficult
      - rushing|racing|gabbling
      - not|stop + rush*|hurry*
      - ease|easy|steady + <pace>|off|up|on
      - take it easy
    around: [<speech>|<pace>|<adjust>|down|fast|quickly|rapidly|understand|follow|not|clearly|more]
  louder:
    everyday:
      - "[<please>] (speak|talk|be|speaking|talking) (louder|up|more loudly)"
      - "[<please>] (turn|crank|pump) ((it|yourself|the (volume|sound)) up|up [the (volume|sound)])"
      - "[<please>] (raise|increase) (the volume|your voice)"
      - you are [too] (quiet|soft)|<i> can (not|barely|hardly) hear (you|a thing|anything)|volume up|more volume
    about: [volume|sound|voice]
    keywords:
      - louder|loudly|too (quiet|soft|low|faint|quietly|softly)|can (not|barely|hardly) hear
      - (hard|difficult) to hear
      - <volume> + <raise>
      - not loud enough|speak up
      - <volume> + low|quiet|faint|weak
      - not|barely|hardly + hear you
      - turn|crank|pump|bump + up
      - project|mumbling
    around: [<speech>|<volume>|<adjust>|hear|over|noise|back, room]
  quieter:
    everyday:
      - "[<please>] (speak|talk|be|speaking|talking) (quieter|softer|more (quietly|softly))"
      - "[<please>] ((turn|keep|tone) (it|yourself|the (volume|sound|noise)|your voice) down|turn down [the (volume|sound)])"
      - "[<please>] ((lower|reduce) (the volume|your voice)|(quiet|pipe) down)"
      - you are [too] loud|(not so|do not (talk|speak|be) so) (loud|loudly)|volume down
      - (stop|no need to|do not) (shout|shouting|yelling)
    keywords:
      - quieter|softer|quietly|softly|too (loud|loudly|noisy|high)|less (loud|loudly)|whisper|shouting
      - yelling|deafening
      - <volume> + <lower>
      - stop|not|quit|why + (so|as|that) (loud|loudly) + [<speech>]
      - <volume> + back|high|loud
      - turn|keep|bring|tone|dial|take + it|yourself + down|back
      - hurt*|bleeding + ears
    around: [<speech>|<volume>|<adjust>|more|noise|ears|inside, dial|tone|touch|tad]
  brief:
    everyday:
      - "[<please>] (be (brief|briefer|more concise|concise)|keep it (short|brief|shorter)|(talk|say) less|cut the chatter)"
      - you talk too much|less (talking|chatter|talk)
    keywords:
      - shorter|briefer
      - short|brief|concise|less|fewer|cut + answers|talk*|chat*|words|narration|explanations|commentary|waffle
    around: [<speech>|<adjust>|explanations|lines|sentences]
  full:
    everyday: ["[<please>] (talk|say|tell <me>) more|more (detail|details|atmosphere|narration)|(long|full) version"]
    keywords:
      - more|full|longer + narration|detail|details|commentary|atmosphere|explanations|descriptions
  who_plays:
    everyday:
      - who (is|are) [all] (playing|in the game|in this (game|round)|at the table|the players|in|here|taking part)
      - who plays|who (do we have|have we got)
      - how many (players|of us|people) [are (there|playing|in the game)]
      - (<tell>|what are) the (players|names|list of players|seating [order]|order of play)
      - how many are we|who sits where|is <name> [still] (playing|in the game)
    keywords:
      - who|names|list|how many + players|playing|part of the game
      - names + everyone|all|our|players
      - who + signed up|registered|at the table|in the game|taking part
      - how many + of us|people|are we
      - order + player|players|seating|play
      - "[all] the players|our names|everyone is name|the line up|roster"
    around: [tonight|table|everyone|left|name|order|seated|sitting, around|have we got|joined|signed]
  done:
    say:
      - "[<i> have|<i>] (got|seen|read|memorised|memorized) it|understood|noted|you can hide (it|my card)"
      - hide (it|that|the card)
