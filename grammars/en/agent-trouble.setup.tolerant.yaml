# What this game adds to setup.tolerant.yaml.

spoken_forms:  # "three five-minute rounds" holds two settings
  - ['(?<!ty )\b(one|two|three|four|five|six|seven|eight|nine|ten) (\w+) minute (rounds?)\b', '\1 \3 of \2 minutes']

lists:
  setting:
    rounds: [rounds, number of rounds]
    minutes: [minutes, time, timer, length, round length, length of a round]
  game:
    agent-trouble: [spy game, spy one, first, first game, trouble]

intents:
  set_spies:
    say: ["[<choose>|<i> need|<want> (have|use|play)] [with] [only] {spies} [single] (spy|spies)"]
  set_vary_spy:
    say:
      - "[<want>] (vary|rotate|alternate|mix up|change) the (spy|spies) [(each|every) (round|time)]"
      - "[<want>] (avoid|not|never|do not (pick|choose|have)) [having|picking|always] the same spy [twice|again|every (time|round)|all the time] [in a row|running]"
      - "[a] different spy (each|every) (round|time)"
  set_rounds:
    say: ["[<choose>] [only] [a] {number} [single] (round|rounds)"]
  set_minutes:
    say: ["[<choose>] [[rounds] of] [only] {number} (minute|minutes) [long] [a round|round|per round|rounds|each]"]
  set_locations:
    say: ["[<choose>|<want> use] [with] [only] {number} (locations|places)"]
  reopen setting=rounds:
    say: ["[with] (fewer|less|more) rounds|[a] (shorter|longer) game"]
  reopen setting=minutes:
    say: ["[with] ((shorter|longer|quicker) rounds|(less|more) time)"]
