# More ways to say the wake phrase. They are read in a text, but Vosk does not listen for them.

lists:
  wake:
    wake: ["(maître|maîtresse) (du|de) jeu", mj, game master, meneur de jeu]
