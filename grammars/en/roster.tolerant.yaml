# Joining, leaving and renaming, in every game. The format is in docs/languages.md.

rules:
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

# Commands with a {name} that is new to the table. Each must be all that is said.
introductions:
  join:
    - "{name} [(is here|has [just] arrived|just arrived|is back) [and] [<he>]] <joins> [[and] [<he>] [<sits>] <seat>]"
    - "{name} (is back [in [the game]|with us]|(has|is) (come|coming) back)"
    - "{name} ((has|just|has just) (arrived|turned up|showed up|shown up)|is rejoining [us]|rejoins [us]|wants in)"
    - "[<want>] (add|deal in|bring in|welcome) [a (new player|player) [called|named]] {name} [to the (game|table|players)|as a [new] player] [<seat>]"
    - "[<want>] (deal|count|let) {name} in"
    - (can|could|may) {name} (join|play) [us|in|too|the game|with us]
    - "[(we have [got]|there is) a] (new player|newcomer|latecomer) [called|named|(his|her) name is|it is] {name}"
    - (i am|my name is|this is) {name} [and] (i am joining|(can|may) i (join|play)|i (want|would like) to (join|play)) [you|in|the game]
    - "{name} <join_together>"
  rename:
    - "[<want>] (rename {player} [to|as|into]|change {player} [is name] (to|into)|call {player}) {name} [instead|from now on]"
    - "{player} (is [now|actually|really] (called|named)|(wants to|would like to|should|will) be called) {name} [instead|from now on]"
    - "{player} ([now] goes by|is name is [now|actually|really]) {name} [instead|from now on]"

intents:
  join:
    everyday:
      - (someone [else|new]|a (new player|friend|latecomer)|another player) <joins>
      - "[<want>] add (a|another) [new] player|(we have [got]|there is) a new player|new player"
      - i am (joining|back in)|(can|may) i join
    about: [join*|arriv*|newcomer]
    keywords:
      - are joining|want to join
      - "{name} + <coming> + [<coming>] + [<seat>] + [<from_next>] + [say hello]"
      - "{name} + put|deal|count|let|bring|get + in + [<seat>] + [<from_next>]"
      - "{name} + one more|another (one|person) + [name|called]"
    around:
      - name|named|called|friend|walked|came|come|just|door|next|round|game|table|seat|fun|another|new
      - extra|more|person|late|made|finally|up|wants|wishes|keen|give|count|deal|put|sister|brother
      - cousin|tonight|start*|room|space|meet
  leave:
    everyday:
      - "{player} <goes> [us|<the_table>]"
      - "[<want>] ((remove|drop) {player} [from the (game|table)]|(take|deal|count) {player} out [of the game])"
      - "[<want>] (carry on|continue|play [on]) without {player}"
      - someone <goes>|i am (leaving|going home)|i (have|have got|need) to (leave|go home)|(deal|count) me out
    about: [leav*]
    keywords:
      - are (leaving|going home)
      - "{player} + <going> + [<going>] + [<from_next>|the list|say goodbye]"
    around:
      - game|table|list|players|take|catch|train|bus|taxi|early|tonight|night|heads|heading|headed|run
      - tired|any more
      - anymore|playing|carry on|continue|rest|sit*|away|<i_will>|wants|needs|has to|enough|call*|bow*
      - step*|delete|longer
  leave_together:
    everyday: ["{players} <go_together> [us|<the_table>]"]
    keywords: ["{players} + <going> + [<going>] + [<from_next>|the list]"]
    around:
      - game|table|list|players|take|catch|train|bus|taxi|early|tonight|night|heads|heading|headed|run
      - tired|any more
      - anymore|playing|carry on|continue|rest|sit*|away|wants|enough|call*
  rename:
    everyday:
      - "[<want>] (rename {player}|change {player} is name|change my name|rename me)"
      - you (have|got) (my|{player} is) name wrong
    keywords:
      - "{player} + {name} + name|called|call|renam*|replac*|correct*|chang*|prefer*|refer*|actually|really|go* by|it is not|nickname|spelled|spelt + [name]"
    around:
      - wants|rather|instead|from now on|wrong|real|proper|new|known|update|switch|use|please|not|likes
