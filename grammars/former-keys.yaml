# Keys that the shipped files once had, and that a user's file may therefore still have.
# By file, then by the key that they stand under. "top" is the file itself.

questions.yaml:
  top: [borrowed]
  borrowed: [setup]
  setup: [agent-trouble]

agent-trouble.yaml:
  intents: [join, leave, rename]

danger-zone.yaml:
  intents: [join, leave, rename]

agent-trouble.tolerant.yaml:
  top: [introductions]
  introductions: [join, rename]
  intents: [join, leave, leave_together, rename]

danger-zone.tolerant.yaml:
  introductions: [join]
  intents: [leave, rename]
