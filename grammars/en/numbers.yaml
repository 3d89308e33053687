# How numbers and lengths of time are said. The whole numbers below 100 are known already.

# [pattern, replacement], applied in order to what is typed or transcribed.
written_forms:
  - ['(?<=\d),(?=\d{3}\b)', ""]
  - ['(?<![\w.])\.(?=\d)', "0."]
  - ['(?<=\d)[.,]5(?= ?(min|mn|h))', " point 5"]
  - ['(?<=\d)\.0(?=\d)', " point 0 "]
  - ['(?<=\d)\.(?=\d)', " point "]
  - ['(?<=\d)(?: ?½| 1/2)', " and a half "]
  - ['½|\b1/2\b', " half a "]
  - ['(?<=\d)/(?=\d)', " point "]  # another fraction is no whole number either
  - ['(?<!\S)[-−](?=\d)', "minus "]
  - ['\b(\d+):([0-5]\d)\b( ?min\w*)?', '\1 minutes \2 seconds']
  - ['(?i)\b(\d+) ?(?:m|mn|mins?)(?![^\W\d])', '\1 minutes ']
  - ['(?i)\b(\d{1,3}) ?(?:s|secs?)\b', '\1 seconds']
  - ['(?i)\b(\d+) ?h(?![^\W\d])', '\1 hours ']
  - ['(?i)\b(\d+)(?=minute|second|hour|point|round)', '\1 ']

scales: {"100": [hundred], "1000": [thousand], "1000000": [million]}
point: [point]
minus: [minus, negative]
and: [and]
# These stand for a number before a unit.
amounts:
  "0.25": [a quarter, a quarter of a, a quarter of an, quarter of a, quarter of an]
  "0.5": [half a, half an, a half, half]
  "0.75": [three quarters of a, three quarters of an]
  "1": [a, an, another]
  "2": [a couple, a couple of, another couple of, couple of]
# These come after a number, or after its unit.
fractions:
  "0.25": [and a quarter]
  "0.5": [and a half, and half, and one half, and a half a]
  "0.75": [and three quarters]
# These may come between a number and its unit.
padding: [more, extra, additional, further, whole, full]
# A number before one of these is not the seconds of a length of time: "five minutes, twelve places".
counted: [round, rounds, game, games, place, places, location, locations, spy, spies, player, players, people, point, points]
units:  # in seconds
  "1": [second, seconds, sec, secs]
  "60": [minute, minutes, min, mins]
  "3600": [hour, hours]
