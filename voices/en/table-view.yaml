# The words of the table view, besides those of page.yaml.
scan: Scan to join
or_open: "Or open this address, and type the code:"
qr_code: QR code to join by phone
new_code: The game master has started again. Type its new code.
stopped_title: The game master has stopped
to_resume: "To carry on with a game, run: gm resume"
to_answer: To answer
at_the_table: At the table
nobody_yet: Nobody has joined yet.
by_phone: On a phone
objectives: Objectives
board: The board
said: Captions
game_over: Game over
winner: Winner
one_wins: "{name} wins!"
several_win: A shared win!
nobody_wins: Nobody wins
tonight: Wins tonight
