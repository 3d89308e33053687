# Synthetic speech (Kokoro-82M) for the tests, beside the demo's. Made by bench/make_clips.py.
lines:
  # set-up
  - Céline: Agent Trouble.
  - Céline: My name is Céline.
  - Simon: My name is Simon.
  - Nicolas: My name is Nicolas.
  - Etienne: My name is Etienne.
  - Céline: That's everyone.
  - Céline: Two rounds.
  - Céline: Five minutes.
  - Céline: Yes.
  - Céline: No.
  - Céline: At random.
  - Céline: Mike, alpha, echo, lima.
  # conversation
  - Céline: Got it.
  - Céline: Stop.
  - Céline: Game master.
  - Céline: Repeat.
  - Céline: Game master, repeat.
  - Céline: List the locations.
  - Céline: Resume the game.
  - Céline: What are the scores?
  - Céline: Game master, let's play.
  - Céline: Game master, faster.
  - Nicolas: I accuse
  - Nicolas: Céline.
  - Simon: I'm not the spy.
  - Céline: I accuse Maylis.
  # mission
  - Céline: Danger Zone.
  - Céline: Skip.
  - Céline: One, storage.
  - Céline: Two, ballroom.
  - Céline: Three, computer room.
  - Céline: I move to the radio room and activate it.
  - Céline: I move to the helipad.
  - Céline: I deliver the documents.
  - Céline: End of turn.
  - Céline: I move to the ballroom.
  - Céline: I win.
  - Céline: I take the objective.
  - Céline: Where are the guards?
  - Simon: End of turn.
  - Simon: I escort the VIP to the tunnel.
  - Simon: I move to the ballroom.
  - Simon: I start decoding.
