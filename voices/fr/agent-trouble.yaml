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
  briefing: "Tout le monde reçoit le même lieu, sauf l'espion. Posez-vous des questions : montrez que vous connaissez le lieu, sans le trahir. Une fois par manche, vous pouvez dire : j'accuse, et un nom. L'espion bluffe, et quand il a trouvé, il dit : je suis l'espion."
  lesson:
    cards: >-
      Tout le monde reçoit le même lieu, sauf une personne : l'espion.
      Les autres sont des agents, avec chacun un rôle à jouer s'il le veut. Ils cherchent l'espion, et l'espion cherche le lieu.
    questions: >-
      Chacun son tour, on interroge quelqu'un. Dans une boulangerie, je demande : tu te lèves tôt ? Vous répondez : bien avant le soleil.
      Un agent comprend, l'espion beaucoup moins. À vous ensuite d'interroger, sans renvoyer la question.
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
    name_together: "Si vous êtes d'accord, une seule réponse suffit. Commencez par : on vote tous pour."
    objection: Si je me trompe, dites-le-moi tout de suite.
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
  list_with_card: La liste viendra avec votre carte, en privé.
  deal_changed:
    cards: On passe aux cartes de la boîte.
    earphone: Les cartes passent maintenant par l'écouteur.
    screen: Les cartes passent maintenant par l'écran.
    phones: Les cartes passent maintenant par vos téléphones, qui peuvent les lire.
    later: "Cela vaut à partir de la prochaine donne. Pour redistribuer tout de suite, dites : annule la manche."
    afresh: Je redistribue cette manche.
    ask_for_card: "Pour avoir la vôtre, dites : maître du jeu, ma carte."
  spoken_cards:
    earphone: Les cartes sont déjà lues, dans l'écouteur.
    phones: Chaque téléphone peut lire sa carte à voix haute. Branchez d'abord un écouteur.
    other: Pas de cartes lues, donc.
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
  whose_no: J'ai entendu un non, mais je ne sais pas de qui.
  vote_reopened: "Le vote contre {accused} est rouvert."
  vote_taken_back: "Le vote {voter:de} ne compte plus."
  hands_down: Il manque des mains. Le vote échoue.
  countdown:
    accusation: "Si vous pensez que c'est {accused}, levez la main à trois. Un. Deux. Trois !"
    suspects: Montrez votre suspect du doigt à trois. Un. Deux. Trois !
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
  time_removed: "Je retire {time}. Il reste {left}."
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
  why:
    spy_convicted: "L'espion a été pris : un point par agent, et un de plus pour l'accusation."
    spy_named: "Le vote final a désigné l'espion : un point par agent."
    agent_convicted: L'espion marque deux points pour sa victoire, et deux de plus parce que vous avez condamné un agent.
    agent_named: L'espion marque deux points pour sa victoire, et deux de plus parce que vous avez tous désigné un agent. Notre choix est d'y voir l'accusation d'un innocent.
    right_guess: L'espion marque deux points pour sa victoire, et deux de plus pour avoir trouvé le lieu.
    wrong_guess: "L'espion s'est trompé : un point par agent."
    false_claim: Un agent s'est dit espion. Notre choix est de donner la victoire au vrai espion, soit deux points.
    spy_escaped: "Vous n'étiez pas d'accord sur un suspect : deux points pour l'espion."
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
  accused_by:
    none: "{accuser} n'a accusé personne."
    other: "{accuser} a accusé {accused}."
  followed:
    not_begun: "Les questions n'ont pas commencé. {player} posera la première."
    unknown: "Je ne sais pas : je n'ai saisi aucun prénom. C'était à {player} de commencer."
    turn: "D'après ce que j'ai entendu, c'est à {player} : de répondre, puis d'interroger."
    asker: "D'après ce que j'ai entendu, {asker} a interrogé {player}."
    no_asker: "J'ai entendu une question pour {player}, mais je ne sais pas de qui."
    not_asked: "Je n'ai entendu aucune question pour {player}."
    all_asked: D'après ce que j'ai entendu, tout le monde a été interrogé.
  vote_status:
    none: Aucun vote n'est en cours.
    no_accuser: "L'accusation vise {accused}. Le vote n'a pas commencé."
    naming: Le temps est écoulé, et chacun désigne un suspect.
    for: "Dans le camp du oui : {players}."
    against: "Dans le camp du non : {players}."
    none_against: Je n'ai aucun nom dans le camp du non.
    to_come: "J'attends encore {players}."
    last: "Au dernier vote, {players} accusait {accused}."
    last_naming: Voici le vote final.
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
    guess: "L'espion peut arrêter la manche pour deviner à tout moment, sauf pendant un vote. Notre choix : plus après la fin du temps. S'il trouve, il marque quatre points. Sinon, chaque agent en marque un."
    scoring: >-
      Les agents qui gagnent marquent un point, et l'accusateur un de plus.
      L'espion qui s'échappe marque deux points. Quatre s'il trouve le lieu, ou si un agent est condamné.
    scoring_of_two: >-
      Si un espion est pris, tous les autres marquent un point, l'autre espion aussi, et l'accusateur un de plus.
      Les espions qui s'échappent marquent deux points, ou quatre si un agent est condamné. Trouver le lieu en vaut quatre.
    roles: Votre rôle, c'est qui vous êtes dans ce lieu. Jouez-le dans vos réponses si vous voulez, au masculin ou au féminin. Il ne rapporte aucun point, et l'espion n'en a pas.
    asking: Vous pouvez interroger n'importe qui, sauf la personne qui vient de vous interroger. Ne posez jamais deux fois la même question.
    vote: Il faut l'accord de tous, sauf de la personne accusée. Sinon, la manche continue. Notre choix est d'arrêter le vote au premier non, ou à la première abstention.
    vote_of_two: Notre choix, avec deux espions, est de tolérer un non. Le deuxième arrête le vote. Une abstention vaut un non.
    time_up: À la fin du temps, chacun désigne un suspect. Si tous les autres désignent la même personne, elle est condamnée. Sinon, l'espion s'échappe.
    time_up_of_two: À la fin du temps, chacun désigne un suspect. Si tous les autres, sauf un, désignent la même personne, elle est condamnée. Sinon, les espions s'échappent.
    spies: Il y a un seul espion.
    spies_of_two: "Il y a deux espions, qui ne se connaissent pas. Si l'un arrête la manche, les deux devinent. C'est notre choix : la boîte n'en prévoit qu'un."
    spy_knows: >-
      Oui. Sur sa carte, il y a écrit espion, et rien d'autre. Personne d'autre ne sait qui l'a.
    winning: >-
      Les agents gagnent la manche s'ils désignent tous l'espion. L'espion la gagne s'il reste caché, ou s'il trouve
      le lieu. Après la dernière manche, le meilleur total l'emporte. En cas d'égalité, notre choix est de partager la
      victoire.
    bags: >-
      La boîte contient trente sachets. Dans chacun, sept cartes du même lieu, face cachée, et la carte Espion sur le
      dessus. Le donneur en choisit un au hasard, prend une carte par joueur en partant du dessus, mélange et
      distribue. Le reste n'est pas montré.
    poster: >-
      Chacun peut consulter la liste des lieux, à tout moment. Mais cela éveille les soupçons : mieux vaut la
      connaître avant. L'espion qui a arrêté la manche la consulte librement.
    dealer: >-
      La personne qui a l'air le plus louche distribue la première manche. Ensuite, c'est le dernier espion. Le
      donneur pose la première question.
    questions: >-
      Appelez quelqu'un par son prénom, et posez une seule question. Elle porte souvent sur le lieu, mais rien n'y
      oblige. On ne pose jamais deux fois la même. Qui répond interroge à son tour.
    endings: >-
      Une manche finit de trois façons. Tous les autres soutiennent une accusation. Ou l'espion l'arrête, pour deviner
      le lieu. Ou le temps s'écoule, et chacun désigne un suspect.
    arguing: >-
      Oui, aussi longtemps que vous voulez, et la personne accusée peut se défendre. Mais l'espion écoute : ne
      trahissez pas le lieu. Notre choix est d'arrêter le chrono pendant ce temps.
    innocent: >-
      Si vous condamnez un agent, la manche est finie, et l'espion marque quatre points. Si le vote échoue, la manche
      continue, mais qui a accusé ne peut plus le faire avant la suivante.
    repeats: >-
      Non, un lieu ne sert qu'une fois par partie. Pour débuter, vous pouvez en mettre moins en jeu : cela aide
      l'espion.
    strategy: >-
      Agents, trop de précision trahit le lieu, et trop de flou vous rend suspects. Espion, écoutez bien, accusez
      quelqu'un pour faire diversion, et tentez le lieu avant la fin du temps.
    players: >-
      La boîte va jusqu'à huit joueurs, à partir de douze ans. Cinq manches durent environ une heure. Notre choix : de
      trois à douze joueurs, si je distribue. Qui arrive joue à la manche suivante, et qui part garde ses points.
    secret: >-
      Gardez votre carte pour vous jusqu'à la fin de la manche. Dire le lieu, c'est l'offrir à l'espion. Si une carte
      a été vue, notre choix est de vous laisser annuler la manche.
    abstain: >-
      La règle n'en parle pas. Notre choix est de l'autoriser. Cela vaut un non dans un vote, et ne désigne personne à
      la fin du temps.

  ask:
    joining: "{player} rejoint la partie. C'est bien ça ?"
    joining_several: "{player} rejoignent la partie. C'est bien ça ?"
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
    debate: Discutez-en. Quand vous voudrez désigner vos suspects, dites « prêt ».
    first_suspect: "{voter}, qui est l'espion ?"
    suspect: "{voter}, votre suspect ?"
    no_agreement: Il n'y a pas d'unanimité. C'est définitif ?
    true_spy: Qui était l'espion ?
    true_location: "L'espion était {spy}. Quel était le lieu ?"
    void: Annuler cette manche, et redistribuer ? Oui ou non ?
    more_time: "Ajouter {time} à cette manche ?"
    round_count: "Jouer {rounds:rounds} en tout ?"
    hands: "Toutes les mains sont-elles levées, sauf celle {accused:de} ?"
    hands_of_two: "Sans compter {accused}, manque-t-il une main au plus ?"
    pointing: Si vous montrez tous la même personne, dites son nom. Sinon, dites non.
    less_time: "Retirer {time} à cette manche ?"
    no_time_left: Il ne resterait plus de temps. On passe au vote final ?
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
    vote: "Dites oui ou non à l'accusation, ou : je m'abstiens. Pour toute la table : on est tous d'accord, ou : à main levée. Ou bien : répète, reviens en arrière, annule."
    suspect: "Dites le nom de la personne que vous soupçonnez. Ou : je m'abstiens. Ou : pareil. Ou demandez un vote à main levée."
    suspects_named: "Dites oui, ou non pour tout revoter. Ou dites : {player} change son vote."
    lesson: "Dites « prêt » pour continuer. Ou bien : répète, passe, ou manche d'essai."
    interlude: "Dites « prêt » pour la prochaine donne. Ou demandez : quels sont les scores ? Ou : qui avait quel rôle ?"
    true_location: "Nommez le lieu, par exemple {location:name}. Si personne ne s'en souvient, dites : je ne sais pas."
    waiting: Il nous faut un troisième joueur.
    location: "Nommez un lieu, par exemple {location:name}. Pour les entendre tous, dites : la liste."
  guess:
    accuse: "Est-ce une accusation contre {accused} ?"
    votes_yes: "Je compte un oui pour {player} ? Je compte un oui pour {players} ?"
    votes_no: "Je compte un non pour {player} ? Je compte un non pour {players} ?"
    abstains: "Je compte une abstention pour {player} ? Je compte une abstention pour {players} ?"
    votes_for: "{player} désigne bien {suspect} ? {players} désignent bien {suspect} ?"
    all_agree: "Êtes-vous tous d'accord ? Sauf {player} ? Sauf {players} ?"
    all_name: "Désignez-vous tous {suspect} ? Sauf {player} ? Sauf {players} ?"
    nobody_agrees: Votez-vous tous non ?
    same_as: "Votez-vous pareil ? Comme {other} ?"
    change_vote: "Quelqu'un change son vote ? C'est {player} ?"
    vote_now: On passe tout de suite au vote final ?
    change_guess: "Vous voulez dire {location:name} ?"
    spy_and_location: "C'était bien {player}, et {location:name} ? C'étaient bien {players}, et {location:name} ?"
    it_was: "L'espion, c'était bien {player} ?"
    first_dealer: "C'est {player} qui distribue en premier ?"
    teach: Je vous apprends à jouer ?
    next_part: Je continue ?
    skip_lesson: On passe les explications ?
    practise: On fait une manche d'essai ?
    question_idea: Voulez-vous une idée de question ?
    about_round: Voulez-vous savoir comment a fini une manche passée ?
    roles: Voulez-vous savoir qui avait quel rôle ?
    why_points: "Voulez-vous que j'explique les points ? Ceux {player:de} ?"
    round_length: Voulez-vous savoir combien de temps dure une manche ?
    rule_spy: Voulez-vous que j'explique ce que fait l'espion ?
    rule_agents: Voulez-vous que j'explique ce que font les agents ?
    rule_lying: Voulez-vous savoir si on peut mentir ?
    reveal: L'espion veut deviner ?
    abstain: Vous abstenez-vous ?
    my_card: Je vous redonne votre carte ?
    list_locations: Je lis la liste des lieux à tout le monde ?
    void: Je redistribue ?
    add_time: J'ajoute du temps ?
    one_more_round: J'allonge la partie ?
    last_round: On s'arrête après cette manche ?
    set_score: "Je mets {player} à {points:points} ?"
    add_points: "Je donne {points:points} à {player} ?"
    remove_points: "Je retire {points:points} à {player} ?"
    which_round: Voulez-vous savoir à quelle manche on en est ?
    who_deals: Voulez-vous savoir qui commence ?
    who_has_accused: Voulez-vous savoir qui a déjà accusé ?
    who_is_accused: Voulez-vous savoir qui est accusé ?
    vote_status: Voulez-vous savoir où en est le vote ?
    about_location: "Voulez-vous savoir si ce lieu est sur la liste : {location:name} ?"
    played_locations: Voulez-vous savoir quels lieux ont été joués ?
    rule_spy_accuses: Voulez-vous savoir si l'espion peut accuser ?
    rule_accusations: Voulez-vous que j'explique les accusations ?
    rule_guess: Voulez-vous que j'explique comment l'espion devine le lieu ?
    rule_scoring: Voulez-vous que j'explique le calcul des points ?
    rule_roles: Voulez-vous que j'explique à quoi servent les rôles ?
    rule_asking: Voulez-vous que j'explique qui on peut interroger ?
    rule_vote: Voulez-vous que j'explique le vote ?
    rule_time_up: Voulez-vous que j'explique ce qui se passe à la fin du temps ?
    rule_spies: Voulez-vous savoir combien il y a d'espions ?
    rule_spy_knows: Voulez-vous que j'explique si l'espion le sait ?
    rule_winning: Voulez-vous que j'explique comment gagner ?
    rule_bags: Voulez-vous que j'explique comment préparer les sachets ?
    rule_poster: Voulez-vous que j'explique quand consulter la liste ?
    rule_dealer: Voulez-vous que j'explique qui distribue ?
    rule_questions: Voulez-vous que j'explique ce qu'on peut demander ?
    rule_endings: Voulez-vous que j'explique comment finit une manche ?
    rule_arguing: Voulez-vous que j'explique si on peut discuter pendant un vote ?
    rule_innocent: Voulez-vous que j'explique ce que coûte une erreur ?
    rule_repeats: Voulez-vous que j'explique si un lieu peut revenir ?
    rule_strategy: Voulez-vous que j'explique comment bien jouer ?
    rule_players: Voulez-vous que j'explique qui peut jouer ?
    rule_secret: Voulez-vous que j'explique si on peut montrer sa carte ?
    rule_abstain: Voulez-vous que j'explique si on peut s'abstenir ?
    we_vote_yes: "Je compte un oui pour {player} et vous ? Je compte un oui pour vous, avec {players} ?"
    we_vote_no: "Je compte un non pour {player} et vous ? Je compte un non pour vous, avec {players} ?"
    we_name: "{player} et vous désignez {suspect} ? Vous désignez {suspect}, avec {players} ?"
    retract_vote: "Quelqu'un retire son vote ? C'est {player} ?"
    dispute_vote: Ai-je compté un vote par erreur ?
    redo_vote: On refait le vote ?
    show_of_hands: On vote à main levée ?
    list_in_private: Voulez-vous la liste des lieux en privé ?
    remove_time: Je retire du temps ?
    end_after: Je change le nombre de manches qui restent ?
    whose_turn: Voulez-vous savoir à qui c'est le tour ?
    who_asked: Voulez-vous savoir qui a posé la question ?
    not_asked: Voulez-vous savoir qui n'a pas eu de question ?
  example:
    accuse: j'accuse {player}
    reveal: je suis l'espion
    void: annule la manche
    join: quelqu'un nous rejoint
    leave: "{player} s'en va"
    move_seat: "{player} s'assoit après, suivi du prénom de son voisin"
    add_time: ajoute deux minutes
  refused:
    accused_cannot_vote: "L'accusation vise {player}, qui ne vote pas."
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
    own_neighbour: Nommez un autre joueur comme voisin.
    not_neighbours: "{players} ne sont pas côte à côte."
    no_clock: Je ne peux changer le temps que pendant une manche.
    too_much_time: "J'ajoute au plus {minutes:minutes} par manche."
    too_few_locations: Il reste trop peu de lieux pour une manche de plus.
    too_little_time: Il ne reste pas autant de temps.
    vote_stands: "C'est trop tard : ce vote est acquis. Quelqu'un d'autre peut encore accuser."
    no_vote_to_redo: Il n'y a pas eu de vote dans cette manche.
    accuser_agrees: "L'accusation vient {player:de}, et vaut un oui. Pour la retirer, dites : annule."
    list_is_on_poster: Avec la boîte, je ne peux rien vous dire en privé. Regardez le poster, ou faites-moi lire la liste à tout le monde.
    list_is_on_phone: La liste est sur votre téléphone.
    nothing_private_now: Je ne peux vous le dire en privé que pendant les questions.
    box_cannot_vary_spy: Avec la boîte, je ne peux pas varier l'espion comme vous l'avez demandé.
  undone:
    change_of_vote: J'annule le changement de vote.
    vote_now: J'annule le passage au vote. La manche continue.
    lesson: Je reviens d'une étape dans les explications.
    idea: J'annule l'idée de question. Annulez encore pour l'étape d'avant.
    first_dealer: J'annule le choix du donneur.
    joining: "J'annule l'arrivée {player:de}."
    seats: J'annule le changement de place.
    waiting: J'annule le choix d'attendre.
    joining_several: "J'annule : {player} ne nous ont pas rejoints."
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
    hands: J'annule le vote à main levée.
    reopening: "J'annule : le vote reste clos."
    deal: J'annule le changement de cartes.
    less_time: "J'annule : je remets {time}."

  # For screens.
  headline: "Manche {round} sur {rounds}"
  delivery:
    cards: Avec la boîte
    earphone: Dans un écouteur
    screen: Sur l'ordinateur
    phones: Sur vos téléphones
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
    redo_vote: Rouvrir le vote
    show_of_hands: Voter à main levée
    remove_time: Retirer des minutes
    whose_turn: À qui le tour ?
    not_asked: Qui n'a pas eu de question ?
    why_points: Pourquoi ces points ?
    change_deal: Changer la façon de distribuer
    rule_spy_knows: L'espion le sait-il ?
    rule_winning: Comment gagne-t-on ?
    rule_bags: Comment préparer les sachets ?
    rule_poster: Peut-on consulter la liste ?
    rule_dealer: Comment choisit-on le donneur ?
    rule_questions: Que peut-on demander ?
    rule_endings: Comment finit une manche ?
    rule_arguing: Peut-on discuter pendant un vote ?
    rule_innocent: Et si on se trompe ?
    rule_repeats: Un lieu peut-il revenir ?
    rule_strategy: Des conseils ?
    rule_players: Qui peut jouer ?
    rule_secret: Peut-on montrer sa carte ?
    rule_abstain: Peut-on s'abstenir ?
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
