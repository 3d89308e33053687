rules:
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

lists:
  location:
    airplane: [jet, flight]
    amusement_park: [fair, fun fair, disneyland]
    corporate_party: [work do, christmas party, staff party]
    crusade: [crusades]
    military_base: [army camp, military camp, army]
    ocean_liner: [cruise, cruise boat, titanic]
    polar_station: [north pole, south pole, arctic, antarctic, antarctica]
    police_station: [cop shop]
    space_station: [space, outer space, spaceship]
    supermarket: [grocery shop, groceries]
    university: [uni]

dismissals:
  - "[it (is|was)|we (are|were)|definitely] not [<at>] [<the>] {location}"
  - (instead of|rather than) [<the>] {location}
  - (i do not think (it is|we are)|(it|we) (can|could) not be) [<at>] [<the>] {location}

preambles:
  - that is it|that does it|(that|this) (is|was) [too|such a|a] (<shady>|{word}|wrong|bad) [answer]
  - what a ({word}|<shady>) answer|<i_will> (admit|confess|say|risk|chance|do) it
  - <i_will> (come|coming) clean|i have had it|i can not take (it|this) (any more|anymore)|no
  - i (know|have worked out) who it is|<i_will> (take|taking) (a|the) (risk|gamble|chance|punt)
  - <i_will> (stop|stopping) the (game|round|clock)|enough [of (this|that)]|enough is enough
  - surprise|guess what|i (may|might) as well (tell you|say it|admit it)|here is the thing
  - i am going to say it|everyone (stop|freeze)|no more (games|messing (about|around))
  - i have (had|heard|seen) enough|stop|stop (everything|right there|there|the (game|round))
  - accusation|it is me|[i think] it is time|(wait|stop|listen) everyone
  - hold (everything|it|it right there)|<wait>|time out|i knew it|i have got it|got it
  - i am (sure|calling it|doing it|going for it)|gotcha|busted
  - "{word}|[be] quiet|shut up|shush|i have (made up my mind|decided|a confession|an announcement)"
  - <wait>|i am (sure|afraid)|i think i have got it

reasons:
  - final answer|[here] is my guess|and <i> [<am>|have|will]
  - <i> (need|have to|have got to|will be right back)|someone is
  - the ({word}|pizza|doorbell|phone|door) is|(everyone|someone|<name>) said [that] it
  - (everyone|someone|you [all|lot|guys]|people|<name>) (kept|keeps|keep|mentioned|talked|was talking|were talking|gave it away|gave)
  - (with|from|after) all (the|that|those|this)|all (that|those)|judging (by|from)|based on
  - it (fits|all fits|makes sense|all makes sense|is the only)|nothing else

vetoes:
  - <name> (say|vote|thinks|reckons|{word}) (yes|no|not)
  - "[<at>] <place> {word}|[<at>] <the> {word} {a_location}"
  - <place> (is|was) ({word}|my (favourite|favorite)|already|too|not|the (last|first))
  - (yes|no|ok|<moment>|coming|not now) (mum|mom|mummy|mommy|mother|dad|daddy|grandma|granny|gran|grandpa|grandad|kids)
  - (i am|i was) <spy> (because|sure|obviously|of course|then|now|am i|right|ok sure)
  - (sure|of course|yes yes|so now|right sure) i am <spy>

# Said of a place, these show that it is no answer.
asides:
  - <i> (love|like|adore|did|had)|loved|hate|went|been to|work|worked|live|lived|between|remember
  - miss|we had|rather be|holiday|near|next to

