# The words of the phone page. The table view shares some.
title: Game master
code: The code that the game master gave
join: Join
who: Who are you?
taken: (on another phone)
actions: Your move
can_change: Tap another to change
nothing: Nothing to do just now.
send: Send
card: Your card
show_card: Show my card
hide_card: Hide my card
speak_card: Speak it (use an earphone)
sure_aloud: Your card will be read out. With no earphone in, the whole table hears it. Go ahead?
stop: Stop
yet_to_look: "Yet to look at their card: {names}."
cardless: "No phone yet, so no card: {names}."
cross_off: Tick a place to cross it off. Only you see this.
speak_board: Speak the list (use an earphone)
scores: Scores
captions: Said before, latest first
left: left
stopped: stopped
leave: Change seat
reconnecting: The connection is lost. Trying again…
wrong_code: That is not the code. To hear it, say "game master, the phone code".
too_many_tries: Too many wrong codes. Wait a minute, then try again.
seat_lost: This phone no longer holds a seat. Enter the code to take one.
too_late: That came too late, the game had moved on.
just_changed: The page had just changed, so that tap did not count.
no_voice: The game master's computer has no voice to speak this with.
your_name: Type your name
other_name: Type your name, or pick it below
sign_up: Join the table
name_taken: Another phone has that name. Type a different one, or ask for that seat below.
asking: That seat may be someone else's. Its holder, or the table, must agree first.
turned_down: "You did not get that seat: the table said no, or did not answer. You can ask again."
joining: One of the players must confirm that you join.
not_let_in: Nobody confirmed that you join. Tell the table, then ask again.
no_room: Not on the list? This game takes no new player just now. Keep this page open, and it will ask your name when you can join.
watching: You are not in this game. This phone keeps your name for the next one.
close: Close
table_busy: The table is answering something else. Try again in a moment.
setting_up: Setting up
players: Players, clockwise
you: you
no_phone: no phone
settings: Settings
in_play: "Pick the locations ({count})"
waiting_for: Waiting for {player}
needs_another: Someone else must agree
accusation: Accusation
choose: Choose…
crossed: (crossed off)
questions: Ask the game master
more: More actions
sure: This stops the round, and cannot be taken back. Go ahead?
sure_yes: "Yes"
sure_no: "No"
game_over: Game over
closed: The game master has closed.
interrupted: The game master has stopped. When the game is resumed, this phone gets its seat back. If it does not, scan the new code.
remove_player: Remove a player
join_game: Join this game
name: Name
move_down: Move {name} after {next}
