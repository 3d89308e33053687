rules:
  choose:
    - <i_will> (play|do|try|take|have|pick|choose|go (for|with))|<i> (want|would like|fancy|prefer)
    - make it|how about|put it on|<i_will> (start|begin) (on|with)


intents:
  lets_play:
    everyday:
      - "[<want>] (play|(start|begin|have|set up) (a|another) [new] game)"
      - <i> (want|would like|fancy) a game|wake up|game time
    keywords: [play|game|start]
  game:
    say: ["<choose> [<the>] [game of|round of] {game}"]
    bare: ["[<the>] {game} [one]"]
    around: [maybe|tonight|sounds (good|fun)|it is]
  player:
    say:
      - "{player} (starts|begins|goes first|can (start|go first)|will (start|go first)|should (start|go first)|first|deals)"
      - (start|let us start) with {player}|let {player} (start|go first)
  "yes":
    say:
      - <i> (have|have got) (it|the box|them)|(someone|one of us) does|that is (everyone|all of us|us)
      - "[the] same (players|people|as (before|last time))"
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
