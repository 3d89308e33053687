# Joining, leaving and renaming, in every game. The format is in docs/languages.md.

intents:
  join:
    everyday: [quelqu'un nous rejoint]
  leave:
    everyday: ["{player} (s'en va|nous quitte)", quelqu'un s'en va]
  rename:
    everyday: ["renomme {player}", change mon nom]
