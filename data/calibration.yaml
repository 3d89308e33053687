# Log-odds for each unit of evidence (gm/hearing/evidence.py). Written by bench/fit.py.
parakeet:
  answer:
    always: 8.44
    behind_held: -1.02
    contradicted: -1.03
    free_is_unsure: 0.48
    names_differ: -1.07
    nearer_a_miss: -2.12
    short: -4.43
    unexplained: -1.29
    unlikely: -1.51
    words_differ: -3.24
  command:
    ahead_of_free: 0.13
    always: 4.26
    behind_free: -0.41
    behind_held: -1.15
    free_is_unsure: 1.49
    names_differ: -3.11
    nearer_a_miss: -2.29
    short: -2.68
    sounds_differ: -0.35
    sounds_the_same: 2.58
    unexplained: -2.78
    unlikely: -0.33
    words_differ: -4.8
  paraphrase:
    always: 4.25
    by_sound: -1.01
    short: -2.63
    sounds_the_same: 2.04
    unlikely: -1.94
vosk:
  answer:
    ahead_of_free: 1.41
    always: 3.09
    contradicted: -0.51
    names_differ: -2.28
    short: 1.49
    sounds_differ: -0.17
    sounds_the_same: 0.18
    unexplained: -3.0
    unlikely: -0.72
    words_differ: -1.17
  command:
    ahead_of_free: 0.33
    always: 3.62
    names_differ: -2.04
    nearer_a_miss: -0.5
    short: -0.78
    sounds_the_same: 2.15
    unexplained: -2.99
    unlikely: -1.33
    words_differ: -4.08
  paraphrase:
    always: 1.24
    by_sound: -1.43
    short: -1.02
    sounds_the_same: 2.01
