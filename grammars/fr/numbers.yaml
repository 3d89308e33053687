# How numbers and lengths of time are said. The whole numbers below 100 are known already.

# [pattern, replacement], applied in order to what is typed or transcribed.
written_forms:
  - ['(?i)\b(au|du) moins\b', ""]  # this is no minus sign
  - ['(?<=\d)[.,]0(?=\d)', " virgule 0 "]
  - ['(?<=\d)[.,](?=\d)', " virgule "]
  - ['(?<=\d)(?: ?½| 1/2)', " et demi "]
  - ['½|\b1/2\b', " demi "]
  - ['(?<=\d)/(?=\d)', " virgule "]  # another fraction is no whole number either
  - ['(?<!\S)[-−](?=\d)', "moins "]
  - ['\b(\d+):([0-5]\d)\b( ?min\w*)?', '\1 minutes \2 secondes']
  - ['(?i)\b(\d+) ?(?:m|mn|mins?)(?![^\W\d]|[''’])', '\1 minutes ']
  - ['(?i)\b(\d{1,3}) ?(?:s|secs?)\b(?![''’])', '\1 secondes']
  - ['(?i)\b(\d+) ?h(?![^\W\d])', '\1 heures ']
  - ['(?i)\b(\d+)(?=minute|seconde|heure|point|manche)', '\1 ']

regions: [fr_BE, fr_CH]  # their numbers are understood too: septante, huitante, nonante
scales: {"100": [cent, cents], "1000": [mille], "1000000": [million, millions]}
point: [virgule]
minus: [moins]
and: [et]
# These stand for a number before a unit.
amounts:
  "0.25": [un quart de, un quart d', un petit quart de, un petit quart d']
  "0.5": [une demi, une demie, demi]
  "0.75": [trois quarts de, trois quarts d']
  "2": [une couple de]
  "10": [une dizaine de]
  "15": [une quinzaine de]
  "20": [une vingtaine de]
  "30": [une trentaine de]
# These come after a number, or after its unit.
fractions:
  "0.25": [et quart, un quart, et un quart]
  "0.5": [et demi, et demie]
  "0.75": [trois quarts, et trois quarts]
# These may come between a number and its unit.
padding: [petite, petites, bonne, bonnes, autre, autres]
# A number before one of these is not the seconds of a length of time: "cinq minutes, douze lieux".
counted: [manche, manches, partie, parties, lieu, lieux, espion, espions, seul, seule, joueur, joueurs, personnes, point, points]
units:  # in seconds
  "1": [seconde, secondes, sec]
  "60": [minute, minutes, min, mn]
  "3600": [heure, heures]
