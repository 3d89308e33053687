forms:
  games: [["1", 1 game], [".*", '\g<0> games']]
  wins: [["0", ""], ["1", 1 win], [".*", '\g<0> wins']]
  deal: [[cards, Cards from the box], [earphone, In an earphone], [screen, On the computer], [phones, On your phones]]
  dealt: [[cards, With the cards from the box], [earphone, With the cards in an earphone], [screen, With the cards on the screen], [phones, With the cards on your phones]]

lines:
  greeting:
    hello: Hello! I am your game master.
    again: ""
  asleep: "I am ready. To begin, say: game master, let's play."
  games: "{about}"
  game_ended:
    goodbye: Goodbye.
  tally:
    wins: "Tonight, after {games:games}: {wins:wins}."
    nobody: Nobody has won a game tonight.
  problem: "I cannot start that game. The terminal gives the reason."
  seated: ["{name}.", "Welcome, {name}.", "Hello, {name}."]
  name_dropped: "Not {name}, then."
  names_left: "I will need {names} again in a moment."
  name_taken: "We already have {twin}, and I could not tell you apart by ear."
  names_clash: "{name} sounds too much like {twin}."
  name_unheard: "I would not recognize {name} by ear."
  spelled: "{letters:plain}."
  chosen:
    game: "{value:title}."
    first: "{value} starts."
    first_by_chance: Chance will decide.
    have_phones_yes: Your cards will be on your phones.
    have_earphone_no: Then your cards will be on your phones, which can speak them.
    box_yes: We use your cards.
    other: ""
  ask:
    leave: Leave without playing? Yes or no?
    close: End the evening for everyone?
    removal: "Remove {player} from the table?"
    again: "Shall we play on? Say: same again. Or: {games:title:or}. Or: we're done."
    end_evening: Are we done for tonight? Yes or no?
    resume: "A game of {answers.unfinished.game:title} with {answers.unfinished.players} is unfinished. Resume it?"
    game: "Which game: {games:title:or}?"
    same_players: "Same players as last time: {last_time}?"
    first_name: "Who is playing? Give me your names clockwise, all together or one by one."
    first_of_two: "Who are the two agents? Give me your names."
    next_name: ["Who is next?", "Next name?"]
    name_or_end: "Next name? Or say: that's everyone."
    name_again: "Say the name again. Or say: spell it, code name, or start over."
    spelling: Spell it, then say done.
    more: More letters, or done?
    code_name: "Will you take the code name {name}?"
    nickname: "Give me a nickname to listen for, {name}. Or say: code name."
    what_is_wrong: "What is wrong? Say a setting as you want it, or the name that is wrong or missing. Or say: start over."
    roll_call: "{game:title}, with {players}. {settings} Is that right?"
    knock_on: "{change} That also means: {settings} Go ahead?"
    rest_right: Is the rest right?
    spoken_cards: Does anyone need their card spoken?
    deal: "How do you want your cards: from the box, on your phones, on the screen, or in an earphone?"
    box: Do you have the box, with its cards?
    have_phones: Do you all want your cards on your phones?
    first: "Who goes first? Say a name, or: at random."
    explain: Shall I explain the rules?
    start: Change any setting, then say ready.
  not_understood:
    name: Just the name, please.
    number: Just a number, please.
    letters: Which letters?
  help:
    again: "Say: same again, the other game, or we're done. For tonight's wins, say: the scores. Or tell me who is joining or leaving, or say: change the settings."
    game: "Say the name of a game. To hear about them, say: the rules."
    name: "Say a name, or several. Or say: spell it, code name, start over, or that's everyone."
    letters: "Say letters, or words such as alpha, bravo, charlie. Then say done. Or say: code name."
    idle: "To begin, say: game master, let's play."
    roll_call: "Say yes to begin. Or say what should change: the game, a name, or a setting."
    deal: "Say: the box, phones, the screen, or an earphone."
    number: "Say a number, or: as usual."
    ready: Say ready to begin, or change a setting first.
  refused:
    too_few: "I need at least {count} players."
    needs_more: "That takes at least {count} players."
    setting_needs: "{setting} That takes at least {count} players."
    setting_limits: "{setting} That seats {count} players at most. Change it to seat more."
    part_missed: I missed a part of that.
    too_many: "This game takes {count} players at most."
    no_such_player: "I have no {name}."
    wrong_count: "That game is not for {count} players."
    bad_name: I cannot use that name.
    out_of_range: "Choose from {least} to {most}."
    not_on_offer: That does not go with the game or the settings that you chose.
  undone:
    name: "Undone: {name}."
    answer: "Undone: the last answer."
    table: "Undone: the change at the table."
    setting: "Undone: the change of a setting."
  changed:
    game: "{words}."
    deal: "{value:dealt}."
    first: "{words} starts."
    box_no: Without the box.
    spoken_cards_yes: The cards will be spoken.
    spoken_cards_no: No spoken cards.
    explain_yes: I will explain as we go.
    explain_no: No explanations.
    other: "{setting}: {words}."
  put_back: "Back on the list: {words}."

  # For screens.
  lineup:
    next: "Playing: {players}. Watching: {watchers}."
    again: "{players} would play again."
  field:
    game: Game
    deal: Cards
    first: Who starts
    player: Player
    after: Sits after
    name: Name
    number: Number
    other: "{kind}"
  setting:
    "yes": "yes"
    "no": "no"
    game: "{value:title}"
    deal: "{value:deal}"
    first_by_chance: At random
    other: "{value}"
  button:
    lets_play: Let's play
    game: Play
    number: Choose
    player: Choose
    default: As usual
    everyone: That's everyone
    start: Start the game
    choose: Change
    unchoose: Put back
    join: Add a player
    move_seat: Move a player
    quit: End the evening for everyone
    name: Pick who plays
    same_again: Play again
    other_players: Pick other players
    review: Change the settings first
    no_more: We're done
