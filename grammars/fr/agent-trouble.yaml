rules:
  points: "{points} (point|points)"
  at: (à la|à l'|au|en|dans le|dans la|dans l'|dans un|dans une|sur le|sur la|sur un)
  the: (le|la|l')
  we: (on est|nous sommes|je pense qu'on est|je pense que nous sommes|on était)

lists:
  nth: {"1": [première], "2": [deuxième], "3": [troisième], "4": [quatrième], "5": [cinquième], "6": [sixième]}

intents:
  accuse:
    say:
      - "[moi] j'accuse {accused} [d'être l'espion|d'être l'espionne]"
      - je (veux|voudrais) accuser {accused}
      - "{accuser} accuse {accused}"
  reveal:
    say:
      - je suis (l'espion|l'espionne)
      - je suis l'espion c'est <the> {location}
      - c'est moi (l'espion|l'espionne)
      - je veux deviner le lieu
  player:
    say: ["(l'espion|l'espionne) (c'est|c'était|est|était) {player}", "{player} était l'espion"]
  correct_spy:
    say: ["[non] (l'espion|l'espionne) (c'est|c'était|est|était) {player}", "{player} était l'espion"]
  location:
    say:
      - "[<the>|au|à la|à l'] {location}"
      - <we> <at> {location}
      - (c'est|c'était|je pense que c'est|je dirais) <the> {location}
    lead_in: >
      je j on nous c ce ça pense crois dirais dis dire vais tente propose parie suppose choisis
      devine sais suis sûr sûre que qu est sommes était étions serait doit être se trouve
      trouvons peut sans doute sûrement probablement mon ma avis réponse lieu moi pour tous ici
      alors euh heu hum bon ben bah ok eh bien donc à au aux dans en sur bord de du d des pleine
      plein le la les l un une
  ready:
    say: ["j'ai (l'écouteur|l'oreillette|le casque|l'écran|l'ordinateur)", lance le chrono]
  my_card:
    say: ["(répète|redonne-moi|montre-moi|rappelle-moi) ma carte", "j'ai oublié ma carte"]
    everyday: [ma carte, mon rôle, quelle est ma carte]
  time_left:
    say:
      - combien de temps (reste-t-il|il reste|il nous reste|nous reste-t-il)
      - il [nous] reste combien de temps
    everyday: [temps restant, le temps, combien de temps, il reste combien]
  pause:
    say:
      - (mets|mettez) (le jeu|la partie|le chrono) en pause
      - (arrête|arrêtez) le chrono
    everyday: [pause, "(mets|mettez) [en] pause", on fait une pause]
  resume:
    say:
      - (reprends|reprenez|reprendre|reprenons|on reprend) (la partie|le jeu)
      - (relance|relancez) (le chrono|le jeu|la partie)
      - "[c'est bon] on reprend"
    everyday: [reprends, reprendre, continue, on continue]
  list_locations:
    say:
      - (donne|donnez|donne-moi|donne-nous|lis) la liste des lieux
      - (liste les lieux|quels sont les lieux)
    everyday: ["[la] liste [des lieux]", les lieux]
  list_in_private:
    everyday: ["[lis-moi|donne-moi] (la liste|les lieux) [mais] (en privé|dans l'écouteur)"]
  void:
    say: ["(annule|annuler|annulez|on annule) (la|cette) manche"]
    everyday: [recommence la manche, redistribue]
  cancel:
    everyday: [je retire mon accusation, "annule (l'accusation|le vote)"]
  set_score:
    everyday: ["{player} a <points>"]
  add_points:
    everyday: ["(donne|ajoute) <points> à {player}"]
  remove_points:
    everyday: ["(retire|enlève) <points> à {player}"]
  change_vote:
    say: ["{player} change son vote", je veux changer mon vote]
  dispute_vote:
    say:
      - (j'ai|je n'ai) pas voté
      - j'ai rien dit
      - "(c'était|ce n'était) pas {player}"
      - "{player} n'a pas voté"
  retract_vote:
    say: [je retire mon vote, "{player} retire son vote"]
  redo_vote:
    say: [on refait le vote, refais le vote]
  show_of_hands:
    say: ["[on vote] à main levée"]
  vote_now:
    everyday: [on passe au vote, on vote maintenant]
  change_guess:
    say: ["non [attends|plutôt|j'ai dit] <the> {location}"]
  spy_and_location:
    say: ["c'était {player} (à la|à l'|au|dans le) {location}"]
  it_was:
    say: ["non c'était {player}"]
  first_dealer:
    say: ["{player} distribue", "c'est {player} qui a l'air le plus louche"]
  teach:
    say: [apprends-nous à jouer]
  next_part:
    say: [la suite, d'accord]
  skip_lesson:
    say: ["passe [les explications]"]
  practise:
    say: ["[une] manche d'essai"]
  question_idea:
    everyday: ["[donne-moi] une idée de question"]
  about_round:
    everyday: ["(qui était l'espion|on était où) à la (dernière manche|manche {number}|{nth} manche)"]
  roles:
    everyday: [qui avait quel rôle]
  why_points:
    everyday: ["pourquoi {player} a <points>", "pourquoi <points>"]
  round_length:
    everyday: [combien de temps dure une manche]
  rule_spy:
    everyday: [que fait l'espion]
  rule_agents:
    everyday: [que font les agents]
  rule_lying:
    everyday: [est-ce qu'on peut mentir]
  dont_know:
    say: ["je [ne] sais pas", passe]
  wait:
    say: [on attend]
  remove_time:
    everyday: ["(enlève|retire) une minute", "(enlève|retire) {number} minutes"]
  add_time:
    everyday: ["ajoute {number} minutes", encore une minute]
  one_more_round:
    everyday: [une manche de plus, "{rounds} manches de plus"]
  last_round:
    everyday: [c'est la dernière manche]
  end_after:
    everyday: ["encore une [manche] et on arrête"]
  move_seat:
    everyday:
      - "{player} s'assoit après {after}"
      - "{player} s'assoit avant {before}"
      - "{player} s'assoit entre {after} et {before}"
  swap_seats:
    everyday: ["{player} et {other} échangent leurs places"]
  which_round:
    everyday: [on joue combien de manches, on est à quelle manche]
  who_deals:
    everyday: [qui est le donneur]
  whose_turn:
    everyday: [c'est à qui, à qui le tour]
  who_asked:
    everyday: [qui a posé la question]
  not_asked:
    everyday: ["qui n'a pas [encore] été interrogé"]
  who_has_accused:
    everyday: [qui a déjà accusé, "{player} a accusé qui"]
  who_is_accused:
    everyday: [qui est accusé]
  vote_status:
    everyday: [où en est le vote, "qui a voté (non|oui|contre)"]
  about_location:
    everyday: ["<the> {location} est sur la liste"]
  played_locations:
    everyday: [quels lieux sont déjà joués]
  rule_spy_accuses:
    everyday: ["est-ce que l'espion (peut accuser|a le droit d'accuser)"]
  rule_accusations:
    everyday: [combien de fois peut-on accuser]
  rule_guess:
    everyday: [quand l'espion peut-il deviner]
  rule_scoring:
    everyday: [comment on compte les points]
  rule_roles:
    everyday: [à quoi servent les rôles, à quoi sert mon rôle]
  rule_asking:
    everyday: [peut-on renvoyer la question]
  rule_vote:
    everyday: [comment marche le vote]
  rule_time_up:
    everyday: [que se passe-t-il à la fin du temps]
  rule_spies:
    everyday: [il y a combien d'espions]
  rule_spy_knows:
    everyday: [est-ce que l'espion sait qu'il est l'espion]
  rule_winning:
    everyday: [comment on gagne]
  rule_bags:
    everyday: [comment on prépare les sachets]
  rule_poster:
    everyday: [est-ce qu'on peut regarder la liste]
  rule_dealer:
    everyday: [comment on choisit le donneur]
  rule_questions:
    everyday: [qu'est-ce qu'on peut poser comme question]
  rule_endings:
    everyday: [comment se termine une manche]
  rule_arguing:
    everyday: [est-ce qu'on peut discuter pendant le vote]
  rule_innocent:
    everyday: [et si on se trompe]
  rule_repeats:
    everyday: [est-ce qu'un lieu peut revenir]
  rule_strategy:
    everyday: ["[tu as] des conseils"]
  rule_players:
    everyday: [on peut jouer à combien]
  rule_secret:
    everyday: [est-ce que je peux montrer ma carte]
  rule_abstain:
    everyday: [est-ce qu'on peut s'abstenir]
