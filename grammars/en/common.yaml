# What players can say in every game. The format is in docs/languages.md.

wake: ["[hey] game master"]
openers: [um, uh, er, ok, okay, well, right, please, "(can|could) you [please]"]
closers: [please, thanks, thank you]
amendments: ["[no] [no|sorry|oops] i (said|meant|meant to say)"]  # before an answer that replaces the last
denials: ["[no] not"]  # before the wrong answer, when the right one follows
contrasts: [but]  # between the two
joiners: [and, then, and then]
articles: [the, a, an]
# An utterance with one of these is never taken for a sentence without one.
negation: "\\b(not|never|cannot|nobody)\\b|n't\\b"
plurals: [["(?<=[^aeiou])y$", ies], ["(?<=[sxh])$", es], ["$", s]]

lists:
  deal:
    cards: [the box, our own cards]
    phones: ["[our|the] phones"]
    screen: ["the (screen|computer)"]
    earphone: ["(an|the) earphone"]

intents:
  "yes":
    say:
      - (yes|yeah|yep|yup|sure|correct|confirm|confirmed|absolutely|definitely|of course|okay|ok)
      - "[yes] (i agree|agreed|guilty|go ahead|that's right|i confirm|final answer)"
      - (yes yes|yes i do|yes it is|i vote yes|i say yes|i vote guilty)
  "no":
    say:
      - (no|nope|nah|no no|no way|wrong|absolutely not|definitely not|of course not)
      - "[no] (i disagree|not guilty|innocent|i don't agree|i do not agree|that's wrong)"
      - (i vote no|i say no|i vote not guilty|no i don't|i don't think so)
  ready:
    say:
      - "[i'm|i am|we're|we are|all|everyone's|everyone is] ready"
      - (let's go|let's start|let's play|go ahead|start|start the game)
  player:
    say:
      - "[it's|it is|it was|this is|i'm|i am|my name is|it's me|me] {player}"
      - "{player} here"
      - "(i vote for|i vote|i suspect|i think it's|i say|i pick|my vote is) {player}"
  number:
    say: ["{number}"]
  me:
    say: [me, it's me, it is me, it was me, that's me, i am, i did]
  repeat:
    everyday:
      - repeat [that|the question]
      - say (that|it) again
      - (again|come again|pardon|what did you say)
  help:
    everyday: [help, help me, help us, "what can (i|we) say", what are the commands]
  undo:
    everyday: ["undo [that|the last step]", go back, take that back]
  cancel:
    everyday: ["cancel [that|it]", never mind, forget it]
  stop:
    everyday: [stop, stop talking, enough, that's enough, be quiet]
  rules:
    say: [explain the rules]
    everyday: ["[the] rules", what are the rules, "how do (we|you) play", "tell (us|me) the rules"]
  brief_newcomer:
    everyday: [brief the newcomer, the rules in short]
  quit:
    say: [quit the game]
    everyday: [quit, "(end|stop|abandon) the game"]
  scores:
    say:
      - what are the scores
      - (what is|what's) the score
      - (give|tell) (me|us) the (score|scores)
    everyday: ["[the] (score|scores)", "(who is|who's) winning"]
  who_plays:
    everyday: ["(who's|who is) (in the game|playing)"]
  neighbours:
    everyday: ["who is [sitting] next to (me|{player})"]
  seating:
    everyday: [how are we seated]
  invitation:
    everyday: ["[what is|what's] the phone code", "how do (i|we) join"]
  faster:
    everyday: ["[speak|talk] faster", speed up]
  slower:
    everyday: ["[speak|talk] slower", slow down]
  normal_speed:
    everyday: ["[back to] normal speed"]
  louder:
    everyday: ["[speak|talk] louder", speak up, volume up]
  quieter:
    everyday: ["[speak|talk] (quieter|softer)", volume down]
  set_volume:
    everyday: ["[set the] volume [to] {level}"]
  brief:
    say: [brief narration]
    everyday: ["[be] brief", talk less]
  full:
    say: [full narration]
    everyday: [talk more]
  no_time_warnings:
    everyday: [stop announcing the time]
  time_warnings:
    everyday: ["announce the time [again]"]
  done:
    say: ["[i've] got it", "[i'm|i am] done", next, next player, hide it, hide my card]
  deal:
    everyday: ["(use|switch to) {deal}"]
  spoken_cards:
    everyday: [spoken cards, i need my card spoken, i am blind]
  no_spoken_cards:
    everyday: [no spoken cards]
  abstain:
    say: [i abstain]
  all_agree:
    say:
      - (we all agree|everyone agrees|we all say yes|we all vote yes)
      - (we all agree|everyone|everyone agrees) (but|except) {player}
  nobody_agrees:
    say: [nobody agrees, we all (say|vote) no]
  votes_yes:
    say: ["{player} (votes yes|says yes|agrees)"]
  votes_no:
    say: ["{player} (votes no|says no|disagrees)"]
  abstains:
    say: ["{player} abstains"]
  votes_for:
    say: ["{player} (votes for|says) {suspect}", "{player} changes (his|her|their) vote to {suspect}"]
  all_name:
    say: ["we all (say|vote for) {suspect}"]
  same_as:
    say: ["same as {other}", "same [here]"]
  we_vote_yes:
    say: ["(me and {player}|{player} and i) [both] (say yes|agree)"]
  we_vote_no:
    say: ["(me and {player}|{player} and i) [both] say no"]
  we_name:
    say: ["{player} and i say {suspect}"]
