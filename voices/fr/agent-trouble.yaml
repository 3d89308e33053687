forms:
  spies: [["1", un seul espion], ["2", deux espions]]

lines:
  game_opened: "Agent Trouble, en {rounds:rounds}, avec {players}."
  about: "Dans Agent Trouble, trois à douze joueurs s'interrogent pour démasquer un espion."
  rules: >-
    Tout le monde reçoit le même lieu, sauf une personne : l'espion.
    Chaque agent a aussi un rôle, à jouer dans ses réponses.
    À tour de rôle, posez une question à quelqu'un.
    Qui répond interroge à son tour, sans renvoyer la balle, ni reposer la même question.
    Agents, trouvez l'espion sans trahir le lieu. Espion, restez discret et devinez où vous êtes.
    Une fois par manche, chacun peut dire : j'accuse, et un nom.
    Si tous les autres sont d'accord, la manche s'arrête.
    L'espion peut l'arrêter en disant : je suis l'espion, puis deviner le lieu.
    À la fin du temps, chacun désigne un suspect.
    Les agents qui gagnent marquent un point, et l'accusateur un de plus.
    L'espion qui s'échappe en marque deux. Quatre s'il trouve le lieu, ou si un agent est condamné.
    Pour m'appeler, dites : maître du jeu.
  locations: "{count:locations}. {locations:name:bare:sorted}."
  round_opened: "Manche {round} sur {rounds}."
  # The spy's card and an agent's take about as long to hear, and to read.
  dealt:
    spy: "Vous êtes l'espion. Écoutez bien, et devinez le lieu. Je répète : vous êtes l'espion."
    agent: "Le lieu : {location:name}. Votre rôle : {titles:or}. Je répète : {location:name}."
    agent_without_role: "Le lieu : {location:name}. Inventez votre rôle. Je répète : {location:name}."
  clock_started:
    - "{minutes:minutes}. {dealer}, posez la première question."
    - "{dealer} commence. Vous avez {minutes:minutes}. C'est parti !"
  paused: "Le jeu est en pause. Pour continuer, dites : reprends la partie."
  resumed: Le chrono repart.
  play_on: [La manche continue., Reprenez vos questions., On continue.]
  time_up: Le temps est écoulé !
  vote_opened: "{accuser} accuse {accused}."
  voted:
    "yes": ["{voter} vote oui.", "{voter} est d'accord.", "{voter} dit oui."]
    "no": ["{voter} dit non. Le vote échoue.", "{voter} vote non. Le vote échoue."]
    abstains: "{voter} s'abstient, ce qui vaut un non. Le vote échoue."
    first_no: "{voter} vote non. Un deuxième non ferait échouer le vote."
    abstains_first: "{voter} s'abstient, ce qui vaut un non. Un deuxième ferait échouer le vote."
  abstained: "{voter} ne désigne personne."
  no_verdict: Pas de verdict, alors.
  withdrawn: "{accuser} retire son accusation."
  vote_dropped:
    spent: Le vote est annulé.
    given_back: "Le vote est annulé. {accuser} peut de nouveau accuser."
  which_location: "{choices:or} ?"
  suspected: ["{voter} désigne {suspect}.", "{voter} soupçonne {suspect}."]
  suspect_left: "{voter} désignait une personne qui est partie, et doit choisir à nouveau."
  naming_again: On recommence, alors.
  cards_up: Retournez vos cartes.
  round_ended:
    spy_convicted: >-
      Bien vu ! L'espion, c'était {spy}. Le lieu : {location:name}.
      Un point par agent, deux pour {ending.accuser}.
    agent_convicted: >-
      Erreur, {ending.accused} était un agent ! Le lieu : {location:name}.
      L'espion, c'était {spy}, qui marque quatre points.
    right_guess: "Gagné ! C'était bien {location:name}. Quatre points pour {spy}."
    wrong_guess: "Raté ! C'était {location:name}. L'espion était bien {spy}. Un point par agent."
    false_claim: >-
      {ending.claimant} n'était pas l'espion ! Le lieu : {location:name}.
      Le vrai, c'était {spy}, qui marque deux points.
    spy_named: "Bien vu ! L'espion, c'était {spy}. Le lieu : {location:name}. Un point par agent."
    agent_named: >-
      Erreur, {ending.suspect} était un agent ! Le lieu : {location:name}.
      L'espion, c'était {spy}, qui marque quatre points.
    spy_escaped: "L'espion s'échappe ! C'était {spy}, qui marque deux points. Le lieu : {location:name}."
    spy_convicted_of_two: >-
      Bien vu ! {spy} était l'un des espions. L'autre, c'était {other_spy}. Le lieu : {location:name}.
      Un point pour tout le monde sauf {spy}, deux pour {ending.accuser}.
    agent_convicted_of_two: >-
      Erreur, {ending.accused} était un agent ! Le lieu : {location:name}.
      Les espions, c'étaient {spies}, qui marquent quatre points par personne.
    right_guess_of_two: "Trouvé ! C'était {location:name}. Les espions, c'étaient {spies}."
    wrong_guess_of_two: "Raté, deux fois ! C'était {location:name}. Les espions, c'étaient {spies}. Un point par agent."
    false_claim_of_two: "Un agent s'est dit espion ! Le lieu : {location:name}. Les vrais espions, c'étaient {spies}."
    spy_named_of_two: >-
      Bien vu ! {spy} était l'un des espions. L'autre, c'était {other_spy}. Le lieu : {location:name}.
      Un point pour tout le monde sauf {spy}.
    agent_named_of_two: >-
      Erreur, {ending.suspect} était un agent ! Le lieu : {location:name}.
      Les espions, c'étaient {spies}, qui marquent quatre points par personne.
    spy_escaped_of_two: "Les espions s'échappent ! C'étaient {spies}, qui marquent deux points par personne. Le lieu : {location:name}."
  spies_score: "Pour cette manche : {points:points}."
  two_spies:
    cards: Il y a deux espions. Prenez une deuxième carte Espion dans un autre sachet.
    other: Il y a deux espions, qui ne se connaissent pas.
  spy_varies: Qui vient d'être l'espion a moins de chances de l'être à la manche suivante.
  too_few_cards: Il reste trop peu de joueurs dans cette manche.
  round_voided:
    cards: La manche est annulée. Mettez ce sachet de côté.
    dealt: "La manche est annulée. Le lieu était {location:name}."
  score_corrected: "{player} a maintenant {points:points}."
  time_added: "J'ajoute {time}."
  rounds_changed:
    more: "Une manche de plus : nous jouons {rounds:rounds}."
    several: "Nous jouons maintenant {rounds:rounds}."
    last: Cette manche est la dernière.
  joined:
    now: "Bienvenue, {player}."
    next_round: "Bienvenue, {player}. Vous jouerez à la prochaine manche."
    last_round: "Bienvenue, {player}. La dernière manche est déjà distribuée. Pour jouer, dites : maître du jeu, une manche de plus."
  left:
    player: "Au revoir, {player}. Je garde vos points."
    spy: "Au revoir, {player}, qui avait une carte Espion !"
  renamed: "{was} s'appelle maintenant {player}."
  reseated: "Dans le sens horaire, nous avons maintenant {players}."
  welcome:
    next_round: "Bienvenue, {players}. Vous jouerez à la prochaine manche."
    last_round: "Bienvenue, {players}. La dernière manche est déjà distribuée. Pour jouer, dites : maître du jeu, une manche de plus."
  farewell:
    player: "Au revoir, {players}. Je garde vos points."
    spy: "Au revoir, {players}. Une carte Espion part avec vous !"

  # Answers to questions.
  which_round:
    before: "Nous jouerons {rounds:rounds}."
    during: "C'est la manche {round} sur {rounds}."
  to_be_dealt:
    next_round: "En attente de la prochaine manche : {players}."
    last_round: "Sans carte pour cette manche, qui est la dernière : {players}."
  who_deals: "{dealer} distribue cette manche, et pose la première question."
  who_has_accused:
    none: Personne n'a accusé dans cette manche.
    one: "Une seule personne a accusé dans cette manche : {players}."
    several: "{players} ont déjà accusé dans cette manche."
  vote_status:
    none: Aucun vote n'est en cours.
    no_accuser: "L'accusation vise {accused}. Le vote n'a pas commencé."
    naming: Le temps est écoulé, et chacun désigne un suspect.
    for: "Dans le camp du oui : {players}."
    against: "Dans le camp du non : {players}."
    to_come: "J'attends encore {players}."
  who_leads:
    one: "{players} est en tête."
    several: "{players} sont en tête, à égalité."
  about_location:
    listed: "{location:name} : ce lieu est sur la liste, et n'a pas été joué."
    played: "{location:name} : ce lieu a déjà été joué."
    unlisted: "{location:name} : ce lieu n'est pas sur la liste de cette partie."
    unknown: Je n'ai aucun lieu de ce nom.
    ambiguous: "J'en ai plusieurs : {choices:or}. Redemandez, avec le nom entier."
  nearest_location: Aucun lieu ne porte exactement ce nom. Voici le plus proche.
  played_locations:
    none: Aucun lieu n'a encore été joué.
    other: "Nous avons déjà joué : {locations:name:bare:sorted}."
  rule:
    spy_accuses: Oui, l'espion peut accuser et voter, comme tout le monde.
    accusations: Chacun peut accuser une fois par manche, l'espion aussi.
    guess: >-
      L'espion peut deviner le lieu à tout moment, sauf pendant un vote, ou une fois le temps écoulé.
      S'il trouve, il marque quatre points. Sinon, chaque agent en marque un.
    scoring: >-
      Les agents qui gagnent marquent un point, et l'accusateur un de plus.
      L'espion qui s'échappe marque deux points. Quatre s'il trouve le lieu, ou si un agent est condamné.
    scoring_of_two: >-
      Si un espion est pris, tous les autres marquent un point, l'autre espion aussi, et l'accusateur un de plus.
      Les espions qui s'échappent marquent deux points, ou quatre si un agent est condamné. Trouver le lieu en vaut quatre.
    roles: Un rôle est un personnage à jouer dans vos réponses, si la table le souhaite. Il ne rapporte aucun point.
    asking: Vous pouvez interroger n'importe qui, sauf la personne qui vient de vous interroger. Ne posez jamais deux fois la même question.
    vote: Il faut l'accord de tous, sauf de la personne accusée. Un seul non, ou une abstention, arrête le vote, et la manche continue.
    vote_of_two: Avec deux espions, un non est toléré. Le deuxième arrête le vote. Une abstention vaut un non.
    time_up: À la fin du temps, chacun désigne un suspect. Si tous les autres désignent la même personne, elle est condamnée. Sinon, l'espion s'échappe.
    time_up_of_two: À la fin du temps, chacun désigne un suspect. Si tous les autres, sauf un, désignent la même personne, elle est condamnée. Sinon, les espions s'échappent.
    spies: Il y a un seul espion.
    spies_of_two: Il y a deux espions, qui ne se connaissent pas. Si l'un arrête la manche, les deux devinent.

  ask:
    joining: "{player} rejoint la partie. C'est bien ça ?"
    leaving: "{player} quitte la partie. C'est bien ça ?"
    joining_several: "{player} rejoignent la partie. C'est bien ça ?"
    leaving_several: "{player} quittent la partie. C'est bien ça ?"
    leaver_card: "{player}, montrez votre carte, la main sur le lieu s'il y en a un. Est-ce une carte Espion ?"
    leaver_card_several: "{player}, montrez vos cartes, la main sur le lieu s'il y en a un. Y a-t-il une carte Espion ?"
    too_few_left: Il faut trois joueurs. On termine la partie ? Dites non pour attendre quelqu'un.
    wait_for_player: "J'attends un autre joueur. Dites : maître du jeu, quelqu'un nous rejoint. Ou : quitte la partie."
    verdict_but_one: "Tout le monde, à une voix près, désigne {accused}. C'est définitif ?"
    other_claimant: L'autre espion devine aussi. Deuxième espion, dites votre nom.
    true_spies: Qui étaient les deux espions ?
    true_other_spy: "L'un des espions était {spy}. Qui était l'autre ?"
    true_location_of_two: "Les espions étaient {spy}. Quel était le lieu ?"
    guess_was_right: "La réponse donnée : {location:name}. Était-ce la bonne ?"
    lobby: "Pour entendre les {count:locations}, dites « la liste ». Pour commencer, dites « prêt »."
    deal_cards: "{dealer}, prenez un sachet et distribuez. Dites « prêt » quand chacun connaît sa carte."
    deal_phones: Vos cartes sont sur vos téléphones. Dites « prêt » quand chacun connaît la sienne.
    start: Chacun a sa carte. Dites « prêt » pour lancer le chrono.
    card_owner: Pour qui, la carte ? Dites votre nom.
    accuser: "Accusation contre {accused}. Qui accuse ? Dites votre nom."
    accusation: "{accuser} accuse {accused}. C'est bien ça ?"
    first_vote: "{voter}, êtes-vous d'accord ?"
    vote: "{voter}, votre vote ?"
    verdict: "Tout le monde désigne {accused}. C'est définitif ?"
    withdraw: "{accuser}, c'est à vous de décider. Retirez-vous votre accusation ?"
    claimant: L'espion arrête la manche ? Espion, dites votre nom.
    guess: "{player}, où sommes-nous ? Vous pouvez demander la liste."
    final_guess: "{location:name}. C'est votre dernier mot ?"
    played_guess: "{location:name}, un lieu déjà joué. C'est votre dernier mot ?"
    debate: Discutez-en. Dites « prêt » pour désigner vos suspects.
    first_suspect: "{voter}, qui est l'espion ?"
    suspect: "{voter}, votre suspect ?"
    no_agreement: Il n'y a pas d'unanimité. C'est définitif ?
    true_spy: Qui était l'espion ?
    true_location: "L'espion était {spy}. Quel était le lieu ?"
    void: Annuler cette manche, et redistribuer ? Oui ou non ?
    more_time: "Ajouter {time} à cette manche ?"
    round_count: "Jouer {rounds:rounds} en tout ?"
  not_understood:
    location: Quel lieu ?
    name: Un seul prénom, s'il vous plaît.
  help:
    talk:
      - "Vous pouvez dire : j'accuse {player}. Ou : je suis l'espion. Ou : il reste combien de temps ? Pour la suite, redemandez."
      - "Vous pouvez dire : mets le jeu en pause. Ou : quels sont les scores ? Ou : donne la liste des lieux. Pour la suite, redemandez."
      - "Vous pouvez dire : annule la manche. Ou : quitte la partie. Après « maître du jeu » : répète, annule, ma carte, ou les règles. Pour la suite, redemandez."
      - "Après « maître du jeu », dites-moi qui nous rejoint ou qui s'en va. Ou : ajoute deux minutes, une manche de plus. Ou posez une question sur les règles."
    name: "Dites un seul prénom. Ou dites : annule."
    vote: "Dites oui ou non à l'accusation, ou : je m'abstiens. Ou bien : répète, reviens en arrière, annule."
    suspect: "Dites le nom de la personne que vous soupçonnez. Ou dites : je m'abstiens."
    true_location: "Nommez le lieu, par exemple {location:name}. Si personne ne s'en souvient, dites : je ne sais pas."
    waiting: Il nous faut un troisième joueur.
    location: "Nommez un lieu, par exemple {location:name}. Pour les entendre tous, dites : la liste."
  guess:
    accuse: "Une accusation contre {accused} ?"
    reveal: L'espion veut deviner ?
    abstain: Une abstention ?
    my_card: Votre carte ?
    list_locations: La liste des lieux ?
    void: Une nouvelle donne ?
    add_time: Plus de temps ?
    one_more_round: Une partie plus longue ?
    last_round: On s'arrête après cette manche ?
    set_score: "Je mets {player} à {points:points} ?"
    add_points: "Je donne {points:points} à {player} ?"
    remove_points: "Je retire {points:points} à {player} ?"
    which_round: À quelle manche on en est ?
    who_deals: Qui commence ?
    who_has_accused: Qui a déjà accusé ?
    who_is_accused: Qui est accusé ?
    vote_status: Où en est le vote ?
    about_location: "Une question sur un lieu : {location:name} ?"
    played_locations: Les lieux déjà joués ?
    rule_spy_accuses: Si l'espion peut accuser ?
    rule_accusations: La règle des accusations ?
    rule_guess: La règle pour deviner le lieu ?
    rule_scoring: La règle des points ?
    rule_roles: À quoi servent les rôles ?
    rule_asking: La règle des questions ?
    rule_vote: La règle du vote ?
    rule_time_up: Ce qui se passe à la fin du temps ?
    rule_spies: Le nombre d'espions ?
  example:
    accuse: j'accuse {player}
    reveal: je suis l'espion
    void: annule la manche
    join: quelqu'un nous rejoint
    leave: "{player} s'en va"
    move_seat: "un prénom, puis : s'assoit après {player}"
    add_time: ajoute deux minutes
  refused:
    card_is_physical: Je ne connais pas les cartes. Regardez la vôtre.
    card_is_on_phone: Votre carte est sur votre téléphone.
    not_paused: Le jeu n'est pas en pause.
    clock_is_stopped: Le chrono est déjà arrêté.
    no_accusation_left: Tout le monde a déjà accusé dans cette manche.
    accusation_spent: "{player} a déjà accusé dans cette manche."
    self_accused: On ne peut pas s'accuser soi-même.
    self_named: On ne peut pas se désigner soi-même.
    vote_under_way: Pas pendant une accusation.
    guess_under_way: Trop tard, l'espion a arrêté la manche.
    spy_cannot_go_back: "L'espion ne peut plus reculer. Si j'ai mal entendu, dites : l'espion c'est, et le nom."
    not_on_the_list: Ce n'est pas sur la liste.
    too_late_to_guess: Le temps est écoulé, l'espion ne peut plus deviner.
    too_late_to_accuse: Le temps est écoulé. Chacun va désigner un suspect.
    no_spare_location: Il ne reste aucun lieu de rechange, cette manche doit se jouer.
    not_dealt_in: "{player} ne joue pas cette manche."
    already_named: "J'ai déjà {player}."
    spy_count: "Cette manche a {count:spies}. Ne nommez personne d'autre."
    answer_first: Finissez d'abord cette étape, puis redites-le-moi.
    bad_name: Je ne peux pas utiliser ce nom.
    name_taken: "Nous avons déjà {twin}. Pour quelqu'un d'autre, il faut un autre nom."
    table_is_full: "Ce jeu se joue à {count} joueurs au plus."
    bag_is_full: "Un sachet n'a que {count} cartes."
    last_player: "Il ne resterait personne. Pour arrêter, dites : quitte la partie."
    own_neighbour: Nommez un autre joueur comme voisin.
    not_neighbours: "{players} ne sont pas côte à côte."
    no_clock: Je ne peux ajouter du temps que pendant une manche.
    own_name_only: Chaque téléphone ne parle que pour son joueur.
    time_stays: "Je ne peux pas retirer de temps. Si je viens d'en ajouter, dites : reviens en arrière."
    too_much_time: "J'ajoute au plus {minutes:minutes} par manche."
    too_few_locations: Il reste trop peu de lieux pour une manche de plus.
  undone:
    joining: "J'annule l'arrivée {player:de}."
    leaving: "J'annule le départ {player:de}."
    seats: J'annule le changement de place.
    waiting: J'annule le choix d'attendre.
    joining_several: "J'annule : {player} ne nous ont pas rejoints."
    leaving_several: "J'annule : {player} jouent toujours."
    answer: J'annule la dernière réponse.
    time: "J'annule : je retire {time}."
    rounds: "J'annule : nous jouons {rounds:rounds}."
    accusation: "J'annule l'accusation contre {accused}."
    accuser: "J'annule : ce n'est pas {accuser} qui accuse."
    vote: "J'annule le vote {voter:de}."
    verdict: J'annule la réponse au verdict.
    withdrawal: J'annule le retrait de l'accusation.
    claim: J'annule l'annonce de l'espion. La manche continue.
    guess: J'annule la réponse.
    name: J'annule le nom.
    card_request: J'annule la demande de carte.
    pause: J'annule la pause. Le chrono repart.
    resume: J'annule la reprise. Le jeu est en pause.
    ready: J'annule le début du vote.
    result: J'annule le résultat de la manche.
    score: "J'annule la correction. {player} a {points:points}."

  # For screens.
  headline: "Manche {round} sur {rounds}"
  button:
    accuse: Accuser
    reveal: Je suis l'espion
    pause: Pause
    resume: Reprendre la partie
    player: Nom
    location: Lieu
    abstain: Je m'abstiens
    dont_know: On ne sait pas
    add_time: Ajouter des minutes
    one_more_round: Une manche de plus
    last_round: Finir après cette manche
    void: Annuler la manche
    who_plays: Qui joue ?
    who_deals: Qui distribue ?
    who_has_accused: Qui a déjà accusé ?
    vote_status: Où en est le vote ?
    rule_spy_accuses: L'espion peut-il accuser ?
    rule_accusations: Combien de fois peut-on accuser ?
    rule_guess: Quand l'espion peut-il deviner ?
    rule_vote: Comment se passe un vote ?
    rule_time_up: Et à la fin du temps ?
    rule_scoring: Comment compte-t-on les points ?
    rule_roles: À quoi servent les rôles ?
    rule_asking: Qui puis-je interroger ?
    rule_spies: Combien y a-t-il d'espions ?
    join: Quelqu'un nous rejoint
    leave: Je m'en vais
    rename: Changer mon nom
    move_seat: Je m'assois après
    quit: Quitter la partie
  missing:
    accused: Qui donc ?
    location: Quel lieu ?

brief:
  game_opened: Agent Trouble.
  clock_started: "{dealer} commence."
  paused: En pause.
  play_on: On continue.
  ask:
    lobby: "Dites : la liste, ou prêts."
    deal_cards: "{dealer} distribue. Dites prêts."
    deal_phones: C'est distribué. Dites prêts.
    start: Dites prêts.
    accuser: "Qui accuse {accused} ?"
    first_vote: "{voter}, votre vote ?"
    claimant: Espion, votre nom ?
    guess: "{player}, où sommes-nous ?"
    debate: Dites prêts pour désigner.
