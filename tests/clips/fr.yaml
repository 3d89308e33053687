# Synthetic speech (Kokoro-82M) for the tests, beside the demo's. Made by bench/make_clips.py.
lines:
  # set-up
  - Céline: Agent Trouble.
  - Céline: Je m'appelle Céline.
  - Simon: Je m'appelle Simon.
  - Nicolas: Je m'appelle Nicolas.
  - Étienne: Je m'appelle Étienne.
  - Céline: C'est tout le monde.
  - Céline: Deux manches.
  - Céline: Cinq minutes.
  - Céline: Oui.
  - Céline: Non.
  - Céline: Au hasard.
  # conversation
  - Céline: C'est bon.
  - Céline: Stop.
  - Céline: Maître du jeu.
  - Céline: Répète.
  - Céline: Maître du jeu, répète.
  - Céline: Donne la liste des lieux.
  - Céline: Reprends la partie.
  - Céline: Maître du jeu, on joue.
  - Nicolas: J'accuse
  - Nicolas: Céline.
  - Simon: Je ne suis pas l'espion.
  # mission
  - Céline: Passe.
  - Céline: Un, stockage.
  - Céline: Deux, salle de bal.
  - Céline: Trois, ordinateur.
  - Céline: Je vais dans la salle radio et je l'active.
  - Céline: Je vais à l'héliport.
  - Céline: Je livre les documents.
  - Céline: Fin du tour.
  - Céline: Je vais dans la salle de bal.
  - Céline: J'ai gagné.
  - Céline: Je prends l'objectif.
  - Céline: Où sont les gardes ?
  - Simon: Fin du tour.
  - Simon: J'escorte le VIP jusqu'au tunnel.
  - Simon: Je vais dans la salle de bal.
  - Simon: Je commence le décryptage.
