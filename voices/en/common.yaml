# What the game master says in every game. The format is in docs/languages.md.

joins: {and: " and ", or: " or ", plain: ", "}

forms:
  bare: [["(?i)(?:the|an?) (.+)", '\1']]
  points: [["1", 1 point], [".*", '\g<0> points']]
  rounds: [["1", 1 round], [".*", '\g<0> rounds']]
  minutes: [["1", 1 minute], [".*", '\g<0> minutes']]
  seconds: [["1", 1 second], [".*", '\g<0> seconds']]

lines:
  attentive: ["Yes?", "I'm listening."]
  repeated: "{text}"
  your_name: "Your name?"
  cancelled: Cancelled.
  resuming: Welcome back. Here is where we were.
  scores: "Scores: {scores}."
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
  ask:
    quit: Quit the game for good? Yes or no?
  not_understood:
    yes_no: "Yes or no?"
    player: "Which name?"
    ready: "Say ready, when you are."
    other: ["Sorry?", "Say that again?"]
  help:
    yes_no: "Say yes or no. You can also say: repeat, undo, or cancel."
    player: "Say one name: {players:or}."
    ready: "Say ready to go on. You can also say: repeat, or explain the rules."
  refused:
    not_now: Not right now.
    nothing_to_undo: There is nothing I can take back.
    nothing_to_cancel: There is nothing to cancel.
  journal:
    unsaved: I cannot save the game. The disk may be full. We play on, and I will keep trying.
    saved: The game is saved again.
  trouble:
    earphone: I have lost the earphone. Connect it again.

# What the terminal shows around the captions.
labels:
  listening: listening
  speaking: speaking
  stopped: stopped
  private: "private, for {player}"
  saved: "The game is saved. Carry on with: {command}"
  offer_typed: "Play by typing instead? [Y/n] "
  offer_refusals: n no
