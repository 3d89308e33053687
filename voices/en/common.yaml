# What the game master says in every game. The format is in docs/languages.md.

joins: {and: " and ", or: " or ", plain: ", "}

forms:
  bare: [["(?i)(?:the|an?) (.+)", '\1']]
  points: [["1", 1 point], [".*", '\g<0> points']]
  rounds: [["1", 1 round], [".*", '\g<0> rounds']]
  minutes: [["1", 1 minute], [".*", '\g<0> minutes']]
  seconds: [["1", 1 second], [".*", '\g<0> seconds']]
  address: [['(\d+)\.(\d+)\.(\d+)\.(\d+):(\d+)', '\1 dot \2 dot \3 dot \4, colon, \5']]
  locations: [["1", 1 location], [".*", '\g<0> locations']]
  step: [['(?s)Undone: (.+)', '\1']]
  by: [[cards, from the box], [earphone, in an earphone], [screen, on the screen], [phones, on your phones]]

lines:
  attentive: ["Yes?", "I'm listening."]
  repeated: "{text}"
  your_name: "Your name?"
  cancelled: Cancelled.
  declined: Nothing changes, then.
  resuming: Welcome back. Here is where we were.
  scores: "Scores: {scores:points}."
  everyone: {all: everyone, else: Everyone else}
  sounds_alike: "{name} sounds much like {twin}, so I may mix you up. A nickname would be safer."
  hard_to_hear: "I would not recognize {name} by ear. To use a nickname, say no and tell me again."
  playing: "At the table: {players}."
  briefing: "For the rules, say: explain the rules."
  seating: "Clockwise round the table: {players}."
  neighbours:
    two: "{left} is on {player}'s left, and {right} on the right."
    one: "{player} is playing with {left}."
  listen_to_earphone: Someone listen to the earphone.
  earphone_test: This is the earphone. Only you should hear me.
  undone_by: "{player} takes a step back."
  joined:
    now: "Welcome, {player}."
    with_others: ""
  left:
    player: "Goodbye, {player}."
    with_others: ""
  welcome:
    now: "Welcome, {players}."
  farewell:
    player: "Goodbye, {players}."
  renamed: "{was} is now {player}."
  reseated: "Clockwise, we now have {players}."
  duration:
    both: "{minutes:minutes} {seconds:seconds}"
    minutes: "{minutes:minutes}"
    seconds: "{seconds:seconds}"
  time_left:
    running: "{time} left."
    stopped: "{time} left. The clock is stopped."
  clock_warning:
    half: "Half time. {time} left."
    mark: "{time} left."
  game_ended:
    winner: "{winners} wins the game! Thank you for playing."
    tie: "{winners} share the win! Thank you for playing."
    nobody: The game is over, with no winner.
  undone:
    renaming: "Undone: the name is {player} again."
    leaving: "Undone: {player} is back at the table."
    leaving_several: "Undone: {player} are back at the table."
    votes: "Undone: those votes."
  ask:
    take_earphone: "{player}, take the earphone, and say ready."
    take_screen: "{player}, take the screen, and say ready."
    holding_earphone: "Say: got it. Or: repeat. Or: the list."
    holding_screen: "To hide it, say: got it."
    have_earphone: Do you have an earphone, to pass round?
    earphone: Did you hear me in the earphone, and nowhere else?
    no_earphone: I need an earphone on an output of its own, such as USB or Bluetooth. Connect one and say yes, or say no to deal another way.
    renaming: "{was} takes the name {player}. Is that right?"
    quit: Quit the game for good? Yes or no?
    too_few_to_go_on: Too few players would be left. Shall I end the game?
    seat: "Another phone asks for {player}'s seat. Do you agree?"
    undo_step: "{player} wants to undo a step: {step:step} Do the others agree?"
    undo_step_of: "{player} wants to undo {author}'s step: {step:step} Do the others agree?"
    consent: "From {player}: {request}"
    leaving: "{player} leaves the game. Is that right?"
    leaving_several: "{player} leave the game. Is that right?"
  reminder:
    question: Whenever you like.
    pause: "The game is still paused. To go on, say: resume the game."
  amended: Sorry.
  noted: That is what I have.
  offer: "I can't do that. You could say: {example}."
  cannot: I can't do that.
  example:
    help: help
    undo: undo
    quit: quit the game
    louder: louder, or quieter
    other: help
  missing:
    player: Who?
    own_name: What is your name?
    name: What is the name?
  unsure:
    yes_no: Was that a yes?
    player: "{choices:or}?"
    number: "{choices:or}?"
    other: "{choices:name:or}?"
  guess:  # a command that may have been meant, by its key
    undo: Shall I undo the last step?
    cancel: Shall I cancel that?
    repeat: Shall I repeat?
    stop: Shall I be quiet?
    help: Shall I tell you what you can say?
    rules: Shall I explain the rules?
    quit: Do you want to stop playing?
    scores: Shall I give the scores?
    who_plays: Shall I name the players?
    invitation: Shall I say how to join by phone?
    faster: Shall I speak faster?
    slower: Shall I speak more slowly?
    louder: Shall I speak louder?
    quieter: Shall I speak more quietly?
    brief: Shall I be brief?
    full: Shall I tell it all?
    ready: Are you ready?
    pause: Shall I pause the game?
    resume: Shall I restart the clock?
    time_left: Shall I tell you the time left?
    join: "Is someone joining us? Is it {name}?"
    leave: "Is someone leaving? Is it {player}?"
    leave_together: "Are {players} leaving?"
    rename: "Is someone changing their name? Is it {player}?"
    move_seat: "Has {player} changed seats?"
    swap_seats: "Have {player} and {other} swapped seats?"
    seating: Shall I say how you are seated?
    neighbours: Shall I say who sits next to whom?
    brief_newcomer: Shall I give the rules in short?
    normal_speed: Shall I go back to my usual speed?
    set_volume: "Shall I set the volume to {level}?"
    no_time_warnings: Shall I stop announcing the time?
    time_warnings: Shall I announce the time again?
    deal: "Shall I deal {deal:by}?"
    spoken_cards: Does someone need their card spoken?
    no_spoken_cards: Can everyone read their card?
  not_understood:
    yes_no: "Yes or no?"
    player: "Which name?"
    ready: "Say ready, when you are."
    other: ["Sorry?", "Say that again?"]
  help:
    yes_no: "Say yes or no. You can also say: repeat, undo, or cancel."
    player: "Say one name: {players:or}."
    ready: "Say ready to go on. You can also say: repeat, or explain the rules. Or ask me to speak faster, slower, louder or more quietly."
  refused:
    not_now: Not right now.
    one_at_a_time: One thing at a time.
    nothing_to_undo: There is nothing I can take back.
    nothing_to_cancel: There is nothing to cancel.
    not_yours: "That is for {player} to say."
    accused_has_no_say: "{player} is accused, and has no say."
    bad_name: I cannot use that name.
    name_is_command: That name is also one of my commands. Tell me again, with a nickname.
    name_taken: "We already have {twin}. Another player needs another name."
    own_neighbour: Name another player to sit beside.
    not_neighbours: "{players} are not side by side."
    needs_another: "That was {player}'s idea, so someone else has to agree."
    cannot_be_spoken: Someone needs their card spoken, and only an earphone or a phone can do that.
    no_cards: I deal no cards in this game. I say everything aloud.
    no_screen: I have no screen to show cards on.
    no_phones: I cannot reach your phones. The terminal says why.
    last_player: "Nobody would be left. To stop, say: quit the game."
    has_not_voted: "I have no vote from {player}."
    nobody_named_yet: Nobody has named a suspect yet.
    own_name_only: Each phone speaks for its own player.
  journal:
    unsaved: I cannot save the game. The disk may be full. We play on, and I will keep trying.
    unwritable: I cannot save the game, because I cannot write in my data folder. We play on.
    saved: The game is saved again.
  trouble:
    earphone: I have lost the earphone. Connect it again.
    deaf: I can no longer hear you. Check the microphone.
    back: I lost the sound for a while. I can hear you again.
    voice: I lost my voice for a moment.
    missed: I missed a moment. If you were talking to me, say it again.
    suspended: I was asleep for a while.
    muted: My microphone is muted. Switch it back on.
    denied_by_macos: "I hear nothing at all. In System Settings, Privacy and Security, Microphone, allow your terminal. Then start me again."
    denied_by_windows: "I may not use the microphone. In Settings, Privacy and Security, Microphone, allow desktop apps. Then start me again."
  adjusted:
    faster: Faster, like this.
    slower: Slower, like this.
    normal_speed: Back to my usual speed.
    louder: Louder, like this.
    quieter: Quieter, like this.
    set_volume: At this volume, then.
    brief: I will be brief.
    full: I will tell it all.
    no_time_warnings: I will only tell you when time is up.
    time_warnings: I will announce the time again.
    limit: That is as far as I go.
  phones: "To join by phone, open {address:address}. The code is {digits:plain}."
  seat:
    seated: "{player} has joined by phone."
    moved: "{player}'s seat has moved to another phone."
    freed: "{player}'s seat is free again."
  doctor:
    ask: "This is a test. Please say: what are the scores."
    heard: I heard you well. Everything works.
    silence: I heard nothing. Check that the microphone is on, and not muted.
    faint: I can barely hear you. Turn the microphone up, or bring it closer.
    garbled: I heard you, but did not understand. Try closer, in a quieter room.
    microphone: I have no microphone. Connect one, and try again.
    model: I have no speech model. Connect to the internet once, and run gm models.
    voice: I have no voice. The terminal says what to install.
    earphone: I cannot use that earphone. Connect it to an output of its own.
    files: One of your own files has a mistake. The terminal says which.
    satellite: I cannot use the smart speaker. The terminal says why.
    muted: My microphone is muted. Switch it on, and try again.
    network: Phones cannot reach this computer. The terminal says why.
  voice_sample: I am the game master. Who is playing tonight?
  tile: "{term:name:bare}"
  button:
    done: Got it
    ready: Ready
    "yes": "Yes"
    "no": "No"
    cancel: Cancel
    undo: Undo
    repeat: Repeat
    me: It's me
    name: Send the name
    number: Choose
    quit: Quit the game
    rules: The rules
    join: Someone is joining
    leave: I am leaving
    rename: Change my name
    move_seat: I now sit after
    neighbours: Who is next to me?
    seating: How are we seated?
    brief_newcomer: The rules in short
    time_warnings: Announce the time
    no_time_warnings: Stop announcing the time

brief:
  ask:
    holding_earphone: Say got it.
    holding_screen: Say got it.

# What the terminal shows around the captions.
labels:
  listening: listening
  speaking: speaking
  stopped: stopped
  passed_over: (passed over, as table talk)
  private: "private, for {player}"
  saved: "The game is saved. Carry on with: {command}"
  no_screen: (There is no terminal to show the card on. Use --json, or another --deal.)
  keys: "Keys: R repeat, T time, S scores, P pause or resume, Space skip."
  table_view: "Table view: {address}"
  table_view_here: "On this computer, where it keeps the screen awake: {address}"
  serving_result: A phone has missed the result, so I stay for two more minutes. Ctrl-C closes at once.
  offer_typed: "Play by typing instead? [Y/n] "
  ask_large: "This computer can run a model that hears you much better. Download it now ({size})? [y/N] "
  offer_large: "To download the {size} later: {command}"
  offer_consents: "y yes"
  offer_refusals: n no
