# Captions and the table view use the voice's lines, but for those that a *.screen.yaml rewords.

# Where a spelled-out {number} is written in digits.
figures:
  counted: '{number}(?= (points?|discs?|minutes?|seconds?|rounds?|guards?)\b)'
  awarded: '(?<=, ){number}(?= for )'
  level: '(?<=level ){number}'

lines:
  phones: "To join by phone, scan the QR code. Or open {address} and type {code}."
  your_name: Who is speaking?
  reminder:
    pause: The game is still paused.
  ask:
    quit: Quit the game for good?
