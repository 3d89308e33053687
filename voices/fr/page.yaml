# The words of the phone page. The table view shares some.
title: Maître du jeu
code: Le code donné par le maître du jeu
join: Rejoindre
who: Qui êtes-vous ?
taken: (sur un autre téléphone)
actions: À vous
can_change: Touchez pour changer
nothing: Rien à faire pour l'instant.
send: Envoyer
card: Votre carte
show_card: Voir ma carte
hide_card: Cacher ma carte
speak_card: L'écouter (avec un écouteur)
sure_aloud: Votre carte va être lue. Sans écouteur, toute la table l'entendra. Continuer ?
stop: Arrêter
yet_to_look: "Carte pas encore vue : {names}."
cardless: "Pas encore de téléphone, donc pas de carte : {names}."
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
just_changed: La page venait de changer, donc cet appui n'a pas compté.
no_voice: L'ordinateur du maître du jeu n'a pas de voix pour dire cela.
your_name: Tapez votre prénom
other_name: Tapez votre prénom, ou choisissez-le plus bas
sign_up: Prendre place
name_taken: Un autre téléphone a ce nom. Tapez-en un autre, ou demandez cette place ci-dessous.
asking: Cette place est peut-être à quelqu'un d'autre. Il faut l'accord de son joueur, ou de la table.
turned_down: "Vous n'avez pas eu cette place : la table a refusé, ou n'a pas répondu. Vous pouvez redemander."
joining: Un joueur doit confirmer votre arrivée.
not_let_in: Personne n'a confirmé votre arrivée. Prévenez la table, puis redemandez.
no_room: Pas dans la liste ? Cette partie ne prend personne pour l'instant. Gardez cette page ouverte, elle demandera votre prénom dès que possible.
watching: Vous n'êtes pas dans cette partie. Ce téléphone garde votre nom pour la prochaine.
close: Fermer
table_busy: La table répond à autre chose. Réessayez dans un instant.
setting_up: Préparation
players: Joueurs, en sens horaire
you: vous
no_phone: sans téléphone
settings: Réglages
in_play: "Choisir les lieux ({count})"
waiting_for: On attend {player}
needs_another: Il faut l'accord d'un autre joueur
accusation: Accusation
choose: Choisir…
crossed: (rayé)
questions: Demander au maître du jeu
more: Autres actions
sure: La manche s'arrête, sans retour possible. Continuer ?
sure_yes: Oui
sure_no: Non
game_over: Fin de partie
closed: Le maître du jeu a fermé.
interrupted: Le maître du jeu s'est arrêté. À la reprise, ce téléphone retrouvera sa place. Sinon, scannez le nouveau code.
remove_player: Retirer un joueur
join_game: Entrer dans la partie
name: Nom
move_down: Placer {name} après {next}
