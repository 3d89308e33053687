# Log-odds for each unit of evidence (gm/hearing/evidence.py). Written by bench/fit.py.
parakeet:
  answer:
    always: 8.31
    behind_held: -1.15
    contradicted: -0.94
    free_is_unsure: 0.8
    names_differ: -1.61
    separated: -0.27
    short: -4.41
    unexplained: -1.36
    unlikely: -1.46
    words_differ: -3.67
  command:
    ahead_of_free: 0.18
    always: 4.32
    behind_held: -0.87
    free_is_unsure: 0.85
    names_differ: -2.5
    nearer_a_miss: -2.39
    separated: -0.6
    short: -3.66
    sounds_the_same: 1.48
    unexplained: -2.79
    unlikely: -0.82
    words_differ: -4.53
  paraphrase:
    always: 3.2
    behind_held: -0.07
    by_sound: -0.81
    short: -2.22
    sounds_the_same: 2.03
    unlikely: -1.51
vosk:
  answer:
    ahead_of_free: 1.41
    always: 3.09
    contradicted: -0.51
    names_differ: -2.28
    separated: 0.05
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
    separated: 0.48
    short: -0.78
    sounds_the_same: 2.15
    unexplained: -2.99
    unlikely: -1.33
    words_differ: -4.08
  paraphrase:
    always: 1.24
    by_sound: -1.43
    separated: 0.37
    short: -1.02
    sounds_the_same: 2.01
whisper:
  answer:
    ahead_of_free: 0.1
    always: 5.29
    behind_free: -0.36
    behind_held: -2.12
    contradicted: -1.35
    free_is_unsure: 0.68
    names_differ: -2.61
    nearer_a_miss: -2.07
    noise: -5.49
    prompted_differs: -0.01
    separated: -0.47
    short: -0.9
    sounds_differ: -0.93
    unexplained: -0.4
    unlikely: -2.21
    words_differ: -1.66
  command:
    always: 7.1
    behind_free: -0.91
    behind_held: -2.36
    contradicted: -1.26
    free_is_unsure: 0.96
    names_differ: -2.17
    nearer_a_miss: -3.31
    noise: -3.96
    prompted_differs: -0.63
    separated: -0.3
    short: -0.86
    sounds_differ: -0.81
    sounds_the_same: 2.02
    unlikely: -1.6
    words_differ: -4.27
  paraphrase:
    always: 4.69
    behind_held: -0.08
    by_sound: -1.96
    free_is_unsure: 0.78
    noise: -4.02
    prompted_differs: -0.71
    prompted_is_unsure: -0.05
    shadowed: -3.63
    short: -0.31
    sounds_the_same: 2.05
    unlikely: -0.72
