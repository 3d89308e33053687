# The words of the table view, besides those of page.yaml.
scan: Scannez pour jouer
or_open: "Ou ouvrez cette adresse, et tapez le code :"
qr_code: Code QR pour jouer par téléphone
new_code: Le maître du jeu a redémarré. Tapez son nouveau code.
stopped_title: Le maître du jeu s'est arrêté
to_resume: "Pour reprendre une partie, lancez : gm resume"
to_answer: Doit répondre
at_the_table: Autour de la table
nobody_yet: Personne pour l'instant.
by_phone: Sur téléphone
objectives: Objectifs
board: Le plateau
said: Sous-titres
game_over: Fin de la partie
winner: Victoire
one_wins: "{name} gagne !"
several_win: Victoire partagée !
nobody_wins: Personne ne gagne
tonight: Victoires ce soir
