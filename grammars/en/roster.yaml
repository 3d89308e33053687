# Joining, leaving and renaming, in every game. The format is in docs/languages.md.

intents:
  join:
    everyday: [someone is joining us]
  leave:
    everyday: ["{player} is leaving", someone is leaving]
  rename:
    everyday: ["rename {player}", change my name]
