intents:
  pick:
    say: ["i pick {value}"]
