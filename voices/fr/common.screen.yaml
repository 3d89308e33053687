# Captions and the table view use the voice's lines, but for those that a *.screen.yaml rewords.

# Where a spelled-out {number} is written in digits.
figures:
  counted: "(?<!dans )(?<!« )(?<! et ){number}(?= (points?(?! d')|disques?|minutes?|secondes?|manches?|lieux|gardes|victoires?)\\b)"
  awarded: '(?<=, ){number}(?= pour )'
  level: "(?<=niveau d'alerte ){number}"

lines:
  phones: "Pour jouer par téléphone, scannez le code QR. Ou ouvrez {address} et tapez {code}."
  your_name: Qui parle ?
  reminder:
    pause: La partie est toujours en pause.
  ask:
    quit: Quitter la partie pour de bon ?
