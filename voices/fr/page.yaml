# The words of the phones' page and of the table view.
title: Maître du jeu
code: Le code donné par le maître du jeu
join: Rejoindre
who: Qui êtes-vous ?
taken: (sur un autre téléphone)
actions: À vous
nothing: Rien à faire pour l'instant.
send: Envoyer
card: Votre carte
show_card: Voir ma carte
hide_card: Cacher ma carte
speak_card: L'écouter (avec un écouteur)
location: Lieux
room: Salles
cross_off: Cochez un lieu pour le rayer. Personne d'autre ne le voit.
speak_board: Écouter la liste (avec un écouteur)
scores: Scores
captions: Dit avant, du plus récent au plus ancien
left: restant
stopped: arrêté
leave: Changer de place
reconnecting: La connexion est perdue. Nouvel essai…
wrong_code: Ce n'est pas le code. Pour l'entendre, dites « maître du jeu, le code du téléphone ».
too_many_tries: Trop de codes erronés. Attendez une minute, puis réessayez.
seat_lost: Ce téléphone n'a plus de place. Entrez le code pour en prendre une.
too_late: Trop tard, la partie avait avancé.
no_voice: L'ordinateur du maître du jeu n'a pas de voix pour dire cela.