intents:
  accuse:
    say:
      - (<i_will> [go ahead and]|(can|may) i) (accuse|accusing|denounce|denouncing|indict|charge) [you] [<dear>] {accused} [(of|with) (being <spy>|spying|espionage|treason)]
      - "[it is] time to (accuse|accusing|denounce|denouncing|indict|charge) [you] [<dear>] {accused} [(of|with) (being <spy>|spying|espionage|treason)]"
      - (<i_will> [go ahead and]|(can|may) i|[it is] time to) (accuse|accusing|denounce|denouncing|indict|charge) [you] [<dear>] {accused} [as <spy>]
      - (<i_will>|(can|may) i|[it is] time to) (call|calling|start|starting|request) [for] (a|an|my|the) [formal|official] (vote|accusation) (on|against|for|about) {accused}
      - (<i_will>|(can|may) i|[it is] time to) (requesting|demand|demanding|want|would like) [for] (a|an|my|the) [formal|official] (vote|accusation) (on|against|for|about) {accused}
      - (<i_will>|(can|may) i|[it is] time to) (open|launch|launching|trigger|propose|have) [for] (a|an|my|the) [formal|official] (vote|accusation) (on|against|for|about) {accused}
      - (<i_will>|(can|may) i|[it is] time to) (hold|make|making|lodge|file|bring|use|using) [for] (a|an|my|the) [formal|official] (vote|accusation) (on|against|for|about) {accused}
      - (<i_will>|(can|may) i|[it is] time to) (put in|raise) [for] (a|an|my|the) [formal|official] (vote|accusation) (on|against|for|about) {accused}
      - <i_will> (put|putting) {accused} (to (a|the) vote|up for (a|the) vote|on trial)
      - <i_will> (call|calling) (out {accused}|{accused} out)
      - <i_will> (point|pointing) (the|my) finger at {accused} [[and] i accuse <him>]
      - <i_will> (make|making) (my|an) accusation {accused}|vote (on|against) {accused} please
      - "[<apology>|sorry] {accused} [but] <i_will> (accuse|accusing) you [of being <spy>]"
      - (let us|can we|i want (us|everyone) to|i say we) vote (on|against) {accused}
      - (accusing|j'accuse) {accused}|[formal|official] accusation (against|on) {accused}
      - (<i_will> (make|making)|i have) an accusation [to make] [it is] {accused}
      - my accusation is [against] {accused}
      - "[<think>] (it is <name>|<name> is (<spy>|<shady>)) [and|so] <i_will> (accuse|accusing) {accused}"
      - "{accuser} (here|speaking) i (accuse|am accusing) {accused}"
      - "[<think>] (it is {accused}|{accused} is (<spy>|<shady>)) [and|so] <i_will> (accuse|accusing|call a vote on) <him>"
      - "[<think>] (it is {accused}|{accused} is (<spy>|<shady>)) [and|so] (<i_will> (call|calling|want) a vote|let us vote)"
      - "[<think>] (it is {accused}|{accused} is (<spy>|<shady>)) [and|so] [and] i am making it official"
      - "[i] {accuser} (accuse|accuses|is accusing|am accusing|wants to accuse|would like to accuse) {accused} [of being <spy>]"
    everyday:
      - "[<want>] ((accuse|arrest) {accused}|put {accused} (on trial|to (a|the) vote))"
      - "[<want>] [(have|start|call|hold) a] vote (on|against) {accused}"
    about: [accus*|suspect*|vote|guilty|liar|lying]
    keywords:
      - (<think>|i say) it is {accused}|{accused} is <spy>|i suspect {accused}
      - "{accused} + accus*|on trial|(a|the) vote + <i> (want|would like)|<please>|put|call|start"
    around: [<spy>|against|up|being|formal|official|time]
  reveal:
    say:
      - <claim> [and|so] [i know where we are] <guess>
      - "[you [have] got me|plot twist|i give up] [it is me|it was me] (i am <spy>|<spy> is me|it is me <spy>|it is i <spy>|spy here) [here]"
      - "[(i|i have to|i must) (confess|admit [it])] [it is me|it was me] (i am <spy>|<spy> is me|it is me <spy>|it is i <spy>|spy here) [here]"
      - "[confession [time]] [it is me|it was me] (i am <spy>|<spy> is me|it is me <spy>|it is i <spy>|spy here) [here]"
      - (<i_will>|(can|may) i|[it is] time to) (reveal|revealing|unmask|unmasking|out|outing) myself [[as|to be] <spy>]
      - (<i_will>|(can|may) i|[it is] time to) (declare|declaring|expose) myself [[as|to be] <spy>]
      - (<i_will>|(can|may) i|[it is] time to) (reveal|announce|declare|confess|admit) [that] i am <spy>
      - (<i_will>|(can|may) i|[it is] time to) (blow|blowing|break|breaking|drop|dropping) [my] cover
      - (<i_will>|(can|may) i|[it is] time to) (come|coming) (out|clean|forward) as <spy>
      - "[as <spy>] (<i_will>|(can|may) i|<spy> (wants|would like) to) (guess|guessing|name|naming) (the (location|place)|where we are)"
      - "[as <spy>] (<i_will>|(can|may) i|<spy> (wants|would like) to) (take|make|have) (a|my) (guess|stab|shot) at (the (location|place)|where we are)"
      - (i was <spy>|i have been <spy>|it was me) (all along|the whole time)
      - (<spy> (reveals (himself|herself|themselves)|(wants|would like) to guess)|as <spy> <i_will> (guess|stop the (game|round)))
    then:
      - <i_will> (have|take) a (go|crack|shot|stab) [at <where>]
      - "[<think>] (i know|i have (got|found|worked out|figured out|cracked)) (<where>|it [out])"
      - i have (worked|figured) it out|(can|may) i (guess|have a guess)
      - (<i_will>|i am ready to|ready to) (guess|guessing|(take|make|have) (a|my) (guess|shot|stab)|stop the (game|round)|stopping the (game|round))
      - "[<think>] (we are <at>|it is) <place>"
    everyday: ["<i_will> (guess|reveal|(take|make|have) (a|my) guess)|[<think>] i know <where>"]
    about: [spy|guess*|reveal*]
  it_was:
    say: ["[no|oops|damn|sorry|<wait>] it was {player}"]
  change_guess:
    say:
      - "[no] (no|<wait>|oops|actually|sorry|rather|i mean|make (it|that)|change (it|that) to) [no] [it is|we are|i (say|mean)] [<at>] [<the>] {location} [instead]"
      - "[no] not <place> [but] [<the>] {location}|[<the>] {location} instead"
  spy_and_location:
    say:
      - "[it (was|is)|the (spy|spies) (was|is|were)] <voters> [(was|were) the (spy|spies)] [and] [we (were|are)|it was|the (location|place) was] [<at>] [<the>] {location}"
      - "[we were|it was|the (location|place) was] [<at>] [<the>] {location} [and|with] [it was|the (spy|spies) (was|were)] <voters> [(was|were) the (spy|spies)|as the spy]"
  correct_spy:
    everyday: ["[no] the [real|actual] spy (is|was) {player}"]
  location:
    say:
      - (we|you [all|lot|guys]) (are|were|must be|have to be|have got to be|might be|could be) <at> [<the>] {location}
      - (it|this|the (location|place|answer)) (is|was|must be|has to be|(has|is) got to be|would be|will be|can only be) [<at>] [<the>] {location}
      - my [final|best|only] (guess|answer|bet) (is|was|must be|has to be|(has|is) got to be|would be|will be|can only be) [<at>] [<the>] {location}
      - "[<at>] [<the>] {location}|put me down for [<the>] {location}"
      - <i_would> (say|saying|guess|guessing|go [with|for]|{word}|have a (stab|go|guess|punt)|going (with|for)) [<the>] {location}
      - <i_would> (pick|choose|try|bet on|take|(take|have) a (punt|stab|guess) (on|at)|lock in|locking in) [<the>] {location}
      - <i_would> plump for [<the>] {location}
      - (is it|are we|could it be|would it be|could we be|is (it not|not it)) [by any chance|maybe|perhaps] [<at>] [<the>] {location}
      - (are (we not|not we)|is this|might it be|how about|what about) [by any chance|maybe|perhaps] [<at>] [<the>] {location}
      - my money is on [by any chance|maybe|perhaps] [<at>] [<the>] {location}
    bare: ["[<at>] [<the>] [bloody|damn|good old|old|big] {location}"]
    around:
      - maybe|perhaps|possibly|final answer|is my [final] (guess|answer)|(are|were) (we|we not|not we)
      - is (it|it not|not it)|it is|it was|one|by any chance|[i] do not know|no idea|[i am] not sure
      - "[a] (wild|total|complete|random|lucky) guess|[a] (shot|stab) in the dark|(has|got) to be|must be"
      - i hope|going (with|for)|let us (say|try)|(sounds|feels|looks|seems) like
      - it (sounds|feels|looks|seems) like|some (kind|sort) of|or something|fingers crossed|all along
      - the whole time|easy|(the|my) (card|cards) (said|says|say)|it (says|said)|am i right
      - it (could|might) be|somewhere like|[it is] (either|between) <place> (or|and) <place>
      - i have got it|got it|i know
  ready:
    say:
      - (<all>|<i>) [has|have|is] (seen|got|read|looked at|checked|knows|know) (their|our|my|the|his|her|a) (card|cards|role|roles)
      - (<all>|<i>) [has|have|is] (has|have|memorised|memorized) (their|our|my|the|his|her|a) (card|cards|role|roles)
      - (<all>|<i>) (has|have|is) (looked|had a look|seen (it|them|theirs))
      - "[the|all the] cards (are|have been) (dealt|out|handed out)|(<i> have|all) dealt [the cards]"
      - "[<want>] (deal|[start|play] [the] next round)"
      - cards dealt|deal (the cards|us in|them|away)
      - <i> (have|have got|got|am wearing|am holding) the (earphone|earpiece|headphones|headset|screen|laptop)
      - (earphone|earpiece|headphones) (is in|in|on|are on)|nobody is looking|show me [my card]
      - <all> knows (who they are|where we are|their (place|part))
      - done (arguing|talking|debating|discussing)
      - <i> have (decided|talked [it over|enough]|made up (my|our) (mind|minds)|finished [talking|discussing])
      - <i> <am> done (talking|discussing|debating|arguing)
  my_card:
    say:
      - <tell> my (card|role)|[<please>] (see|hear|check) my (card|role)
      - i (forgot|have forgotten|can not remember|do not remember) my (card|role)
    everyday: ["what (is|was) my (card|role)|who am i|what am i"]
    keywords: [my (card|role), what + <i> + supposed to be|meant to be|character|job]
    around: [secret|peek|another|more|time|once|blank*]
  time_left:
    say:
      - "[<tell>|do you know] how (much time|long|many (minutes|seconds)|much longer|much more time) (is [there]|are [there]|do we (have|get)) [<left>] [<in_round>]"
      - "[<tell>|do you know] how (much time|long|many (minutes|seconds)|much longer|much more time) (have we [got]|we have [got]|we got) [<left>] [<in_round>]"
      - "[<tell>|do you know] how (much time|long|many (minutes|seconds)|much longer|much more time) has everyone got [<left>] [<in_round>]"
      - "[<tell>] (how (much time|long|many (minutes|seconds)) (<left>|remains|remain) [<in_round>]|how much longer [to go])"
      - "[<tell>] how long (until|till|before) (the end [of the round]|time is up|the round (ends|is over))"
      - (what is|what is left|how long is left|how much is left) on the <clock>|(time|clock|timer) check
      - what is the (time <left>|remaining time)|time remaining|how are we (doing (on|for)|for) time
    everyday:
      - how (much time|long|many minutes|much longer)
      - (is there|do we have|have we got) [much|any|enough] time
      - are we (running out of|nearly out of|almost out of|out of) time|time <left>
      - (do we have|have we got) long
      - where are we (at|on|with) [with|on] [the] <clock>|what (does|is) the <clock> (say|saying|at)
      - is (it|time|the round) (nearly|almost) (over|up)
      - when does (it|the round|this round) (end|finish)
    keywords:
      - <clock>
      - how (long|much longer) + <left>|got|have|round|until|till|before
      - end|over|finish*|up|out + <clock>|round + soon|close|near|nearly|almost|when
      - how much + round + <left>
      - how long|how much|how many + <clock>|minutes|seconds|until|till|before
      - minutes|seconds + <left>|still|{question}
      - round + almost|nearly + done|over|finished
      - minutes|time + remaining|to go
    around:
      - <left>|remain*|end|ends|close|near|long|minute|running|play|playing|talk|update|before|until
      - vote|status|roughly
      - buzzer|bell|whistle|beep|few|plenty|loads|enough|short|low|used|elapsed|gone|countdown|wrap
  pause:
    say:
      - "[<want>] ((pause|freeze|suspend) the (game|round|<clock>)|(stop|hold|halt) the (clock|timer|countdown))"
      - "[<want>] (put (the (game|round|<clock>)|it|this|things) on (pause|hold)|(hit|press) pause)"
      - (can|could) we pause [for <moment>|<moment>]|(let us|we need to) pause [for <moment>]|pause please
    everyday:
      - "[<want>] (pause|freeze|(take|have|need) (a|an) [quick|short|little|small|five minute] (break|pause|breather|time out|timeout))"
      - "[<want>] (take five|stop [it|everything|the game] for <moment>)"
      - time out|timeout|(give us|<i> need) <moment>|(hang on|hold on|wait) [for] <moment>|be right back
      - brb|stop the time
    alone: [hold|stop everything|<moment>]
    keywords:
      - paus*|break|hold (everything|the game)|back in <moment>|<wait>|bear with <me>
      - freeze|suspend|on hold|time out|breather
      - stop|hold|halt + <clock>|<moment>|for a (bit|while|little)|everything
      - need|going|nip|pop + toilet|loo|bathroom
      - stop|hold|halt|interrupt + game|round|play|things + for now|<moment>|while|temporarily|a (bit|while)
      - halt|interrupt|intermission|half time
      - <moment> + give|need|take|wait|hang|hold
      - take + five|ten
      - step (away|out)|be away + [<moment>]
      - keep|leave|hold + <clock> + where it is|stopped|still|frozen
      - taking (five|ten|a break)|nobody move|<clock> off|clock stopped
    around:
      - <moment>|<clock>|quick|short|while|put|take|snack|drink|coffee|tea|toilet|bathroom|loo|stop*|temporarily
      - sort|grab|fetch|answer|call|phone|door|snacks|drinks|food|refill|rest|stretch|legs|smoke|back
      - nip|pop|check|kids|baby|dog|cat|out
  resume:
    say:
      - (we are (back|good)|everyone is back) [<want>] (carry on|continue|resume|play on|keep playing)
      - ok (we are|everyone is) back
      - "[<i> <am> back] [<want>] unpause [the (game|round|<clock>)]"
      - "[<i> <am> back] [<want>] (resume|continue|carry on with|get back to|go back to) (the|our) (game|round)"
      - "[<i> <am> back] [<want>] ((resume|restart|unfreeze) the <clock>|start the <clock> (again|back up|up again))"
      - "[<i> <am> back] [<want>] resume (play|playing)"
      - (let us|we can|can we|you can) resume|[the] (break|pause) is over
    everyday:
      - "[<want>] (resume|continue|carry on|keep (going|playing)|play on|go on|go again|start ([it] up again|it again|the <clock>))"
      - "[<want>] (pick (it|things) [back] up|pick up where we left off|get (going|back to it)|crack on|get on with it)"
      - "[<want>] (hit|press) play"
      - (<i>|<all>) <am> (back|ready|here again)|(on|off) we go|back to (it|the game|business)|game on
      - let us (go|play)|off we go|(get|set) the <clock> (going|running)
    alone: [go|play|start|go ahead|go for it|ready|onwards|proceed]
    keywords:
      - resum*|restart|unpaus*|start again|continu*
      - unfreeze|carry on|back (to|into|on) (it|the game|playing)|(break|pause) + over|done|finished|end
      - start|run|running|going|ticking + <clock>
      - unfreeze|un pause|restart + [<clock>]
      - pick* + up|back + [where]
      - back + into|to|in + it|game|action|business|work
      - keep|get + going|playing|moving
      - ready + again|continue|play
      - everyone|<i> + back|returned|seated
      - off|out of|end|lift|remove|cancel|stop + pause
      - <clock> + on|back on + again
      - <clock> back on|roll the <clock>|game back on
    around:
      - <clock>|back|ready|play|playing|left off|stopped|where|keep|break|pause|good
      - action|business|seats|again|game|round|time|rolling|ticking|okay
      - take
  list_locations:
    say:
      - (<tell>|what are|what were|name) [all [of]] the <locations> [out] [to <me>] [one more time]
      - what (locations|places) are (there|left|possible|in play|on the list)
    everyday:
      - (<tell>|what is on|what was on|what is) the [whole|full] list [out] [one more time]
      - where (could|might|can) we be|what (are|were) the (possibilities|places|options|choices)
      - which (places|locations)|[the] list
    keywords:
      - list|locations|places
      - possible|potential + spots|settings|venues|options|sites
      - where + (could|might|can) + be
      - every|each|all + location|place
    around:
      - possible|potential|different|full|whole|available|choose|pick|options|name|names|aloud|loud
      - spots|play|refresh*|memory|more|time|once|every|slowly|guess
  void:
    say: ["[<want>] (void|scrap|annul) (the|this) round"]
    everyday:
      - "[<want>] (cancel|restart|redo|replay|scrap|reset|abandon) (the|this|that) (round|deal|hand|one)"
      - "[<want>] ((abort|skip|throw out|bin|ditch) (the|this|that) (round|deal|hand|one)|start (the|this) round (again|over))"
      - "[<want>] (start over|redeal|re deal|reshuffle|deal (again|new cards|us new cards)|void [it])"
      - (this|the) round (is (void|ruined|spoiled|spoilt)|does not count)
      - <i> need (new cards|a new deal|a redeal)|misdeal|do over
      - <i> (messed|screwed|mucked) up the (deal|cards|round)
    about: [card|cards|deal*|cheat*]
    keywords:
      - throw|scrap|cancel|redo|restart|void|ditch|bin|reset|replay|abandon|scratch|skip + round|deal + [away|out|over]
      - new|fresh|again + deal|cards
      - round + ruined|spoiled|spoilt|bust|not count
      - round|this one + should not count|does not count|not valid|invalid|unfair|compromised|cancelled
      - start|begin + round|this + over|again|afresh|from scratch
      - (new|fresh) (round|deal|cards) + scrap|instead|cheat*|peek*|saw|seen
      - wipe|erase|delete|discard|forget|ignore|nix|dump|junk|void* + (this|the|that) round
    around:
      - start|fresh|new|whole|card|saw|seen|current|scratch
      - someone|cheat*|peek*|mess*|mistake|showed|accident*|everyone|<name>
  cancel:
    everyday:
      - "[<i_will>] (withdraw|withdrawing|retract|drop|cancel|take back) (my|the|that) (accusation|vote)"
      - <i_will> (withdraw|retract) [it|that]|call (it|the vote) off|no accusation
      - i am not accusing anyone
      - (nobody|no one) (accused|said|is accusing) [anyone|anything|that]
      - i did not (mean (it|that|to)|say (that|anything)|accuse anyone)
  set_score:
    everyday:
      - "{player} (has|should have|should be (on|at)|is (on|at)|has got) <points>"
      - "[<please>] (set|put|change|correct) {player} [is score] (to|on|at) {points} [points]"
  add_points:
    everyday:
      - "[<please>] ((give|award) {player} <points>|(give|add|award) <points> (to|for) {player})"
      - "{player} (gets|should get) <points>"
    keywords: ["{player} + <points> + give|add|award|deserves|gets|bonus|owed|earned|extra"]
  remove_points:
    everyday:
      - "[<please>] ((take|remove|subtract|deduct|knock) [away|off] <points> [away] (from|off) {player}|dock {player} <points>)"
      - "{player} loses <points>"
    keywords:
      - "{player} + <points> + take|remove|deduct|dock|subtract|loses|penalty|minus|off|less|fewer"
  abstain:
    say:
      - <i_would> (abstain|abstaining) [on this one|from (voting|this one|the vote)]|abstention
      - <i_would> (rather|prefer) not [to] vote|<i> <am> not voting|<i_will> (sit|sitting) this one out
      - <i_will> (name|naming) (nobody|no one)
      - neither yes nor no|<i> <am> (staying|remaining) neutral|<i_will> (stay|remain) neutral
      - <i> <am> not taking sides|<i_will> pass on this [one]|leave me out of (it|this [one])
      - <i> (do not have|have no|have not got) [a|any] suspect|no (opinion|suspect)|(nobody|no one) in particular
    alone:
      - abstain|abstaining|[<i_will>] pass|no vote|blank [vote]|nobody|no one
      - "[i am] neutral|neither|[<i>] (do not have|have no) [an] opinion"
      - "[<i>] (do not suspect anyone|suspect (nobody|no one))"
  all_agree:
    say:
      - "[yes] (we all|<table>|we are all|all) (<agree>|agreed|in (favour|favor|agreement)|for it|on board) [with <name>] [<but>]"
      - "[yes] (<table>|all [yes]|we all do) <but> [<agree>]|[it is|that is] [a] yes (from|for) (<table>|us all) [<but>]"
      - "[yes] [it is|we are|that is] unanimous [yes] [<but>]|unanimously|all yes|yes all round|same for <table>"
    alone: [everyone|all of us|we all do]
  nobody_agrees:
    say: ["[no] ((we all|<table>) <disagree>|(nobody|no one|none of us) [else] <agree>|[it is] [a] no from <table>)"]
  votes_yes:
    say:
      - ({player} <agrees>|{players} <agree>|{player} <changes> [<their_vote>] to [a] yes) [too|as well]
      - "[it is|that is] [a] yes (from|for) <voters>|for <voters> it is [a] yes"
  votes_no:
    say:
      - "[no] ({player} <disagrees>|{players} <disagree>|<voters> no|{player} <changes> [<their_vote>] to [a] no) [too|as well]"
      - "[it is|that is] [a] no (from|for) <voters>|for <voters> it is [a] no"
      - we do not all agree|not everyone agrees|(it is|we are) not unanimous
      - (i|<name>|{a_players}|we all|<table>) <agree> [and|but] <voters> (<disagree>|(do|does) not)
  abstains:
    say: ["{players} abstain|<voters> (abstains|<am> (abstaining|not voting)|passes|(names|name) (nobody|no one)|does not know)"]
  votes_for:
    say:
      - "[no] ({player} <picks>|{players} <pick>|{player} <changes> [<their_vote>] (to|for)) {suspect} [too|as well|instead]"
      - "[no] ((change|switch) {player} [is] [vote] to|{player} is vote (is|goes to)|for <voters> it is) {suspect}"
  all_name:
    say:
      - (we all|<table>|we are all) (<pick>|voting [for]|saying|going (with|for)|accuse|accuses) {suspect} [is <spy>] [<but>]
      - (we all|<table>) (think|thinks) {suspect} is <spy>|<table> <but> <pick> {suspect}
      - "{suspect} (for <table>|unanimously)|[it is] unanimous [it is|for] {suspect}|all (votes|on|for) {suspect}"
  same_as:
    say:
      - "[{player} [<votes>]|i (vote|say)] ([the] same [vote|thing|answer] as|like) {other}|what {other} said"
      - (i|{player}) ((agree|agrees|<am>|go|goes|vote|votes) with|follow|follows) {other}
  change_vote:
    say:
      - "[no] {player} <changes> <their_vote>|[no] [<want>] change {player} is vote"
      - "[no] (<i_will>|(can|may) i) (change|changing) my vote"
  vote_now:
    everyday:
      - "[<want>] ((vote|start voting) [now|early]|(go|move [on]|skip|jump|get) [straight] to the [final] (vote|voting))"
      - "[<want>] ((end|stop) the (questions|questioning|talk|discussion)|name our suspects|end the round (now|early))"
      - we are (ready to vote|done (talking|asking)|out of questions)|[the] final vote
    keywords: [vote|voting + now|early|straight away|final|already + <want>|ready|go]
    around: [enough|heard|talked|questions|wait|clock|skip|rest|time|round|end]
  first_dealer:
    say:
      - "[it is] {player} [who] (looks|is|seems) [the] (shiftiest|dodgiest|shadiest|most <shady>|<shady>) [looking] [one]"
      - "[let] {player} ([will|can|should] (deal|start|go first)|deals|starts|goes first|is (dealing|the dealer)) [first]"
      - the (shiftiest|dealer|first dealer) [looking] [one] is {player}
    alone: ["[it is|that would be] {player}"]
  teach:
    say: ["[<please>] teach <me> [the game|[how] to play]|<i> have never played [before]|it is (my|our) first (time|game)"]
  next_part:
    say: ["next [part]|[<i>] (got it|understand)|understood|[that] makes sense|[tell <me>] more|keep going"]
    alone: [ok|alright|all right|fine]
  skip_lesson:
    say:
      - "[<want>] skip [it|that|this|the (lesson|rules|rest|explanation|practice [round])]|no practice [round]"
      - <i> know (the (rules|game)|how to play)|[let us] play for real|[the] real game
  practise:
    say: ["[<want>] [do|play|have|try|start with] [a|the] (practice|practise|trial|test|warm up) [round|run|first]|let us try [one|it]"]
  question_idea:
    everyday:
      - "[<tell>|<i> need|any|[have you] got] [a|an|another|some] (question (idea|ideas)|(idea|ideas) (for|of) [a] (question|questions))"
      - what (can|could|should|do) i ask|[<please>] (suggest|give <me>) (a|another) question|another (idea|one)
      - i (do not know|have no idea) what to ask|i am (stuck|out of (ideas|questions))
    keywords: [idea|ideas|suggest*|inspiration|example|sample + question|questions|ask]
    around: [stuck|good|new|another|help|think|blank|give]
  about_round:
    everyday:
      - (who (was|were) the (spy|spies)|where were we|what was the (location|place)|what happened|who won) <which_round>
      - how did <which_round> end|who was the (last|previous) spy|what was the (last|previous) (location|place)
    keywords:
      - round [number] {number} + who|where|what|which|remind + spy|spies|location|place|were|happened
      - (last|previous) (round|time) + who|where|what|which|remind + spy|spies|location|place|were|happened
    around: [back|before|earlier|remember|forgot]
  roles:
    everyday:
      - (who (had|was|played) (which|what) [role|part]|who was who|what were (the|our|everyone is) roles) [<which_round>]
      - (what (was {player} is role|role (did|was) {player} [have|play]|was {player})|<tell> [the|our] roles) [<which_round>]
    keywords: ["role|roles + had|was|were|played + who|what|which + [{player} [is]] + [round {number}]"]
    around: [last|round|everyone|each]
  why_points:
    everyday:
      - (why|how come|how) [does|has|did|is] {player} (have|has|got|get|on|score) [only] ({a_points} [point|points]|(so many|those|no|his|her|their) points)
      - where (do|did) {player} is points come from|(explain|break down) {player} is (score|points)
    keywords: ["why|how come|explain + {player} [is] + point|points|score|ahead|leading|winning + [{a_points}]"]
    around: [only|many|few|earn*|come from]
  round_length:
    everyday: ["how (long|many minutes) (is|are|does|do) (a|each|one|the) (rounds|round) (last|take)|how (long|many minutes) (is (a|each|one) round|are [the] rounds)"]
    keywords: [how long|how many minutes|length|duration + (a|each|per|every) round|rounds]
    around: [last|lasts|take|takes|usually]
  rule_spy:
    everyday:
      - what (does|should|must) <spy> [have to|need to] do|what is <spy> (supposed|meant|trying) to do
      - what (do i do|if|happens) [if|when|as] [i am] <spy>|what is the (goal|aim|job|point) of <spy>|how (do i|to) play [as] <spy>
    keywords: ["<spy> [is] + goal|aim|job|objective|supposed|meant|know|knows + {question}"]
    around: [<rule_talk>]
  rule_agents:
    everyday:
      - what (do|should|does) ([the] agents|an agent|the others) [have to] do|what is an agent
      - what is the (goal|aim|point|object) [of the game]|what if i am not <spy>
    keywords: ["agent|agents + goal|aim|job|objective|supposed|meant + {question}"]
    around: [<rule_talk>]
  rule_lying:
    everyday: ["<may> (lie|bluff|make things up)|(do (i|we) have to|must (i|we)) (tell the truth|be honest)|is lying (allowed|ok)"]
    keywords: ["lie|lying|bluff*|the truth + <allowed>|have to|must"]
    around: [<rule_talk>|answer*|tell]
  dont_know:
    alone:
      - "[<i>] (do not|can not) (know|remember|recall|tell)|[<i> have] no (idea|clue)"
      - "[<i>] (forgot|forget|have forgotten)|(nobody|no one) (knows|remembers)"
      - "[<want>] skip [it|that|this]|pass|[it] does not matter"
      - <i> [have] (put (the cards|them|it) away|lost the card)
      - <unsure>|[i] [have] not [got] (a clue|the (faintest|foggiest|slightest) [idea])|beats me
      - search me|no one comes to mind|[<i>] do not care|never mind that
  spies:
    say: ["[the [two] spies (are|were)|(it|they) (is|was|are|were)|both] {players} [(are|were) [the] [two] spies]"]
  wait:
    say:
      - "[<i_would>|<i> would (rather|prefer to)] (wait|waiting|hold on|hang on) [for (someone [else]|another player|a (third|bit)|one more)]"
      - someone is (coming|on (his|her|their) way)|keep (it|the game) (going|open)
  give_up:
    say: ["[<want>] ((end|finish|stop) (it|the game|there|here|now)|call it a (night|day))|let us (stop|end|finish)"]
  add_time:
    everyday:
      - "[<want>] (add [on]|(give|grant) <me>|have|get|<i> (need|want|would like)) another {number} (minute|minutes)"
      - "[<want>] (add [on]|(give|grant) <me>|have|get|<i> (need|want|would like)) {number} (more|extra) (minute|minutes)"
      - "[<want>] (add [on]|(give|grant) <me>|have|get|<i> (need|want|would like)) {number} (minute|minutes) more"
      - "[<want>] (add [on]|(give|grant) <me>|have|get|<i> (need|want|would like)) (another|an extra) minute"
      - "[<want>] (add [on]|put|extend (it|the (round|<clock>)) by) ({number} (minute|minutes)|a minute) [(to|on) the (<clock>|round)]"
      - "{number} (more|extra) (minute|minutes)|another {number} minutes|(another|an extra) minute"
      - "[<want>] (add|give <me>|have|get|<i> (need|want)) [some|a (bit|little)] (more|extra) time"
      - "[<want>] add ([some] time|(a few|some) [more|extra] minutes)"
    about: [extend*]
    keywords:
      - "{number} [more|extra|additional] (minute|minutes|mins) + <plus>|give <me>|need|use + [<clock>|round]"
      - (a|another) minute + <plus> + [<clock>|round]
      - "{seconds} + <plus>|give <me>|need|use + [<clock>|round]"
    around:
      - stick|put|give|grant|allow|time|timer|talk|discuss|buy|throw|chuck|could do with|game|onto|enough|not
  remove_time:
    keywords: ["{a_seconds}|minutes|<clock> + <minus> + [round]", shorten*|shorter + round]
    around: [take|knock|shave|make|game|long]
  one_more_round:
    everyday:
      - "[<want>] [play|do|have|add] (one more|another|an extra|one extra|an additional) round"
      - "[<want>] (add (a|one) round|play one more)"
      - "[<want>] [play|do|have|add|give <me>] (another {rounds} rounds|{rounds} (more|extra|additional) rounds|{rounds} rounds more)"
      - "[<want>] add {rounds} rounds"
    keywords:
      - "{rounds} [more|extra] rounds + <plus>"
      - (a|an|one|another) [<plus>] round + <plus>
      - (an|one) <plus> round|another round|one more + [after this [one|round]] + <want>|like|play|do|have
      - another|one more|extra + after this [one]
    around:
      - fancy|fun|game|end|after|tack|keep|up for|how about|what about|time|before|finish|stop|onto|last
  last_round:
    everyday:
      - "[<want>] (make|call) (this|it|this one|this round) (the|our) (last|final) [round|one]"
      - (this|this one|this round) (is|will be) (the|our) (last|final) (round|one)
      - "[<want>] (stop|finish|end [the game]|quit) after this (round|one)"
      - no more rounds [after this [one]]
    alone: ["[the] (last|final) (round|one)"]
    keywords:
      - (after|at the end of|when) (this|the current) [round|one] + stop*|end*|finish*|done|over|quit*|wrap*|call it|that is it|no more + [the game] + [is over|ends]
      - (this|it) [round|one] + (the|our) (last|final) [round|one] + be|make|let
      - this (one|round) + then + stop*|finish*|done|quit*|end
      - last round|final round + [this|it] + make|be|is|call
      - stop*|end*|finish*|done|quit*|call it + (once|when|after) (this|the) (round|one) + [is (over|done|finished)|ends]
    around: [tonight|night|late|game|current|playing|play|after]
  move_seat:
    everyday: ["{player} <sits> <seat>|[<want>] (move|put|seat|sit) {player} <seat>"]
    about: [seat|seats|seating|sitting]
    keywords: ["<seat> + {player} + sit*|sat|seat*|mov*|now|chair|put"]
    around: [spot|place|table|over|side|went|shift*|order|chair|seats]
  swap_seats:
    everyday:
      - "{player} and {other} [have|are|will] (swap*|switch*|chang*|trad*|exchang*) (seats|places|chairs)"
      - "{player} and {other} [have|are] (swap*|switch*)"
      - "{player} [has|is] (swap*|switch*|chang*|trad*) [seats|places] with {other}"
      - "[<want>] (swap|switch) {player} (and|with) {other}"
    keywords:
      - "{player} + {other} + swap*|switch*|trad*|exchang*|(took|taken|takes|chang*) + seat|seats|place|places|chair|chairs"
    around: [around|over|spots|table|order|each other|positions]
  which_round:
    everyday:
      - (which|what) round [is (it|this)|are we (on|in|at|playing)|we are (on|in|at)]
      - how many [more] rounds [are (we playing|there|left)|do we (have|play)|have we (played|done|got)|to go] [left|in (all|total)]
      - is (this|it) the (last|final) (round|one)|round number|number of rounds
    keywords:
      - (how many|which|what|number of) + round|rounds
      - how far + game|in|along
      - "{question} + round|rounds"
      - round + {a_number} + {question}
    around:
      - <left>|play|played|playing|total|more|done|number|altogether|before|end|last|first|final|many|remain*
      - "{a_number}|or|up to|through|into|currently"
  who_deals:
    everyday:
      - who (deals|dealt|is dealing|is the dealer|(starts|begins)|(goes|asks) first|asks the first question)
      - whose deal|whose turn [is it] to deal|who the dealer is
    keywords:
      - dealer
      - who|whose + deal*|start*|begin*|first question
      - who|whose + ask*|go|goes + first
      - who|whose + kick*|open*|lead*|first + [off]
      - who + (supposed|meant|going) to + ask*|go|start + first
    around: [turn|time|off|kick*|question|questions|first|round|open*, gets|has]
  who_has_accused:
    everyday:
      - who (has [not] [yet] (accused|(used|made|spent) (their|an|his|her) accusation)|accused|(can|may) accuse|has an accusation left)
      - (has (<name>|anyone|someone|everyone)|have i) (accused|used (his|her|their|my) accusation)
      - did (<name>|anyone|i) accuse|can (<name>|i) still accuse|can <name> accuse again
      - how many accusations are left
    keywords:
      - who|(which|what) players|anyone|everyone + accusation|accusations|accused [anyone|someone] (yet|already)|(already|not|have|has) accused
      - still|already|yet|left|used|spent + accus*
      - who + accused + so far|yet|already|before
      - <name>|i|anyone + used|spent|made|had|left|still + accus*
    around: [<name>|use|chance|right|available|made|make|players|anyone|someone|able|allowed]
  who_is_accused:
    everyday:
      - who (is|was) [being|the] accused
      - who (is|are) (on trial|accusing [who|whom]|the accuser|we (accusing|voting (on|against|about|for)))
      - who is (the|this) vote (on|against|about|for)|what are we voting (on|for|about)
    keywords: [who + (being|is) accused|on trial|(vote|voting) (on|against)|accusing]
    around: [vote|person|under|suspect|who made|accusation]
  vote_status:
    everyday:
      - (how|where) (does|is) the (vote|voting) [stand|going|at|standing]
      - where are we (with|in|on) the vote|who (has|did) [not] (voted|vote)|who voted
      - who (is left|is next|has|needs) to vote|how many (votes|have voted)
      - "[what is the] vote (count|status|tally)|what are the votes|votes so far"
    keywords:
      - who|whose|how|what|where + vote|votes|voted|voting|said (yes|no)|yeses|noes|waiting (on|for)|the count
      - "{question} + vote|votes|voting"
    around: [stand|stands|count|tally|left|missing|result|results|against|agreed|people|update]
  about_location:
    everyday:
      - (is|was) [there] [<the>] {location} (on the list|in the list|in play|in (the|this) game)
      - (is|was) [there] [<the>] {location} ((a|one of the) [possible] (location|locations|place|places|option|options)|possible)
      - (is|was) [there] [<the>] {location} (available|played|used)
      - (have|did) we (play|played|do|done|had|have|use|used) [<the>] {location}
      - (has|did) [<the>] {location} (been (played|used|done)|come up)|is there (a|an) {location}
      - (if|whether) [<the>] {location} (is on the list|was played)
    keywords:
      - "[<the>] {location} + list|location|locations|option|possib*|play*|already|yet|still|had|up|available|used"
      - "{question} + [<the>] {location}"
      - <is_the> + {location} + <listed>
      - "[<the>] {location} + {question} + [list]"
    around:
      - one of|options|places|possible|come|came|before|earlier|included|among|deck|pack|set|exist*
      - tonight|actually
      - list|location|locations|game|round|there
  about_unknown_location:
    everyday: ["is [there] [<the>] {word} [{word}] (on|in) the list"]
    keywords: [<is_the> + <listed>]
  played_locations:
    everyday:
      - (which|what) (locations|places|ones) (have we|did we|were|have been|are) (play|played|done|do|had|used)
      - where have we been|[the] played (locations|places)
    keywords:
      - locations|places|ones + played|already|used|gone|previous|earlier|so far|come up|eliminated|ruled out|done
      - where + <i> + been|already|previous|last round
    around: [before|tonight|rounds|had|been|seen|visited|did|last|past|list]
  rule_spy_accuses:
    everyday:
      - (can|could|may) (<spy>|spies) (accuse [people|someone|anyone|others]|make (an accusation|accusations)|[call a|start a] vote)
      - (is <spy>|are spies) (allowed|able|permitted) to (accuse [people|someone|anyone|others]|make (an accusation|accusations)|[call a|start a] vote)
      - does <spy> (get|have the right) to (accuse [people|someone|anyone|others]|make (an accusation|accusations)|[call a|start a] vote)
      - (if|whether) <spy> (can|may|is allowed to) (accuse [people|someone|anyone|others]|make (an accusation|accusations)|[call a|start a] vote)
      - <spy> can (accuse [people|someone|anyone|others]|make (an accusation|accusations)|[call a|start a] vote)
    keywords: [<spy>|spies + <allowed>|does|do + accus*|vote, "{question} + <spy>|spies + accus*"]
    around: [<rule_talk>|accusation|start|call|others|like]
  rule_accusations:
    everyday:
      - how (many times|often) (<may>|can (each player|everyone)) accuse|how many accusations
      - <may> accuse [someone] (twice|again|more than once|a second time|two people)
      - is there a limit (on|to) accus*
    keywords: ["accus* + twice|again|second|how (many|often) [times]|limit*|once|per|each"]
    around: [<rule_talk>|times|make|single|fail*|allowed|get|number]
  rule_guess:
    everyday:
      - (when|how) (<may>|does <spy>) (guess|reveal|stop the (round|game))
      - ((can|could|may) <spy>|is <spy> allowed to) (guess|reveal|stop the (round|game))
      - what [happens] (if|when) <spy> (guesses|gets it (wrong|right)|is (wrong|right))
      - how does guessing work|when <spy> (can|may) guess
    keywords:
      - <spy>|spies + guess*|(name|say|give) (the|a) (location|place) + when|how|what|<allowed>
      - "{question} + guess*"
      - <spy> + win|wins|stop|end + how|when
      - <spy> + wrong|right|correct|mistake|misses + place|location|guess* + {question}
    around:
      - <rule_talk>|stop|reveal*|lose|win|get|make|point|time|middle|vote|correctly|accused|chance|many|tries
      - names|says|picks|place|whenever|like|likes|want|wants|game|anytime
  rule_scoring:
    everyday:
      - how (is (it|this|the game|a round) scored|does [the] scoring work|do [the] (points|scores) work)
      - how are [the] points (counted|scored|given|awarded)
      - how (do (i|we|you|[the] agents)|does <spy>) (score|win|(get|earn|win) points)
      - how many points [(do|does) (i|we|you|<spy>|[the] agents|an agent|the accuser) (get|score|win|earn)|for|is (it|a win) worth]
      - (explain|what is) the (scoring|points system)
    keywords:
      - scoring
      - <how> + points|scor* + work*|count*|calculat*|award*|given|earn*|get|system
      - worth|what (do|does) (you|we|i|<spy>) (get|win|score|earn)
      - points + for + win*|catch*|guess*|accus* + {question}
      - accuser|<spy>|agents|winner|winners + score|scores|get|gets|earn*|points + what|how (many|much)
    around:
      - <rule_talk>|win|wins|winning|catch*|caught|find*|guess*|each|earn*|vote|accuser|survive*|lose|bonus
      - correct|right
  rule_roles:
    everyday:
      - what (are [the] roles|is (the|a|my) role) for
      - (what is the point of|explain|why (do we have|are there)|what do (i|we) do with) [the|my|our] (role|roles)
      - (do|must) (i|we) [have to|need to] (play|use|stick to|act [out]|follow) (my|our|the) (role|roles)
      - (do|what do|how do) [the] roles (matter|do|mean|work)
    keywords:
      - roles
      - role|roles + for|point|why|matter*|purpose|have to|need to|must|count|mean
      - "{question} + [the|my|our] (role|roles)"
      - what + role|roles + for + [card]
    around: [<rule_talk>|card|character|act|play|stay|pretend|answer*|important|use]
  rule_asking:
    everyday:
      - <may> (ask|question) (back|(the same (person|player|question)|<name>|<him>) [straight|right] (back|again|twice))
      - <may> (ask|question) (the same (person|player|question)|(the (person|one|player) who|whoever) asked me|anyone)
      - who <may> (ask|question)|who (asks|goes) next
      - how (do [the] questions|does (asking|questioning)) work|how many questions
    keywords:
      - <allowed> + ask|question|questions + back|same|again|twice|return*|asked|who|anyone + [[i] repeat]
      - "{question} + ask|asking|question|questions|questioned + back|whoever|anyone|same|twice"
    around: [<rule_talk>|straight|right|turn|next|just|row|kind|sort|type|anything|yes|no|pick|choose]
  rule_vote:
    everyday:
      - how (does|do) [a|the|an] (vote|votes|voting|accusation|accusations|accusing) work
      - (does|must) (it|the vote) [have to|need to] be unanimous
      - (does|must) everyone [have to|need to] agree|how many votes (do we need|are needed|does it take)
      - <may> abstain|what [happens] if (the vote fails|someone (abstains|says no|votes no))
      - how do (i|we|you) accuse
    keywords:
      - unanim*|majority
      - vote|votes|voting|abstain*|abstention + work|works|need*|count|counts|happen*|the accused
      - everyone|all + agree + need*|must|have to|has to
      - "{question} + (one|a|single) no|convict*|unanim*|abstain*|abstention + [how many votes] + [enough]"
      - what if|what happens + votes no|says no|disagree*|abstain*|tie|not agree
      - how many + votes|people + need*|take|takes|required
      - how many + need*|must|have to + say yes|agree|vote yes|yeses
    around:
      - <rule_talk>|everyone|agree*|unanim*|majority|pass|fail*|tie|accus*|people|enough|succeed|against|convict*
  rule_time_up:
    everyday:
      - what (happens|do we do) ((when|if|once|after) ([the] <clock> (is up|runs out|is over|ends)|we run out of time)|at the end [of the (round|time)])
      - what if [the] time runs out
    keywords:
      - happen*|what (if|then|do we do) + <clock> + out|up|end|ends|over|zero
      - "{question} + <clock> is up|at zero|runs out"
    around: [<rule_talk>|hits|reach*|gets|goes|run*|nobody|no|caught|found|accused|without|expire*]
  rule_spies:
    everyday:
      - how many spies|(are|is) there (two spies|more than one spy|[only] one spy|a second spy)
      - do [the] [two] spies know (each other|who)
    keywords: [spies|one spy + how many|two|several|number|know|only|or, "{question} + spies"]
    around: [<rule_talk>|more than|game|each other|second|multiple|playing|with|tonight]
  "yes":
    say:
      - "[it is] [a] yes for {candidate}|for {candidate} it is [a] yes"
      - <they> (<am>|must be|has to be|(has|is) got to be) (guilty|the spy|a spy|the one|our (spy|man|guy))
  "no":
    say:
      - "{candidate} no|[it is] [a] no for {candidate}|for {candidate} it is [a] no"
      - "[yes] <doubt> ((it|that) (is|was)|<they> (<am>|did)) [<him>|it|guilty|lying|right|the (spy|one)]"
      - no way (it is <him>|<he> <am> [the spy|guilty])
      - it is (someone else|not the spy)
      - <they> (<am>|seems|looks|sounds) (<innocent>|not (guilty|lying|(the|our) (spy|one|man|guy)|a spy|it))
      - <they> (can|could) not be [the spy|it]
  player:
    say:
      - the spy (turned|turns) out to be {player}
      - (it|that|this) (is|was) me [who (accused|said it)] {player}
      - "[<think>] the (spy|accuser|culprit|traitor|mole|impostor) (is|was|must be|has to be) {player}"
      - "[<think>] {player} (is|was|must be|has to be) (the|our|my) (spy|accuser|suspect|guess|pick|vote|culprit)"
    around:
      - (i am|i was) (the (spy|accuser|one [accusing [<him>]|who (accused [<him>]|said it)])|accusing [<him>])
      - i (accuse|accused) <him>
      - "[the] (spy|accuser)"
      - who (is accusing|accused|accuses) [<him>]
      - (did|made) the (accusing|accusation)
      - (that|the) accusation (is|was) mine
      - "[who] (had|has|got) the spy card"
      - who (is|was) the spy
  repeat:
    everyday: ["who (is|was) [being] accused"]
  help:
    everyday: [how (do i|do we|to) accuse]
  me:
    bare: [(it|that) (is|was) me who accused]
