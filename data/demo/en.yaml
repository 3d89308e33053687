# `gm demo`: two short rounds with physical cards. The players' speech is synthetic (Kokoro-82M).
players: [Céline, Simon, Nicolas, Etienne]
answers: {game: agent-trouble, deal: cards, rounds: 2}
# Parakeet hears each utterance as following these lines, which tell it the language.
lead_ins:
  talk: [{Céline: "Simon, did you sleep well last night?"}]
  answer: [{Nicolas: Yes.}, {Céline: No.}, {Céline: Five minutes.}]
# A recognizer has to understand most of these before it is trusted with a game.
self_test:
  - {line: {Nicolas: I accuse Simon.}, expect: talk}
  - {line: {Céline: "How much time is left?"}, expect: talk}
  - {line: {Simon: I am the spy.}, expect: talk}
  - {line: {Etienne: I agree.}, expect: yes_no}
  - {line: {Céline: The pirate ship.}, expect: location}
# Said when gm offers a line back.
confirmation: {Nicolas: "Yes."}
lines:
  - Céline: We're ready.
  - Céline: We're ready.
  - Céline: Simon, did you sleep well last night?
  - Simon: No, the floor kept moving. I'm not the spy, you know.
  - Nicolas: I accuse Simon.
  - Nicolas: It's Nicolas.
  - Etienne: I agree.
  - Céline: Not guilty.
  - Céline: How much time is left?
  - Etienne: I accuse Céline.
  - Etienne: This is Etienne.
  - Simon: Guilty!
  - Nicolas: Yes.
  - Etienne: Yes.
  - Céline: It's Céline.
  - Céline: The pirate ship.
  - Céline: We're ready.
  - Céline: We're ready.
  - Etienne: Nicolas, is it cold outside?
  - Simon: I am the spy.
  - Simon: Simon.
  - Simon: The station.
  - Simon: I think we're at the polar station.
  - Simon: Yes.
  - Etienne: The polar station.
  - Nicolas: Yes.
