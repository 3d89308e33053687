forms:
  games: [["1", une partie], [".*", '\g<0> parties']]
  wins: [["0", ""], ["1", une victoire], [".*", '\g<0> victoires']]
  deal: [[cards, Celles de la boîte], [earphone, Dans un écouteur], [screen, Sur l'ordinateur], [phones, Sur vos téléphones]]
  dealt: [[cards, Avec les cartes de la boîte], [earphone, Les cartes dans un écouteur], [screen, Les cartes sur l'écran], [phones, Les cartes sur vos téléphones]]

lines:
  greeting:
    hello: Bonjour ! Je suis votre maître du jeu.
    again: ""
  asleep: "Me voici. Pour commencer, dites : maître du jeu, on joue."
  games: "{about}"
  game_ended:
    goodbye: Au revoir.
  tally:
    wins: "Ce soir, après {games:games} : {wins:wins}."
    nobody: Personne n'a gagné de partie ce soir.
  problem: "Je ne peux pas lancer cette partie. Le terminal en donne la raison."
  seated: ["{name}.", "Bienvenue, {name}.", "Bonjour, {name}."]
  name_dropped: "Pas {name}, donc."
  names_left: "Il faudra me redire {names} juste après."
  name_taken: "Nous avons déjà {twin}, et je ne pourrais pas vous distinguer à l'oreille."
  names_clash: "{name} ressemble trop à {twin}."
  name_unheard: "Je ne reconnaîtrais pas {name} à l'oreille."
  spelled: "{letters:plain}."
  chosen:
    game: "{value:title}."
    first: "{value} commence."
    first_by_chance: Le hasard décidera.
    have_phones_yes: Vos cartes seront sur vos téléphones.
    have_earphone_no: Alors vos cartes seront sur vos téléphones, qui peuvent les lire à voix haute.
    box_yes: On joue avec vos cartes.
    other: ""
  ask:
    leave: Partir sans jouer ? Oui ou non ?
    close: On arrête la soirée pour tout le monde ?
    removal: "On retire {player} de la table ?"
    again: "On continue ? Dites : on rejoue. Ou : {games:title:or}. Ou : on arrête."
    end_evening: On arrête pour ce soir ? Oui ou non ?
    resume: "Une partie {answers.unfinished.game:title:de} avec {answers.unfinished.players} est en cours. On la reprend ?"
    game: "À quel jeu : {games:title:or} ?"
    same_players: "Les mêmes joueurs que la dernière fois : {last_time} ?"
    first_name: "Qui joue ? Donnez vos prénoms dans le sens des aiguilles d'une montre, d'un coup ou un par un."
    first_of_two: "Qui sont les deux agents ? Donnez vos prénoms."
    next_name: ["Qui vient ensuite ?", "Le prénom suivant ?"]
    name_or_end: "Qui vient ensuite ? Ou dites : c'est tout le monde."
    name_again: "Redites le nom. Ou dites : épeler, nom de code, ou on recommence."
    spelling: Épelez-le, puis dites « terminé ».
    more: D'autres lettres, ou terminé ?
    code_name: "Prenez-vous le nom de code {name} ?"
    nickname: "Donnez-moi un surnom à écouter, {name}. Ou dites : nom de code."
    what_is_wrong: "Qu'est-ce qui ne va pas ? Dites le réglage que vous voulez, ou le nom qui est faux ou qui manque. Ou dites : on recommence."
    roll_call: "{game:title}, avec {players}. {settings} C'est bien ça ?"
    knock_on: "{change} Cela veut dire aussi : {settings} Ça vous va ?"
    rest_right: Le reste vous va ?
    spoken_cards: Quelqu'un a-t-il besoin qu'on lui lise sa carte ?
    deal: "Comment voulez-vous vos cartes : avec la boîte, sur vos téléphones, sur l'écran, ou dans un écouteur ?"
    box: Avez-vous la boîte, avec ses cartes ?
    have_phones: Voulez-vous tous vos cartes sur vos téléphones ?
    first: "Qui commence ? Dites un nom, ou : au hasard."
    explain: Voulez-vous entendre les règles ?
    start: Changez les réglages que vous voulez, puis dites « prêt ».
  not_understood:
    name: Juste le nom, s'il vous plaît.
    number: Juste un nombre, s'il vous plaît.
    letters: Quelles lettres ?
  help:
    again: "Dites : on rejoue, l'autre jeu, ou on arrête. Pour les victoires de ce soir, dites : les scores. Ou dites-moi qui arrive ou s'en va, ou : change les réglages."
    game: "Dites le nom d'un jeu. Pour en savoir plus, dites : les règles."
    name: "Dites un nom, ou plusieurs. Ou dites : épeler, nom de code, on recommence, ou c'est tout le monde."
    letters: "Dites des lettres, ou des mots comme alpha, bravo, charlie. Puis : terminé. Ou dites : nom de code."
    idle: "Pour commencer, dites : maître du jeu, on joue."
    roll_call: "Dites oui pour commencer. Ou dites ce qui doit changer : le jeu, un nom, un réglage."
    deal: "Dites : la boîte, les téléphones, l'écran, ou un écouteur."
    number: "Dites un nombre, ou : comme d'habitude."
    ready: Dites « prêt » pour commencer, ou changez d'abord un réglage.
  refused:
    too_few: "Il faut au moins {count} joueurs."
    needs_more: "Pour cela, il faut au moins {count} joueurs."
    setting_needs: "{setting} Pour cela, il faut au moins {count} joueurs."
    setting_limits: "{setting} On joue alors à {count} au plus. Changez ce réglage pour être plus nombreux."
    part_missed: Je n'ai pas tout compris.
    too_many: "Ce jeu se joue à {count} joueurs au plus."
    no_such_player: "Je n'ai pas {name:de}."
    wrong_count: "Ce jeu ne se joue pas à {count} joueurs."
    bad_name: Je ne peux pas utiliser ce nom.
    out_of_range: "Choisissez entre {least} et {most}."
    not_on_offer: Cela ne va pas avec le jeu ou les réglages choisis.
  undone:
    name: "J'annule : {name}."
    answer: J'annule la dernière réponse.
    table: J'annule le changement à la table.
    setting: J'annule le changement de réglage.
  changed:
    game: "{words}."
    deal: "{value:dealt}."
    first: "{words} commence."
    box_no: Sans la boîte.
    spoken_cards_yes: Les cartes seront lues.
    spoken_cards_no: Pas de cartes lues.
    explain_yes: J'expliquerai au fur et à mesure.
    explain_no: Pas d'explications.
    other: "{setting} : {words}."
  put_back: "De retour sur la liste : {words}."

  # For screens.
  lineup:
    next: "En jeu : {players}. Dans le public : {watchers}."
    again: "La revanche serait pour {players}."
  field:
    game: Jeu
    deal: Cartes
    first: Qui commence
    player: Joueur
    after: S'assoit après
    name: Prénom
    number: Nombre
    other: "{kind}"
  setting:
    "yes": oui
    "no": non
    game: "{value:title}"
    deal: "{value:deal}"
    first_by_chance: Au hasard
    other: "{value}"
  button:
    lets_play: On joue
    game: Jouer
    number: Choisir
    player: Choisir
    default: Comme d'habitude
    everyone: C'est tout le monde
    start: Lancer la partie
    choose: Changer
    unchoose: Remettre
    join: Ajouter un joueur
    move_seat: Déplacer un joueur
    quit: Arrêter la soirée pour tous
    name: Choisir qui joue
    same_again: Rejouer
    other_players: Choisir d'autres joueurs
    review: Changer d'abord les réglages
    no_more: On arrête
