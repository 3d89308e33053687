# More ways to say the wake phrase. They are read in a text, but Vosk does not listen for them.

lists:
  wake:
    wake: [games master, gamesmaster, gm, dungeon master, quizmaster]
