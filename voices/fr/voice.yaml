# The keys are explained in voices/en/voice.yaml.
kokoro: ff_siwis
espeak: fr
piper: fr_FR-siwis-medium
system: [fr-fr, fr]

respell:
  # The s is heard where "plus" means more, and no adjective follows.
  - ['(?:(?<=\bde )|(?<=\bau )|(?<=savoir ))plus(?! (?:de|en|[bcfglprtv]\w+)\b)', plusse]
  - ['(?<=\ble )plus(?= de\b)', plusse]
  - ['^plus(?= (?:un|une|deux|trois)\b)', plusse]
  - [dos, dô]
  - [VIP, vé i pé]
  - [gm, gé èm]
  - [maths, matte]
  - [mess, messe]
  - [Achille, Achile]
  - [Ahmed, Amède]
  - [Brian|Bryan, Braïane]
  - [Chiara, Kiara]
  - [Chris, Krisse]
  - [Dylan, Dilane]
  - [Elias, Éliasse]
  - [Enzo, Ènzo]
  - [Ethan, Étane]
  - [Ilyes, Iliesse]
  - [Jordan, Jordane]
  - [Khaled, Kalède]
  - [Killian|Kylian, Kiliane]
  - [Mathias, Matt-yasse]
  - [Mathis, Matisse]
  - [Mohamed, Moamède]
  - [Niamh, Nive]
  - [Nolan, Nolane]
  - [Rayan|Ryan, Raïane]
  - [Steve, Stive]
  - [Yanis, Yanisse]
  - [Younes, Younesse]
