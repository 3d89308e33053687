lines:
  asleep: Ready when you are.
  ask:
    no_earphone: I need an earphone on an output of its own, such as USB or Bluetooth. Have you connected one? If not, we deal another way.
    leave: Leave without playing?
    again: "Play again, change to {games:title:or}, or stop for tonight?"
    end_evening: Are we done for tonight?
    first_name: Who is playing? Scan the code, or say your names clockwise.
    first_of_two: Who are the two agents? Scan the code, or say your names.
    name_or_end: Who is next? Or is that everyone?
    first: Who goes first? Or shall chance decide?
    start: Ready to start, with these settings?
    roll_call: Is this right?
    what_is_wrong: Change what is wrong, then start the game.
    name_again: Which name, then?
    next_name: Who is next?
