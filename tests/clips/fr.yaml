# Synthetic speech (Kokoro-82M) for the tests, beside the demo's. Made by bench/make_clips.py.
lines:
  # set-up
  - Simon: Je m'appelle Simon.
  - Étienne: C'est Étienne.
  - Céline: Oui.
  # conversation
  - Céline: Stop.
  - Céline: Maître du jeu.
  - Nicolas: J'accuse
  - Nicolas: Céline.
  - Simon: Je ne suis pas l'espion.
  - Simon: Je ne dis pas que j'accuse Nicolas.
  - Simon: Si j'accuse Nicolas, il va se fâcher.
  - Simon: C'est ça, je suis l'espion.
  - Simon: Non, jamais la nuit.
  - Simon: "Quoi ?"
  # mission
  - Céline: On passe la préparation.
  - Céline: Un, stockage.
  - Céline: Deux, salle de bal.
  - Céline: Trois, ordinateur.
  - Céline: Je vais dans la salle radio et je l'active.
  - Céline: Je vais à l'héliport.
  - Céline: Je livre les documents.
  - Céline: Fin du tour.
  - Céline: Où sont les gardes ?
