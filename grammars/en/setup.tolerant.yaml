rules:
  choose:
    - <i_will> (play|do|try|take|have|pick|choose|go (for|with))|<i> (want|would like|fancy|prefer)
    - make it|how about|put it on|<i_will> (start|begin) (on|with)
  somebody: <i>|someone|one of us|{a_player}|{word}
  starts: starts|begins|(goes|deals|plays|is) first|(can|will|should) (start|go first|deal first)
  read_out: spoken [aloud|out loud]|read [out|aloud|out loud] [to (me|us|him|her|them)]

lists:
  deal:
    cards: [box, cards, real cards, physical cards, paper cards, own cards, cards from the box, box cards, actual cards]
    phones: [phone, mobiles, smartphones, cell phones, mobile phones]
    screen: [screen, computer, laptop, computer screen]
    earphone: [earphone, earphones, earpiece, earbud, earbuds, headphones, headset]
  setting:
    game: [game]
    players: [players, names, list of players]
    deal: [cards, deal, dealing, way we deal]
    first: [who goes first, first player]

intents:
  lets_play:
    everyday:
      - "[<want>] (play|(start|begin|have|set up) (a|another) [new] game)"
      - <i> (want|would like|fancy) a game|wake up|game time
    keywords: [play|game|start]
  game:
    say: ["<choose> [<the>] [game of|round of] {game}"]
    bare: ["[<the>] {game}|<the> {game} one"]
    around: [maybe|tonight|sounds (good|fun)|it is]
  player:
    say:
      - "{player} (starts|begins|goes first|can (start|go first)|will (start|go first)|should (start|go first)|first|deals)"
      - (start|let us start) with {player}|let {player} (start|go first)
  "yes":
    say:
      - <i> (have|have got) (it|the box|them)|(someone|one of us) does|that is (everyone|all of us|us)
      - "[the] same (players|people|as (before|last time))"
    alone: ["[<i> <am>] ready|let us (go|start|play|begin)|start [the game]"]
  "no":
    say:
      - no need|<i> know (the rules|how to play|them)|<i> do not (have|need) (it|one|them|that|the box)
      - (nobody|no one) does|(a name|one) is wrong
    alone: [nobody|no one|<i> <am> (good|fine)]
  default:
    say:
      - "[the] (usual|default) [one|number|amount]|as usual"
      - whatever [you (like|want|think)|is (usual|normal)]|[it is] up to you|your (call|choice)
      - surprise <me>
      - you [can] (choose|pick|decide)|[<i>] do not (mind|care)|[it] does not matter
      - "[pick] [someone] (at random|random|randomly)|(either|any) [one|is fine|will do]"
  everyone:
    say:
      - (that|this) (is|will be) (everyone|all [of us]|it|us|the lot|the (last one|whole (table|group|gang)))
      - (nobody|no one) else|no more [players|names|people]
      - (<i>|<all>) <am> (done|finished|here|complete|all set|ready)
      - (just|only) (us|the {a_number} of us)|you have [got] everyone|let us (start|play|go)
  someone_missing:
    everyday:
      - (someone|a (name|player)|one [of us]) is missing|you (forgot|missed|left out) (someone|one|me)
      - there is (one more|someone else|another)
  spell:
    everyday: ["(<want>|<i_will>) spell (it|that|my name) [out] [for you]"]
  code_name:
    everyday: ["(give me|<i_will> (take|have|use)|i (want|would like)|<please> have) a (code name|codename)"]
  start_over:
    everyday:
      - "[<want>] (start (over|again|from (scratch|the top|the beginning))|restart|redo (it|the list|the names))"
      - (it is|they are) all wrong|all of them|everything|[it is] the [wrong] order [is wrong]
  same_again:
    say:
      - "[<choose>|<want> play] ([the] same (again|game|one|thing) [again]|[it] again|(another|one more) [one|game]|[a] rematch)"
      - play again
      - "[<want>] (go again|keep (going|playing)|play on|carry on|run it back|another round)"
    alone: ["[the] same"]
  other_game:
    say:
      - "[<choose>] (the other (game|one)|a different (game|one)|something (else|different))"
      - "[<want>] (switch|change) (game|games)"
  no_more:
    say:
      - <i> <am> (done|finished)|<want> (stop|call it a (night|day)) [there|here]
      - that is (it|all|enough) [for (tonight|today|now)]|no more|good night|goodnight|goodbye|bye
      - "[it is] time for bed|<i> (have had enough|<am> (tired|off to bed|going (home|to bed)))|that is us [done]"
  review:
    say:
      - "[<want>] (chang*|adjust*|review|check|look (at|over)) [the|some|a few] (settings|setting|options|set up|setup)"
      - "[<choose>] (different|other|new) (settings|options)"
  deal:
    say:
      - "[[<the>] cards] (with|on|in|by|via|through|using|use|from|over) [<the>] {deal}"
      - "(<i_will> (use|have|need)|<i> have got|<i> got|<i> <am> using) [<the>] {deal}"
      - "[<i_will>] deal [the cards] (with|on|from|to) [<the>] {deal}"
    bare: ["[<the>] {deal}"]
  no_box:
    say:
      - (without|no|not with|<i> (do not have|have not got|have no|forgot|lost)) [<the>] (box|cards)
      - you [can|will] deal [the cards] [for us]
  spoken_cards:
    say:
      - "[with] (spoken|audio) cards|[with] [<the>] cards <read_out>"
      - <somebody> (need|needs|want|wants|will need) [my|his|her|their|our|the] (card|cards|it) <read_out>
      - <somebody> (<am> (blind|visually impaired|partially sighted)|can not (see|read))
      - (read|speak) [me|us] (my|our|the) (card|cards) [out|aloud|to (me|us)]|[<i> have] a blind (player|friend)
  no_spoken_cards:
    say:
      - (nobody|no one) (needs [his|her|their|the|a] (card|cards|it) <read_out>|is blind)
      - (no|without) spoken cards|<all> can (see|read)
  beginners:
    say:
      - "[<i>] [have] (never|not) played [it|this] [before]|[it is] (our|my) first (time|game)"
      - <i> <am> (new [to (it|this)]|beginners|a beginner)|<i> do not know (the rules|how to play|the game)
      - teach <me> [the (rules|game)|how to play]
    then: ["(explain|with) the rules [first]"]
  knows_rules:
    say:
      - <i> [all|already] know (the (rules|game)|how to play|how it works)|<i> have played [it] before
      - (skip|no|without|no need (for|to explain)|do not explain) [the] (rules|explanation|explanations)
  set_first:
    say: ["{player} <starts>"]
  set_first player=:  # someone who is only being named in the same sentence
    say: ["{word} <starts>"]
  reopen:
    say:
      - "[<want>] (chang*|adjust*|fix|pick another|choose another|go back to) [<the>] {setting}"
      - "[<the>] {setting} (is|are) wrong|[<the>] wrong {setting}"
  undo:
    alone: [back]
  names:
    about: [with|and|plus|too|also|as well|add|missing|forgot|missed]  # beside one of these, one name is a player's
  sequence:
    around:  # between the clauses of a sentence
      - <choose>|<want> [play]|[a] game of|this time|tonight|instead|rather|only|each|mode|level
      - (for|with|we are|there are|it is) [the] {a_number} (players|people|of us)|we are {a_number}
      - (switch|switching|change|move on|go back|back) to|playing|play|make that|[a] (quick|short|new) game
