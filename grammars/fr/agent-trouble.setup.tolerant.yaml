# What this game adds to setup.tolerant.yaml.

lists:
  setting:
    rounds: [manches, nombre de manches]
    minutes: [minutes, durée, temps, chrono, durée des manches]
  game:
    agent-trouble: [spyfall, jeu de l'espion, jeu d'espion, premier, trouble]

intents:
  set_spies:
    say: ["[<choose>|<want>] [avec|à] [seulement] {spies} [seul] (espion|espions)"]
  set_vary_spy:
    say:
      - "[<want>] (vari*|altern*|chang*|fai* tourner) (le espion|les espions|de espion) [à chaque (manche|fois)]"
      - ([<want>] évit* [que ce soit|de avoir]|pas|jamais) [toujours|deux fois] le même espion [deux fois] [de suite]
  set_rounds:
    say: ["[<choose>] [en] [seulement] {number} [seule] (manche|manches)"]
  set_minutes:
    say: ["[<choose>] [[des manches] de] {number} (minute|minutes) [par manche]"]
  set_locations:
    say: ["[<choose>] [avec] [seulement] {number} (lieux|endroits)"]
  reopen setting=rounds:
    say: ["[avec|en] (moins|plus) de manches|une partie (plus|moins) (courte|longue)"]
  reopen setting=minutes:
    say: ["[avec] (des manches (plus|moins) (courtes|longues)|(moins|plus) de temps)"]
