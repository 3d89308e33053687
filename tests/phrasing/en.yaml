# By what is expected, then by what is meant. Model-written and model-labelled, and among
# the examples: these guard against regressions, and measure nothing. `heard` imitates a recognizer.

typed:
  yes_no:
    yes: >-
      oh absolutely, he's been sweating all round / yeah go on then / I reckon so, yeah / hell yeah
      / you know what, yes / I'm with Margaux on this one / it pains me but I have to agree / guilty
      as sin / yep, no doubt in my mind / sure, why not / I'd say so / that's a yes from me /
      obviously yes, look at his face / I suppose I must / yes dear, I think so / defo / totally,
      he's so sus / oh he's definitely the spy / I'm going with yes / no, wait, actually yes / I
      wasn't sure at first but yes / sorry Tom, I'm voting yes / yeah he didn't even know what the
      uniform was / most certainly / I do indeed / count me in / yes that's what I said / that's the
      one, lock it in / yeah we're sure / quite right / yeah void it / yes it's the VIP / mm-hmm /
      I'm afraid so / hundred percent / yeah, throw him in jail / I'll go along with it / of course
      I do / you're darn right / I think she's right / yeah I had my doubts about him too / that is
      correct, thank you / yes and I'm not changing my mind / all in favour here / yeah, no question
      / no doubt / no question it's him / I can't disagree / I don't see why not / he's not innocent
      / no wait yes / why not / I don't think he's innocent / not a doubt in my mind / I have no
      objection / no objections / there's no way he's innocent / I'm not against it / no sorry I
      meant yes
    no: >-
      nah he's fine / no I don't reckon it's him / not a chance mate / I really don't think so / I'm
      going to have to say no / nope nope nope / sorry Margaux, I can't agree with that / he's
      innocent, leave him alone / I don't buy it / yes, no, sorry, I mean no / absolutely not, his
      answer was perfect / I'm voting against / not from me / I'd rather not / no dear, he's a good
      boy / it's definitely not Tom / hmm, no / I doubt it / that's not right / no that's not what I
      said / no no no, I want to change it / you've got the wrong guy / I think he's clean / I'm not
      feeling it / nah, too obvious / I was going to say yes but no / I don't think it's her / not
      really, no / heavens no / no it's the microfilm / I respectfully disagree / nah I trust him /
      no keep playing / I can't see it myself / I'm not so sure it's him, so no / oh I shouldn't
      think so / he's not our man / yeah I don't think it's him / sure he's weird but no / I
      wouldn't call him guilty so no / of course he's not the spy / absolutely no way / yeah, no / I
      agree he's odd but I vote no / I don't think that's right / that's not correct / he's
      definitely not guilty / I really wish I could say yes but no / okay no / yes wait no / I'm
      sure he's innocent / obviously it's not him / I totally disagree / fine, no / I don't think
      he's guilty / right, no / well I'm certainly not voting yes / it can't possibly be him / I'm
      far from convinced / I no longer think it's him / definitely innocent / sure, no / I don't
      agree it's him
    nothing: >-
      Yes, Mum, I'm coming / yeah, on my way / yes Grandma /
      what did you vote / just say yes / come on Inès, say no / if I say yes is it over / I don't
      know, what do you think / she said yes / are you going to say yes / hmm let me think / I'm not
      sure yet / why would he say that / wait who's next / you always vote no / don't say yes /
      would you like another beer / yes I'd love a cup of tea / I haven't decided / it could be him
      or Inès / do we all have to agree / is that a yes / he's going to say no / I swear it's not me
      / you're all making a big mistake / that's ridiculous / no talking during the vote / I would
      say yes if he hadn't mentioned the sand / hang on I'm thinking / are you sure
      / right, where was I / oh come on / well that's awkward / I know / Margaux voted yes last time
      / tell it yes / you have to say yes or no / good question / I need more time / okay okay calm
      down / no one's going to believe that / think about it Inès / yes Inès what is it / I'm not
      the spy guys / sure is hot in here
    rule_abstain: can I abstain
    repeat: >-
      sorry what was the question / can you say that again / wait, who's being accused
  player:
    player Nicolas: >-
      it was me, Nicolas / Nicolas here / that'd be me, Nicolas / I'm going with Nicolas / gotta be
      Nicolas / Nicolas, obviously / my money's on Nicolas / I think it's probably Nicolas / Tom, no
      sorry, Nicolas / not Tom, Nicolas / Nico / sorry mate but Nicolas / Nicolas, he was way too
      vague / I'll have to go for Nicolas I'm afraid / uh Nicolas I guess / it
      was Nicolas all along / I'm pointing the finger at Nicolas / Nicolas gets my vote / this is
      Nicolas speaking / me, Nicolas, I'm the one accusing / I don't know, Nicolas? / let's go with
      Nicolas / for me it's Nicolas / I've got a bad feeling about Nicolas / Nicolas for sure / I
      was thinking Tom but I'll say Nicolas / my name's Nicolas / I suspect young Nicolas / Nicolas
      because of that answer about the food / it has to be our Nicolas / Nicolas did / I still think
      it's Nicolas / no, I said Nicolas / I'd put my money on Nicolas / Nicolas is the spy, I'm sure
      of it / I nominate Nicolas / oh it's me, sorry, Nicolas / hi, yeah, Nicolas
    nothing: >-
      Nicolas, it's your turn / who did you pick Tom / it's either Tom or Inès / I trust Nicolas /
      say your name Tom / Tom voted for Inès / don't pick me / was it you Nicolas / if it's Tom I'll
      eat my hat / hurry up Inès / I can't decide / Tom, pass me the pen / why does everyone suspect
      Tom / it can't be Margaux / thanks Tom / I agree with Inès / what about you Nicolas / Inès
      thinks it's Tom / well done Tom / go on Tom / Tom stop laughing / I was sitting next to Tom /
      you should vote for Tom / Margaux is getting the door / I'm not voting for Tom / Tom knew the
      place / come on Margaux
    cancel: >-
      never mind, forget I said anything / sorry, false alarm / no I take it back / cancel that, we
      were joking / oh ignore that
    player Tom: >-
      not Inès, Tom / Inès is innocent, it's Tom / I trust Inès so Tom / it's not Margaux it's Tom /
      Tom not Inès / I vote Tom, Inès is fine / Inès said Margaux but I say Tom / Tom because Inès
      knew the place / like Inès I vote Tom / Tom, sorry Tom
  ready:
    ready: >-
      yeah we're good / all set here / good to go / let's get this show on the road / okay
      everyone's had a look / ready when you are / yep, start the timer / we've all seen our cards /
      I think everybody's ready now / right, off we go then / let's do this / bring it / ready
      steady go / we are indeed ready / go for it / yes yes we're ready, get on with it / okay you
      can start / cards are dealt / alright let's crack on / ready as we'll ever be / everyone's
      good / we're done talking, let's vote / sorry, ready now / I believe we're all set, thank you
      / let's roll / yeah go / we've got our cards / kick it off
    nothing: >-
      is everyone ready / hang on, not yet / Tom's not ready / wait I haven't looked / ready, Inès?
      / tell me when you're ready / give me a second / almost there / who's dealing / say ready when
      you've seen it / don't start yet / I haven't got a card / we'll be ready in a minute / are we
      good / has everyone seen their card / get ready to lose / dinner's ready / I'm not quite set /
      go get the chairs / let me find my glasses / good card
  location:
    location beach: >-
      I reckon it's the beach / the beach, I think / beach, final answer / we're on a beach right /
      it's gotta be the beach with all that sand talk / I'll take a stab at the beach / the bank, no
      wait, the beach / is it the seaside / I'm going to go with beach / my guess would be the beach
      / oh it was the beach / we were all at the beach / not the bank, the beach / probably the
      beach / I'm fairly sure we're at the beach / the beach, because Tom mentioned sunscreen / hmm,
      beach maybe / you're all on the beach / I want to say the beach / I'd like to guess the beach
      please / could it be the beach / sounds like a beach to me / no idea so I'll just say the
      beach / it says beach on the card / the location was the beach / put me down for the beach
    nothing: >-
      it's not the beach / the beach or the bank / did you say beach / I love the beach / we had the
      casino last round / don't tell him / what were you Tom / he's going to say the bank / if it's
      the zoo I'll scream / I was torn between the hotel and the spa / give me a second / he'll
      never get it / the fire station / I work in a bank / shh don't say hospital / oh this is hard
    list_locations: >-
      can you read me the list / what are the options again / read out the places please / I need
      the list / what's on the list again
  fight:
    fight win: >-
      I beat him / got him / yes I won that one / he's down / knocked him out cold / I smashed him /
      victory is mine / that's a win for me / the guard lost / won it / I took him down easily / I
      lost, no wait, I won / easy win / I won with a five / I didn't lose / he lost / I thought I'd
      lost but I won / he didn't stand a chance
    fight lose: >-
      he beat me / lost that one / I got absolutely destroyed / the guard won sadly / nope, lost /
      that's a loss / he knocked me out / I didn't win / ugh he wiped the floor with me / I'm afraid
      I lost / guard got me / I didn't beat him / I thought I'd won but I lost / he won / I nearly
      won but he got me
    explain fights: who wins on a tie
    fight tie: >-
      we tied / it was a draw / dead even / same number / neither of us won / looks like a tie / we
      both got three so it's a tie / evens
    nothing: >-
      did you win / if I lose do I drop it / I hope I win / what did the guard
      draw / you're going to lose / which card should I play / I need a four to win / you lost last
      time too
  room:
    room storage: >-
      I'll run to the storage room / storage I guess / let's say the storage room / I duck into
      storage / I'm legging it to the storeroom / the tunnel, no, storage / into the storage room
      please / I'll hide in storage / I retreat back to the storage room / storage, it's the closest
      / I'd like to go to the storage room
    nothing: >-
      you could go to the tunnel / is the ballroom free / not the tunnel / where can I go / there's
      a guard in the storage room / go to the radio room Tom / which one's the telex
  talk:
    vote_status: >-
      game master who are we waiting on
    which_round: >-
      game master last round?
    last_round: >-
      game master last round / game master after this round we're done / game master can we make
      this the last round?
    one_more_round 2: >-
      game master let's play another two rounds
    remove_time 1: >-
      game master one minute less
    remove_time 2: >-
      game master cut the time by two minutes
    add_time 2: >-
      game master tack on two minutes
    leave Tom: >-
      game master Tom has to head off / game master take Tom off the list
    join Patrick: >-
      game master sign Patrick up / game master Patrick's here, deal him in
    accuse Tom: >-
      right, I'm accusing Tom / I want to accuse Tom / that's it, I accuse Tom / I'm gonna accuse
      Tom / I'd like to formally accuse Tom of being the spy / let's vote on Tom / I'm calling a
      vote against Tom / Tom, I accuse you / stop the clock, I accuse Tom / I accuse Tom, he's been
      dodging every question / sorry Tom but I'm accusing you / I accuse Inès, no wait, Tom / okay
      I'm making an accusation against Tom / I'm using my accusation on Tom / I accuse Tom because
      that answer made no sense / I'm officially calling out Tom / game master I think it's Tom and
      I want a vote / game master can I accuse Tom / game master we'd like to vote on Tom / game
      master put Tom on trial / I wish to accuse young Tom / hold on, I'm going to accuse Tom / I
      accuse Tommy / it's Tom, I'm accusing Tom / I accuse, um, Tom / enough of this, I accuse Tom /
      I demand a vote on Tom / I'm accusing Tom right now / I accuse Tom, who's with me / I accuse
      Tom not Inès / sorry Inès I accuse Tom / I accuse Tom because Inès is clean / I accuse Inès, I
      mean Tom / Inès is innocent, I accuse Tom
    reveal: >-
      okay fine, I'm the spy / I'm the spy and I know where we are / I'd like to reveal myself /
      alright you got me, I'm the spy / I'm actually the spy / stop, I'm the spy, I want to guess
      the place / it's me, I'm the spy / I'm revealing myself as the spy / I'm blowing my cover /
      game master I'm the spy and I'd like to have a guess / spy here, I'm going to guess / I
      confess, I am the spy / game master I know the
      location / I'm ready to guess the location / surprise, I was the spy all along / well I may as
      well tell you, I'm the spy / guys I'm the spy / I'm the spy, let me guess / hold it, I'm the
      spy
    time_left: >-
      how long have we got / how much time have we got left / how many minutes left / what's left on
      the clock / game master how long to go / game master are we nearly out of time / game master
      what's the time looking like / hey game master how's the clock / how much longer do we have /
      game master could you tell us how much time remains / how long is there left in this round /
      game master is there much time left / time check please / how much time's left game master /
      game master what's on the timer
    scores: >-
      game master what's the score at the moment / game master who's in the lead / what are the
      scores so far / game master can we get a score update / game master how many points do I have
      / game master remind us of the scores / game master am I winning / game master what's everyone
      on / can we have the scores please
    pause: >-
      game master hold on a minute / game master can we take a break / can we pause the game for a
      sec / game master stop the clock, someone's at the door / game master pause it I need the loo
      / game master give us five minutes / pause the timer please / game master freeze / game master
      we need a quick time out / game master hold the game / let's pause the game / game master wait
    resume: >-
      game master we're back / game master unpause / okay let's resume the game / game master you
      can start the clock again / game master let's keep going / game master right, where were we,
      carry on / game master we're ready to continue / restart the timer please / game master
      break's over / game master everyone's back, go ahead
    repeat: >-
      game master say that again / game master I didn't catch that / game master sorry what / game
      master could you repeat that please / game master one more time / game master what was that /
      game master we missed that
    list_locations: >-
      game master what places are there / game master read us the locations again / can you list all
      the locations / game master where could we be / game master remind me of the possible places /
      what are the possible locations
    rules: >-
      game master how does this game work / game master remind us of the rules / game master can you
      explain how to play / game master Gran's never played before, can you explain
    help: >-
      game master what can I say / game master I need help / game master what am I supposed to do /
      game master what commands do you know
    louder: >-
      game master we can't hear you / game master turn it up a bit / game master a bit louder please
      / game master you're too quiet
    quieter: >-
      game master you're a bit loud / game master turn the volume down / game master keep it down,
      the baby's asleep
    slower: >-
      game master slow down a bit / game master you talk too fast / game master not so fast please
    faster: >-
      game master speed it up / game master could you talk a little quicker / game master you're so
      slow
    quit: >-
      game master we're done for tonight / game master end the game / game master let's call it a
      night / game master I want to quit / game master we don't want to play anymore / game master
      that's enough, switch off
    void: >-
      game master we need to restart this round / game master someone saw my card, deal again / game
      master scrap this round / game master this round doesn't count / game master can we redo the
      round
    undo: >-
      game master undo that / game master that was a mistake, go back / game master take that back
      please / game master oops, undo the last thing
    reveal beach: >-
      I'm the spy and I think it's the beach / you got me, I'm the spy, is it the beach?
    about_round: game master who was the spy last round
    nothing: >-
      game master we don't want another round / game master
      Tom is going to accuse / game master Tom isn't going home / game master are we in Paris /
      I think Tom's the spy / I'm tempted to accuse Tom / I might accuse Tom in a minute / someone
      should accuse Tom / are you accusing me / I was going to accuse Tom / I'm not accusing anyone
      yet / don't make me accuse you / you think I'm the spy / oh sure, I'm the spy / so I'm the spy
      now / I'm the spy? / what if I'm the spy / I was the spy last round / I wish I was the spy /
      I'm the spy's worst nightmare / how long have you worked here / how long does it take you to
      get here / how much time do you get for lunch / Tom, how long have we got / do you get many
      breaks / I need a break from this job / let's take a break after this round / what's the dress
      code / the game master said four minutes / ask the game master / this game master is funny /
      we should pause for dinner soon / who's winning the football / what are the rules here about
      phones / can you say that again Inès / sorry I didn't hear you / speak up Tom / I accuse Tom
      of eating all the crisps / I accuse Tom every single time / I'd accuse Tom if I could / Tom
      accused me last time / I know where we are / I know exactly where you work / let's carry on /
      whose turn is it / I guess the place is busy / I keep the score at work / how long is it / how
      long do we have to wait here / I'm the one who cleans up / I vote we order pizza / I would
      accuse Tom / I'm the manager / I charge Tom ten pounds an hour / I'm calling Tom / stop it /
      time flies here / I'm going to ask Tom / I'm the spy, said no one ever / I could guess the
      location / I'm the spy, just kidding / what places do you like / how many minutes do you get /
      game master is a funny name / game master do you want a beer / game master is Tom the spy /
      game master what happens if I accuse Tom / game master don't pause
  mission:
    move radio: >-
      I'll head to the radio room / I sneak into the radio room / moving to radio / I'm going to go
      to the radio room / okay so I'm off to the radio room / I think I'll pop over to the radio
      room / let me move into the radio room / I make a dash for the radio room / I walk down the
      corridor to the radio room / I go to the tunnel, no wait, the radio room / first action, I
      move to the radio room / Margaux goes to the radio room / I'm heading back up to the radio
      room now / I'd like to move to the radio room please / I quietly slip into the radio room /
      radio room for me / game master move me to the radio room / I leave the tunnel and go to the
      radio room / I'll take my guy to the radio room / I stumble into the radio room
    move radio + call_helicopter: >-
      I'll sneak over to the radio room and call the chopper / I go to the radio room, then I call
      in the helicopter / heading to the radio room to call the helicopter / I run to radio and
      radio for the chopper
    move jamming + activate + end_turn: >-
      I move to the jamming room, activate it and end my turn / I go into the jamming room and use
      it, and that's my turn
    take_objective + end_turn: >-
      I grab the objective and I'm done / I pick up the objective, your turn Tom
    call_helicopter: >-
      I call in the chopper / I'm calling the helicopter / I radio for the helicopter / let's get
      the chopper in
    activate: >-
      I activate this room / I'll use the room / I'm activating it / I trigger the room's effect
    jam: >-
      I drop the jamming token here / I'm placing the token / token goes down / I'll jam the signal
    take_objective: >-
      I'll take the objective / I pick it up / I'm grabbing the objective card / I'll have that
      objective thank you / I take the guard's card / I'm keeping it
    look_at_objective: >-
      I have a look at the objective / I peek at the card / let me check the objective
    send_data: >-
      I transmit the data / I upload the floppy / sending the data / I'll send off the data from my
      hideout
    decode: >-
      I start cracking the code / I begin decoding the microfilm / I'm going to decode / I'll get
      started on the microfilm
    deliver: >-
      I deliver the secrets / I give the documents to the pilot / I'm handing in the state secrets /
      I drop off the documents at the helicopter
    escort tunnel: >-
      I take the VIP to the tunnel / I'm escorting the VIP down to the tunnel / I walk the VIP back
      to the tunnel / the VIP and I go to the tunnel
    end_turn: >-
      I'm done / that's me done / your go Tom / over to you / I'll end my turn there / that's it for
      me / and that's my go / done, your turn / I'm finished, go ahead Tom / okay I'll stop there /
      nothing else, end of turn / turn over / I'll pass / that's all I can do / Tom you're up
    where_guards: >-
      where are the guards now / game master which rooms have guards in them / how many guards are
      on the board / game master any guards around
    status: >-
      game master give us a recap / game master what's the situation / game master where do things
      stand / game master sitrep please
    where_agents: >-
      game master which room am I in / game master where is everybody / game master remind me where
      we are
    alert_level: >-
      how high is the alert / game master what's the alarm on / what's the current alert level
    whose_turn: >-
      whose go is it / game master is it my turn / game master who's up
    nothing: >-
      I might go to the radio room / you should move to the helipad / I went to the tunnel last turn
      / why did you go to the ballroom / I'm going to win this / go to the radio room then / I'll
      call the helicopter next turn / are you done / is that your turn / you can't take the
      objective / I need to get to the helipad / I wish I could send the data / I'm going to the
      kitchen / I'm going to the bathroom / he's heading to the tunnel / the radio room is next to
      the ballroom / I was going to take the objective / can I move to the helipad from here / I
      listen to the radio a lot / I'll take a biscuit / I'm done with this guard / if you end your
      turn I'll grab it / don't move to the tunnel / I'm thinking about the radio room / I could
      call the chopper / hurry up it's your turn / I can't move to the helipad / I take it you're
      going to the tunnel / what a turn / I hate the storage room / I want the objective / I'm not
      done / I'll get it / I should go to the tunnel / I get it / I have to go / I need to send the
      data at some point
    move tunnel: >-
      I go to the tunnel not the radio room / I go from the radio room to the tunnel / I go through
      the ballroom to the tunnel / I call the helicopter no wait I go to the tunnel
  briefing:
    skip: >-
      we know how to set it up / skip all this / it's all set up already / we've played before, skip
      the intro / can we skip the setup / no need to explain, we know the game
    ready: >-
      okay done that / yep that's done / next step please / all shuffled / pawns are on the board /
      we're in position
  alert_card:
    alert_card 2 radio: >-
      it's a two, radio room / I drew a two in the radio room / radio room, two / two and it's the
      radio / um, the card says 2, radio room / three, no sorry, two, radio
  again:
    review: >-
      we'd like different options
    leave Tom: >-
      Tom has to go
    join Patrick: >-
      Patrick is joining us

heard:
  talk:
    time_left: >-
      Game Master, how long have we got left, please? / Games master how many minutes to go / Gain
      master, how are we doing on time? / Came master how much longer
    accuse Margaux: >-
      Right, I'm accusing Margo. / I'm going too accuse Margaux / Write, I'm accusing Margaux
  player:
    player Nicolas: >-
      I think it's probably Nicholas. / It's got to be Nickolas, sorry. / My vote goes two Nicholas
      / Um, Nicola's I guess
  yes_no:
    yes: >-
      Yeah, 100%, it's him. / I'm afraid I do agree.
    nothing: >-
      Up. / Left. / On. / Wow. / Now. / Know. / I know. / Go. / Off. / Right. / Down / Happy / Four
  fight:
    fight win: >-
      I one. / Yeah I one that one.
    fight tie: >-
      It's a Thai.
  mission:
    move helipad: >-
      I head over to the heli pad. / I'll sneak up too the helipad
    end_turn: >-
      OK, you're turn Tom. / That's it for me.
