# Kokoro's voice: any file of voices/ in onnx-community/Kokoro-82M-v1.0-ONNX, such as bf_emma.
kokoro: af_heart
# The espeak-ng language that it takes its phonemes from: en-gb, for a British voice.
espeak: en-us
# For a machine that is too slow for Kokoro: a voice of rhasspy/piper-voices.
# If you name another, it is used instead of Kokoro. Leave it empty to keep the system's voice.
piper: en_US-ljspeech-medium
# The system's voices, by language tag, in order of preference.
# The system's default voice comes first if it has one of these tags.
system: [en-us, en-gb, en]

# Words that espeak-ng gets wrong, each as [pattern, how to spell it for the voice].
# Your own go under `pronounce`, in the settings.
respell:
  - ['C[ée]line', Seleen]
  - ['[ÉE]tienne', Et-yen]
  - [Inès, Eeness]
  - [Benoît, Ben-wah]
  - [Margaux, Margo]
  - [Thibault, Teebo]
  - [Niamh, Neev]
  - [Gráinne, Grawnya]
  - [Róisín, Rosheen]
  - [Eoin|Eoghan, Owen]
  - [Cillian, Killian]
  - [Siân, Shahn]
  - [Joaquin, Wahkeen]
  - [Kwame, Kwahmay]
