forms:
  title: [[agent-trouble, Agent Trouble], [danger-zone, Danger Zone]]
  games: [["1", une partie], [".*", '\g<0> parties']]
  wins: [["1", une victoire], [".*", '\g<0> victoires']]
  level: [[easy, Facile], [normal, Normal], [expert, Expert], [dynamic, Dynamique]]
  hideout: [[telex, La salle télex], [tunnel, Le tunnel]]
  deal: [[cards, Celles de la boîte], [earphone, Dans un écouteur], [screen, Sur l'ordinateur], [phones, Sur vos téléphones]]
  alerts: [[cards, Vos propres cartes], [virtual, Le maître du jeu les tire]]
  spies: [["1", un seul espion], ["2", deux espions]]
  pack: [[own, La vôtre], [built_in, Celle du jeu]]

lines:
  greeting:
    hello: Bonjour ! Je suis votre maître du jeu.
    another: ""
    again: ""
  asleep: "Me voici. Pour commencer, dites : maître du jeu, on joue."
  games: >-
    Dans Agent Trouble, trois à douze joueurs s'interrogent pour démasquer un espion.
    Dans Danger Zone, deux agents, avec le jeu de plateau, déjouent les gardes d'une ambassade.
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
  listen_to_earphone: Que quelqu'un prenne l'écouteur.
  earphone_test: Ici l'écouteur. Personne d'autre ne doit m'entendre.
  chosen:
    game: "{value:title}."
    rounds: "{value:rounds}."
    minutes: "{value:minutes}."
    first: "{value} commence."
    first_by_chance: Le hasard décidera.
    have_phones_yes: Vos cartes seront sur vos téléphones.
    box_yes: On joue avec vos cartes.
    difficulty: "{value:level}."
    hideout: "{value:hideout}."
    another_no: Alors, au revoir.
    other: ""
  ask:
    leave: Partir sans jouer ? Oui ou non ?
    another: "Une autre partie ? Dites : oui, non, ou on rejoue."
    again: "On continue ? Dites : on rejoue. Ou : {games:title:or}. Ou : on arrête."
    end_evening: On arrête pour ce soir ? Oui ou non ?
    resume: "Une partie {answers.unfinished.game:title:de} avec {answers.unfinished.players} est en cours. On la reprend ?"
    game: "À quel jeu : {games:title:or} ?"
    same_players: "Les mêmes joueurs que la dernière fois : {last_time} ?"
    first_name: "Qui joue ? Donnez vos noms, dans le sens des aiguilles d'une montre. Si je me trompe, dites non. Quel est le prénom du premier joueur ?"
    first_of_two: "Qui sont les deux agents ? Si je me trompe, dites non. Quel est le prénom du premier joueur ?"
    next_name: ["Qui vient ensuite ?", "Le prénom suivant ?"]
    name_or_end: "Qui vient ensuite ? Ou dites : c'est tout le monde."
    name_again: "Redites le nom. Ou dites : épeler, nom de code, ou on recommence."
    spelling: Épelez-le, puis dites « terminé ».
    more: D'autres lettres, ou terminé ?
    code_name: "Prenez-vous le nom de code {name} ?"
    nickname: "Donnez-moi un surnom à écouter, {name}. Ou dites : nom de code."
    what_is_wrong: "Qu'est-ce qui ne va pas ? Dites le nom qui est faux, ou celui qui manque. Ou dites : on recommence."
    roll_call: "Nous avons donc {players}. C'est bien ça ?"
    rounds: "Combien de manches ? D'habitude, {default:rounds}."
    minutes: "Combien de minutes par manche ? D'habitude, {default:minutes}."
    spoken_cards: Quelqu'un a-t-il besoin qu'on lui lise sa carte ?
    box: Avez-vous la boîte, avec ses cartes ?
    have_phones: Voulez-vous tous vos cartes sur vos téléphones ?
    virtual: Dois-je tirer les cartes Alerte pour vous, dans mon propre paquet ?
    difficulty: "Facile, normal, expert, ou dynamique ?"
    hideout: "Où se cache le premier agent : la salle télex, ou le tunnel ?"
    earphone: M'avez-vous entendu dans l'écouteur, et nulle part ailleurs ?
    no_earphone: >-
      Il me faut un écouteur sur une sortie à part, USB ou Bluetooth par exemple.
      Branchez-en un et dites oui, ou dites non pour distribuer autrement.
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
    number: "Dites un nombre, ou : comme d'habitude. Vous pouvez aussi dire : deux espions, varie l'espion, ou douze lieux."
    ready: "Dites « prêt » pour commencer. Ou par exemple : trois manches, dix minutes, deux espions, varie l'espion."
    difficulty: "Dites facile, normal ou expert. Ou dynamique, où chaque carte fixe son seuil."
    hideout: "Dites télex, ou tunnel."
    idle: "Pour commencer, dites : maître du jeu, on joue."
  refused:
    too_few: "Il faut au moins {count} joueurs."
    needs_more: "Pour cela, il faut au moins {count} joueurs."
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
    rounds: "{value:rounds}."
    minutes: "{value:minutes} par manche."
    locations: "{value:locations} en jeu."
    spies: "{value:spies}."
    vary_spy_yes: L'espion sera moins souvent le même deux fois de suite.
    vary_spy_no: Chacun aura les mêmes chances d'être l'espion.
    other: "{setting} : {words}."
  put_back: "De retour sur la liste : {words}."
  tip:
    two_spies: "À ce nombre, un deuxième espion est possible. Il suffit de dire : deux espions."
    one_spy: "Il y aura deux espions. Pour n'en avoir qu'un, dites : un seul espion."

  # For screens.
  field:
    game: Jeu
    deal: Cartes
    rounds: Manches
    minutes: Minutes par manche
    pack_name: Liste de lieux
    locations: Lieux en jeu
    left_out: Lieu écarté
    spies: Espions
    vary_spy: Moins souvent le même espion deux fois de suite
    first: Qui commence
    alerts: Cartes Alerte
    difficulty: Difficulté
    hideout: Planque du premier agent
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
    pack_name: "{value:pack}"
    left_out: "{value:bare}"
    first_by_chance: Au hasard
    alerts: "{value:alerts}"
    difficulty: "{value:level}"
    hideout: "{value:hideout}"
    other: "{value}"
  button:
    lets_play: On joue
    game: Jouer
    number: Choisir
    player: Choisir
    difficulty: Choisir
    hideout: Choisir
    default: Comme d'habitude
    everyone: C'est tout le monde
    start: Lancer la partie
    choose: Changer
    unchoose: Remettre
    join: Ajouter un joueur
    leave: Retirer un joueur
    move_seat: Déplacer un joueur
    quit: Partir sans jouer
    same_again: Rejouer
    review: Changer d'abord les réglages
    no_more: On arrête
