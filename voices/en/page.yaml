# The words of the phones' page and of the table view.
title: Game master
code: The code that the game master gave
join: Join
who: Who are you?
taken: (on another phone)
actions: Your move
nothing: Nothing to do just now.
send: Send
card: Your card
show_card: Show my card
hide_card: Hide my card
speak_card: Speak it (use an earphone)
location: Locations
room: Rooms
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
no_voice: The game master's computer has no voice to speak this with.
