# Synthetic speech (Kokoro-82M) for the tests, beside the demo's. Made by bench/make_clips.py.
lines:
  # set-up
  - Simon: My name is Simon.
  - Céline: Yes.
  - Céline: Mike, alpha, echo, lima.
  # conversation
  - Céline: Stop.
  - Céline: Game master.
  - Céline: List the locations.
  - Céline: Resume the game.
  - Céline: What are the scores?
  - Céline: Game master, let's play.
  - Nicolas: I accuse
  - Nicolas: Céline.
  - Simon: I'm not the spy.
  - Céline: I accuse Maylis.
  - Simon: I won't say I accuse Nicolas.
  - Simon: If I accuse Nicolas, he will be cross.
  - Simon: Sure, I'm the spy.
  - Simon: No, never at night.
  - Simon: What?
  # mission
  - Céline: Skip.
  - Céline: One, storage.
  - Céline: Two, ballroom.
  - Céline: Three, computer room.
  - Céline: I move to the radio room and activate it.
  - Céline: I move to the helipad.
  - Céline: I deliver the documents.
  - Céline: End of turn.
  - Céline: Where are the guards?
  # names
  - Céline: I accuse Niamh.
  - Simon: I accuse Joaquin.
  - Céline: My name is Niamh.
  - Simon: I accuse Xqzvbrkt.
  - Nicolas: I choose Simon.
