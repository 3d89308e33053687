forms:
  spies: [["1", un seul espion], ["2", deux espions]]
  times: [["1", une fois], [".*", '\g<0> fois']]

lines:
  game_opened: "Agent Trouble, en {rounds:rounds}, avec {players}."
  about: "Dans Agent Trouble, trois à douze joueurs s'interrogent pour démasquer un espion."
  rules: >-
    Tout le monde reçoit le même lieu, sauf une personne : l'espion.
    Posez-vous des questions à tour de rôle, par exemple : ça sent quoi, ici ?
    Agents, trouvez l'espion sans trahir le lieu. Espion, restez discret et devinez où vous êtes.
    Une fois par manche, chacun peut dire : j'accuse, et un nom.
    L'espion peut dire : je suis l'espion, puis deviner le lieu. À la fin du temps, chacun désigne un suspect.
    Pour en savoir plus, dites : maître du jeu, et posez votre question.
  lesson:
    cards: >-
      Tout le monde reçoit le même lieu, sauf une personne : l'espion, qui ne sait pas où il est.
      Les autres sont des agents. Ils cherchent l'espion, et l'espion cherche le lieu.
    questions: >-
      Chacun son tour, on pose une question à quelqu'un. Imaginons une boulangerie.
      Je demande : tu te lèves tôt ? Vous répondez : bien avant le soleil.
      Un agent comprend, et l'espion n'apprend presque rien. À vous ensuite d'interroger quelqu'un d'autre.
    endings: >-
      La manche s'arrête quand vous êtes tous d'accord sur un suspect, quand l'espion tente sa chance, ou à la fin du temps.
      Je tiens le chrono et les scores, et j'explique le reste en route.
    practice: Le mieux, pour apprendre, c'est une petite manche d'essai, avec peu de lieux et sans points.
  explained:  # each is said once, when it first matters
    talk: >-
      Pour lancer un vote, une fois par manche, dites : j'accuse, et un nom. Pour deviner, l'espion dit : je suis l'espion.
      Si vous séchez, dites : maître du jeu, une idée de question.
    vote: Il faut l'accord de tous les autres, sinon la manche reprend. Attention à ce que vous dites, l'espion écoute.
    guess: L'espion n'a qu'un essai. S'il trouve, quatre points. Sinon, un point par agent.
    time_up: Pour prendre l'espion, tous les autres doivent maintenant désigner la même personne.
    scores: C'est l'espion qui distribue la manche suivante. Demandez-moi les scores quand vous voulez.
    vote_together: "Vous pouvez répondre ensemble : on est tous d'accord."
    name_together: "Vous pouvez répondre ensemble : on dit tous, et un nom."
  practice_opened:
    dealt: "Manche d'essai. Les lieux possibles : {locations:name:bare:sorted}."
    cards: "Manche d'essai. Ne prenez que ces sachets : {locations:name:bare:sorted}."
  practice_ended:
    dealt: "{result} Mais c'était pour du beurre : personne ne marque. Place à la vraie partie."
    cards: "{result} Mais c'était pour du beurre : personne ne marque. Remettez tous les sachets, pour la vraie partie."
  in_practice: C'est une manche d'essai.
  idea: ["Essayez ceci. {text}", "En voici une. {text}", "Par exemple. {text}"]
  bags:
    only: "Ne gardez que ces sachets. {locations:name:bare:sorted}."
    leave_out: "Laissez de côté les sachets déjà joués. {locations:name:bare:sorted}."
  bag_aside: Mettez de côté le sachet joué.
  played_twice: "{location:name}, c'est déjà sorti : ce sachet aurait dû être mis de côté."
  deals_first:
    by_chance: "La personne qui a l'air le plus louche distribue en premier. Dites-moi qui, sinon ce sera {dealer}."
    chosen: "{dealer} distribue en premier."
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
  voted_together:
    "yes": "{voters} votent oui."
    "no": "{voters} votent non. Le vote échoue."
  claimed: "{player} dit être l'espion."
  talk_ended: Fin des questions, alors.
  suspected_together: "{voters} désignent {suspect}."
  vote_changed: "{voter} change son vote."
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
  # The build-up. A beat of silence and a sound follow it.
  suspense:
    verdict: ["Alors, est-ce {player} ?", "{player}, bas les masques.", "{player}, l'heure de vérité."]
    guess: ["{player} a vu juste ?", Tout se joue maintenant., L'heure de vérité.]
    no_verdict: ["Alors, qui était-ce ?", Bas les masques., "Quelqu'un sourit, ici."]
  round_ended:
    spy_convicted:
      - "Bien vu ! L'espion, c'était {spy}. Le lieu : {location:name}. Un point par agent, deux pour {ending.accuser}."
      - "Dans le mille ! C'était bien {spy}. Le lieu : {location:name}. Un point par agent, deux pour {ending.accuser}."
    agent_convicted:
      - "Erreur, {ending.accused} était un agent ! Quatre points pour l'espion, {spy}. Le lieu : {location:name}."
      - "Erreur judiciaire ! L'espion, c'était {spy}, qui marque quatre points. Le lieu : {location:name}."
    right_guess:
      - "Gagné ! C'était bien {location:name}. Quatre points pour {spy}."
      - "En plein dans le mille ! C'était {location:name}. {spy} marque quatre points."
    wrong_guess:
      - "Raté ! C'était {location:name}. L'espion était bien {spy}. Un point par agent."
      - "Perdu ! C'était {location:name}. L'espion était bien {spy}. Chaque agent marque un point."
    false_claim:
      - "{ending.claimant} n'était pas l'espion ! C'était {spy}, qui marque deux points. Le lieu : {location:name}."
      - "Du bluff ! Le vrai espion, c'était {spy}, qui marque deux points. Le lieu : {location:name}."
    spy_named:
      - "Bien vu ! L'espion, c'était {spy}. Le lieu : {location:name}. Un point par agent."
      - "Sur le fil ! L'espion, c'était {spy}. Le lieu : {location:name}. Un point par agent."
    agent_named:
      - "Erreur, {ending.suspect} était un agent ! Quatre points pour l'espion, {spy}. Le lieu : {location:name}."
      - "Erreur judiciaire ! L'espion, c'était {spy}, qui marque quatre points. Le lieu : {location:name}."
    spy_escaped:
      - "L'espion s'échappe ! C'était {spy}, qui marque deux points. Le lieu : {location:name}."
      - "Sous votre nez ! L'espion, c'était {spy}, qui marque deux points. Le lieu : {location:name}."
    spy_convicted_of_two:
      - "Bien vu ! {spy} espionnait, avec {other_spy}. Le lieu : {location:name}. Un point pour tous sauf {spy}, deux pour {ending.accuser}."
      - "Dans le mille ! {spy} espionnait, avec {other_spy}. Le lieu : {location:name}. Un point pour tous sauf {spy}, deux pour {ending.accuser}."
    agent_convicted_of_two:
      - "Erreur, {ending.accused} était un agent ! Quatre points pour chaque espion : {spies}. Le lieu : {location:name}."
      - "Erreur judiciaire ! Quatre points pour chaque espion : {spies}. Le lieu : {location:name}."
    right_guess_of_two:
      - "Trouvé ! C'était {location:name}. Les espions, c'étaient {spies}."
      - "En plein dans le mille ! C'était {location:name}. Les espions, c'étaient {spies}."
    wrong_guess_of_two:
      - "Raté, deux fois ! C'était {location:name}. Les espions, c'étaient {spies}. Un point par agent."
      - "Perdu ! C'était {location:name}. Les espions, c'étaient {spies}. Un point par agent."
    false_claim_of_two:
      - "Un agent s'est dit espion ! Les vrais espions, c'étaient {spies}. Le lieu : {location:name}."
      - "Du bluff ! Les vrais espions, c'étaient {spies}. Le lieu : {location:name}."
    spy_named_of_two:
      - "Bien vu ! {spy} espionnait, avec {other_spy}. Le lieu : {location:name}. Un point pour tous sauf {spy}."
      - "Sur le fil ! {spy} espionnait, avec {other_spy}. Le lieu : {location:name}. Un point pour tous sauf {spy}."
    agent_named_of_two:
      - "Erreur, {ending.suspect} était un agent ! Quatre points pour chaque espion : {spies}. Le lieu : {location:name}."
      - "Erreur judiciaire ! Quatre points pour chaque espion : {spies}. Le lieu : {location:name}."
    spy_escaped_of_two:
      - "Ils s'échappent ! Deux points pour chaque espion : {spies}. Le lieu : {location:name}."
      - "Sous votre nez ! Deux points pour chaque espion : {spies}. Le lieu : {location:name}."
  # The end of a game. Each fact has a second wording, for every other game of an evening.
  story:
    comeback: "Quelle remontée : {player} a eu jusqu'à {count:points} de retard."
    comeback_anew: "Avec {count:points} de retard, {player} n'a jamais baissé les bras."
    led: "{player} a mené de bout en bout."
    led_anew: "Personne n'a jamais devancé {player}."
    best_spy: "La palme de l'espionnage revient à {player}, avec {count:points} sous couverture."
    best_spy_anew: "C'est {player} qui a le mieux caché son jeu : {count:points} en tant qu'espion."
    wronged: "Une pensée pour {player}, victime {count:times} d'une fausse accusation."
    wronged_anew: "Vous devez des excuses à {player} : {count:times} sur le banc des accusés, pour rien."
    sleuth: "{player} a eu du flair, et a démasqué l'espion {count:times}."
    sleuth_anew: "Rien n'échappe à {player}, qui a fait tomber l'espion {count:times}."
    agents_won: "Les agents ont gagné {count:rounds}."
    agents_won_anew: "{count:rounds} pour les agents, en tout."
    spies_won: Aucun espion n'a été battu.
    spies_won_anew: Les espions ont fait ce qu'ils ont voulu.
    margin: "{player} finit avec {count:points} d'avance."
    margin_anew: "À l'arrivée, {count:points} d'avance pour {player}."
    level: Impossible de départager les premiers.
    level_anew: Tout se termine au coude à coude.
  spies_score: "Pour cette manche : {points:points}."
  two_spies:
    cards: Il y a deux espions. Avant de mélanger, ajoutez une deuxième carte Espion, d'un autre sachet.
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
  recalled:
    spy: "À la manche {round}, l'espion était {spies}. Le lieu : {location:name}."
    spies: "À la manche {round}, les espions étaient {spies}. Le lieu : {location:name}."
    roles: "Manche {round}, {location:name}."
  outcome:
    spy_convicted: Une accusation a fait tomber l'espion.
    spy_named: Le vote final a fait tomber l'espion.
    agent_convicted: Un agent a été condamné.
    agent_named: Le vote final a désigné un agent.
    right_guess: L'espion a vu juste.
    wrong_guess: L'espion s'est trompé de lieu.
    false_claim: Un agent s'est dit espion.
    spy_escaped: Personne n'a été démasqué.
  would_win:
    one: "{players} gagne donc la partie."
    several: "{players} finissent donc en tête, à égalité."
  no_past_round:
    none: Aucune manche n'est encore terminée.
    not_over: "La manche {round} n'est pas terminée."
  role:
    agent: "{player} : {titles:or}."
    spy: "{player} : l'espion."
    none: "{player} n'avait pas de rôle."
  no_roles: Je n'ai pas distribué de rôles à cette manche.
  points_from:
    total: "{player} a {points:points}."
    spy: "{points:points} à la manche {round}, comme espion."
    agent: "{points:points} à la manche {round}, comme agent."
    accuser: "{points:points} à la manche {round}, pour avoir accusé l'espion."
    added: "Vous m'avez fait ajouter {points:points}."
    removed: "Vous m'avez fait retirer {points:points}."
  round_length: "Une manche dure {minutes:minutes}, sauf si un vote ou l'espion l'arrête avant."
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
    spy: L'espion ne connaît pas le lieu. Il bluffe, il écoute, et il essaie de le deviner sans se faire prendre.
    agents: Les agents connaissent le lieu. Ils le montrent dans leurs réponses, sans le trahir, et cherchent qui l'ignore.
    lying: Oui, on répond ce qu'on veut. L'espion est bien obligé de bluffer. Mais un agent qui ment passera pour l'espion.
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
    void_for_return: "Vous savez que {player} n'est pas l'espion : impossible de revenir dans cette manche. Je l'annule, et on redistribue ?"
    void_for_return_several: "Vous savez que {player} ne sont pas espions : impossible de revenir dans cette manche. Je l'annule, et on redistribue ?"
    too_few_left: Il faut trois joueurs. On termine la partie ? Dites non pour attendre quelqu'un.
    wait_for_player: "J'attends un autre joueur. Dites : maître du jeu, quelqu'un nous rejoint. Ou : quitte la partie."
    verdict_but_one: "Tout le monde, à une voix près, désigne {accused}. C'est définitif ?"
    other_claimant: L'autre espion devine aussi. Deuxième espion, dites votre nom.
    true_spies: Qui étaient les deux espions ?
    true_other_spy: "L'un des espions était {spy}. Qui était l'autre ?"
    true_location_of_two: "Les espions étaient {spy}. Quel était le lieu ?"
    guess_was_right: "La réponse donnée : {location:name}. Était-ce la bonne ?"
    result: "L'espion était {spies}. Le lieu : {location:name}. {outcome} {winners} C'est bien ça ?"
    result_of_two: "Les espions étaient {spies}. Le lieu : {location:name}. {outcome} {winners} C'est bien ça ?"
    lobby: "Pour entendre les {count:locations}, dites « la liste ». Pour commencer, dites « prêt »."
    lesson: Dites « prêt » pour la suite, ou « passe ».
    practice_offer: On essaie ? Dites oui. Ou, pour la vraie partie, dites « prêt ».
    next_round: ["Prêts pour la manche {round} ?", "Manche {round} : vous êtes prêts ?"]
    vote_now: On arrête les questions, et on passe au vote final ?
    deal_cards: >-
      {dealer}, prenez un sachet. Tirez les {count} cartes du dessus, pour que l'espion y soit. Mélangez et distribuez.
      Dites « prêt » quand chacun connaît sa carte.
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
      - "Après « maître du jeu » : une idée de question. Ou : on passe au vote. Ou : qui était l'espion à la dernière manche ?"
    name: "Dites un seul prénom. Ou dites : annule."
    vote: "Dites oui ou non à l'accusation, ou : je m'abstiens. Pour toute la table : on est tous d'accord. Ou bien : répète, reviens en arrière, annule."
    suspect: "Dites le nom de la personne que vous soupçonnez. Ou dites : je m'abstiens. Pour toute la table : on dit tous, et un nom."
    suspects_named: "Dites oui, ou non pour tout revoter. Ou dites : {player} change son vote."
    lesson: "Dites « prêt » pour continuer. Ou bien : répète, passe, ou manche d'essai."
    interlude: "Dites « prêt » pour la prochaine donne. Ou demandez : quels sont les scores ? Ou : qui avait quel rôle ?"
    true_location: "Nommez le lieu, par exemple {location:name}. Si personne ne s'en souvient, dites : je ne sais pas."
    waiting: Il nous faut un troisième joueur.
    location: "Nommez un lieu, par exemple {location:name}. Pour les entendre tous, dites : la liste."
  guess:
    accuse: "Une accusation contre {accused} ?"
    votes_yes: "{player} vote oui ? {players} votent oui ?"
    votes_no: "{player} vote non ? {players} votent non ?"
    abstains: "{player} s'abstient ? {players} s'abstiennent ?"
    votes_for: "{player} désigne {suspect} ? {players} désignent {suspect} ?"
    all_agree: "Vous êtes tous d'accord ? Sauf {player} ? Sauf {players} ?"
    all_name: "Vous désignez tous {suspect} ? Sauf {player} ? Sauf {players} ?"
    nobody_agrees: Vous votez tous non ?
    same_as: "Le même vote que {other} ?"
    change_vote: "Un changement de vote ? Pour {player} ?"
    vote_now: Le vote final, tout de suite ?
    change_guess: "Plutôt {location:name} ?"
    spy_and_location: "{player}, et {location:name} ? {players}, et {location:name} ?"
    it_was: "L'espion était {player} ?"
    first_dealer: "{player} distribue en premier ?"
    teach: Je vous apprends à jouer ?
    next_part: Je continue ?
    skip_lesson: On passe les explications ?
    practise: Une manche d'essai ?
    question_idea: Une idée de question ?
    about_round: Le résultat d'une manche passée ?
    roles: Qui avait quel rôle ?
    why_points: "Le détail des points {player:de} ?"
    round_length: La durée d'une manche ?
    rule_spy: Ce que fait l'espion ?
    rule_agents: Ce que font les agents ?
    rule_lying: Si on peut mentir ?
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
    accused_cannot_vote: "L'accusation vise {player}, qui ne vote pas."
    has_not_voted: "Je n'ai pas de vote {player:de}."
    no_idea_left: Je suis à court d'idées.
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
    round_cannot_go_on: Vous n'êtes plus assez dans cette manche pour la continuer.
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
    votes: J'annule ces votes.
    change_of_vote: J'annule le changement de vote.
    vote_now: J'annule le passage au vote. La manche continue.
    lesson: Je reviens d'une étape dans les explications.
    idea: J'annule l'idée de question. Annulez encore pour l'étape d'avant.
    first_dealer: J'annule le choix du donneur.
    joining: "J'annule l'arrivée {player:de}."
    leaving: "J'annule le départ {player:de}."
    seats: J'annule le changement de place.
    waiting: J'annule le choix d'attendre.
    joining_several: "J'annule : {player} ne nous ont pas rejoints."
    leaving_several: "J'annule : {player} restent à la table."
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
    deal: Distribuer les cartes
    start_clock: Lancer le chrono
    after_cards: "Suite : les questions"
    after_questions: "Suite : la fin d'une manche"
    after_endings: C'est compris
    no_practice: Jouer la vraie partie
    skip_lesson: Passer les explications
    teach: Apprendre à jouer
    practise: Faire une manche d'essai
    first_dealer: Qui distribue en premier
    question_idea: Une idée de question
    vote_now: Passer au vote final
    change_vote: Changer mon vote
    about_round: Comment a fini la dernière manche ?
    roles: Qui avait quel rôle ?
    rule_spy: Que fait l'espion ?
    rule_agents: Que font les agents ?
    rule_lying: A-t-on le droit de mentir ?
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
  suspense: {verdict: "", guess: "", no_verdict: ""}
  story: ""
  bag_aside: ""
  game_opened: Agent Trouble.
  clock_started: "{dealer} commence."
  paused: En pause.
  play_on: On continue.
  ask:
    lobby: "Dites : la liste, ou prêts."
    deal_cards: "{dealer} distribue les {count} cartes du dessus. Dites prêts."
    deal_phones: C'est distribué. Dites prêts.
    start: Dites prêts.
    accuser: "Qui accuse {accused} ?"
    first_vote: "{voter}, votre vote ?"
    claimant: Espion, votre nom ?
    guess: "{player}, où sommes-nous ?"
    debate: Dites prêts pour désigner.
