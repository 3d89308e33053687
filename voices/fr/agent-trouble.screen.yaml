lines:
  paused: La partie est en pause.
  dealt:
    spy: Vous êtes l'espion. Écoutez bien, et devinez le lieu.
    agent: "Le lieu : {location:name}. Votre rôle : {titles:or}."
    agent_without_role: "Le lieu : {location:name}. Inventez votre rôle."
  joined:
    last_round: "Bienvenue, {player}. La dernière manche est déjà distribuée. Pour jouer : « Autres actions », puis « Une manche de plus »."
  welcome:
    last_round: "Bienvenue, {players}. La dernière manche est déjà distribuée. Pour jouer : « Autres actions », puis « Une manche de plus »."
  explained:
    talk: Une fois par manche, chacun peut accuser quelqu'un, ce qui lance un vote. L'espion peut arrêter la manche pour deviner.
  ask:
    lobby: Prêts à commencer ?
    lesson: On continue ?
    practice_offer: On essaie ?
    next_round: "Prêts pour la manche {round} ?"
    deal_cards: "{dealer} prend un sachet, tire les {count} cartes du dessus, mélange et distribue. Prêts, quand chacun connaît sa carte ?"
    deal_phones: Vos cartes sont sur vos téléphones. Prêts, quand chacun connaît la sienne ?
    take_earphone: "{player}, prenez l'écouteur. On y va ?"
    take_screen: "{player}, prenez l'écran. On y va ?"
    holding_earphone: "{player}, c'est bon ?"
    holding_screen: "{player}, c'est bon ?"
    start: Chacun a sa carte. Prêts à lancer le chrono ?
    card_owner: Qui veut revoir sa carte ?
    accuser: "Qui accuse {accused} ?"
    first_vote: "{voter}, l'espion, est-ce {accused} ?"
    vote: "{voter}, l'espion, est-ce {accused} ?"
    suspect: "{voter}, qui est l'espion ?"
    claimant: Qui est l'espion qui arrête la manche ?
    other_claimant: L'autre espion devine aussi. Qui est-ce ?
    guess: "{player}, où sommes-nous ?"
    debate: Discutez-en. Prêts à désigner vos suspects ?
    too_few_left: Il faut 3 joueurs. On termine la partie, plutôt que d'attendre quelqu'un ?
    wait_for_player: On attend un autre joueur.
    void: Annuler cette manche, et redistribuer ?
  shown:
    round: "Manche {round} sur {rounds}"
    lobby: Un espion se cachera parmi vous
    dealing: Découvrez votre carte
    talk: Posez vos questions
    paused: En pause
    vote_failed: Le vote échoue. On reprend !
    last_vote: "{accuser} a accusé {accused}. Pour : {in_favour}. Contre : {against}."
    lesson: Comment jouer
    practice: Manche d'essai
    accusation: "Accusation contre {accused}"
    vote: "{accuser} accuse {accused}"
    claim: Un espion arrête la manche !
    guess: "{player} arrête la manche pour deviner"
    time_up: Le temps est écoulé !
    suspects: Désignez vos suspects
    cards_up: Retournez vos cartes
    result: "Manche {round} : {outcome}"
    practice_result: "Manche d'essai : {outcome}"
    spy_convicted: l'espion est démasqué !
    spy_named: l'espion est démasqué !
    agent_convicted: "{accused} était un agent !"
    agent_named: "{suspect} était un agent !"
    right_guess: le lieu est trouvé !
    wrong_guess: mauvaise réponse !
    false_claim: un agent s'est dit espion !
    spy_escaped: personne n'est démasqué !
    spy_was: "L'espion, c'était {spies}. Le lieu : {location:name}."
    spies_were: "Les espions, c'étaient {spies}. Le lieu : {location:name}."
    spy: Espion
    gains: "+{points:points}"
    played: déjà joué
    looking: Votre carte
    has_card: A sa carte
    accused: En cause
    accuser: Accuse
    agrees: Oui
    against: Non
    voting: Vote en cours
    to_vote: Doit voter
    naming: À vous
    names: "{suspect}"
    names_nobody: Personne
    named_by: "{count} voix contre"
    is_spy: "L'espion, est-ce {accused} ?"
    who_is_spy: Qui est l'espion ?
    own_yes: "Votre vote : oui."
    own_no: "Votre vote : non."
    own_player: "Votre vote : {player}."
    own_abstain: Vous ne désignez personne.
    dealer: distribue
    has_accused: a accusé
    next_round: manche suivante
    watching: regarde
    wait_for_round: Cette manche est déjà distribuée. Vous jouerez à la prochaine.
    no_round_left: Cette manche est la dernière, et elle est déjà distribuée. Pour jouer, touchez « Autres actions », puis « Une manche de plus ».
    gone: a quitté le jeu
