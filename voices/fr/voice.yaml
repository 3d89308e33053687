# The system's voices, by language tag, in order of preference.
system: [fr-fr, fr]
# The natural voice, from rhasspy/piper-voices. It is used when Piper is installed.
# Leave it empty to keep the system's voice.
piper: fr_FR-siwis-medium
