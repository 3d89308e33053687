# `gm demo`: two short rounds with physical cards. The players' speech is synthetic (Kokoro-82M).
players: [Céline, Simon, Nicolas, Étienne]
answers: {game: agent-trouble, deal: cards, rounds: 2}
# Parakeet hears each utterance as following these lines, which tell it the language.
lead_ins:
  talk: [{Céline: "Simon, tu as bien dormi cette nuit ?"}]
  answer: [{Nicolas: Oui.}, {Céline: Non.}, {Céline: Cinq minutes.}]
# A recognizer has to understand most of these before it is trusted with a game.
self_test:
  - {line: {Nicolas: J'accuse Simon.}, expect: talk}
  - {line: {Céline: "Il reste combien de temps ?"}, expect: talk}
  - {line: {Simon: Je suis l'espion.}, expect: talk}
  - {line: {Étienne: Je suis d'accord.}, expect: yes_no}
  - {line: {Céline: Le bateau pirate.}, expect: location}
# Said when gm offers a line back.
confirmation: {Nicolas: Oui.}
lines:
  - Céline: On est prêts.
  - Céline: On est prêts.
  - Céline: Simon, tu as bien dormi cette nuit ?
  - Simon: Non, le sol bougeait. Je ne suis pas l'espion, tu sais.
  - Nicolas: J'accuse Simon.
  - Nicolas: Je m'appelle Nicolas.
  - Étienne: Je suis d'accord.
  - Céline: Non coupable.
  - Céline: Il reste combien de temps ?
  - Étienne: J'accuse Céline.
  - Étienne: Je m'appelle Étienne.
  - Simon: Coupable !
  - Nicolas: Oui.
  - Étienne: Je suis d'accord.
  - Céline: Je m'appelle Céline.
  - Céline: Le bateau pirate.
  - Céline: On est prêts.
  - Céline: On est prêts.
  - Étienne: Nicolas, il fait froid dehors ?
  - Simon: Je suis l'espion.
  - Simon: C'est Simon.
  - Simon: La station.
  - Simon: Je pense qu'on est dans la station polaire.
  - Simon: Oui.
  - Étienne: La station polaire.
  - Nicolas: Oui.
