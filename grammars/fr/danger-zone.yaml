rules:
  room: "[le|la|l'|une] {room}"
  in: "(à la|à l'|au|dans le|dans la|dans l'|dans une|sur l'|en) {room}"
  to: "(<in>|jusqu'au {room}|jusqu'à (la|l') {room}|vers (le|la|l') {room})"
  vip: le (vip|v i p)

lists:
  spot:  # a room, by what is in it
    my_hideout: [ma cachette]
    hideout: [la cachette]
    their_hideout: [ta cachette, sa cachette]
    guard: [le garde, la salle du garde]
    vip: [le vip, le v i p]
    objective: [l'objectif]
    agent: [ta salle]
    here: [cette salle]
  fact:
    token_on: ["le jeton [brouillage] est en place"]
    token_off: ["le jeton [brouillage] n'est pas en place", "retire le jeton [brouillage]"]
    helicopter_on: [l'hélicoptère est à l'héliport]
    helicopter_off: [l'hélicoptère n'est pas là, retire l'hélicoptère]
    objective_off: [il n'y a pas d'objectif en jeu, retire l'objectif]
    objective_lying: [l'objectif est par terre]
    vip_off: [<vip> n'a pas été trouvé, retire <vip>]
    vip_safe: [<vip> est à l'abri]
  doing:
    playing: [doit jouer]
    decoding: [décrypte]
    idle: [ne décrypte pas]
  gauge:
    alert: [niveau d'alerte]
    deliveries: [nombre de livraisons]
    pile: [nombre d'objectifs]
  result:
    win: [je gagne, j'ai gagné, gagné, victoire, je l'ai battu]
    tie: [égalité, c'est une égalité, il y a égalité, match nul, on est à égalité]
    lose: [je perds, j'ai perdu, perdu, défaite, le garde gagne, le garde a gagné]
  objective:
    vip: [vip, v i p]
    codes: [codes, microfilm]
    data: [données, disquette]
    documents: [documents, secrets d'état]
  topic:
    fights: [combats]
    guards: [gardes]
    alerts: [cartes alerte]
    objective_cards: [cartes objectif]
    actions: [actions]
    meetings: [rencontres]
    ending: [fin de la mission]
    difficulty: [difficulté]
    goal: [but]
    moving: [déplacements]
    rooms: [salles]
    hideout: [cachettes]
    items: [objets]
    weapons: [armes]
    evading: [évasions]
    wounds: [blessures]
    pile: [pile d'objectifs]
    escort: [escortes]
    setup: [préparation]
    vip: [vip, v i p]
    codes: [codes]
    data: [données]
    documents: [documents]

# These open a command, but also much else: in free talk they get no "Où ça ?"
common_openings: ["je vais [en]"]

intents:
  ready:
    say: [suivant, la suite, c'est fait, c'est bon, ok, oui]
  skip:
    say: ["(passe|passer|on passe|saute) [la préparation|le briefing]"]
  pick_hideout:
    say: ["{player} (prend|choisit) <room>", "{player} commence", "c'est {player} qui commence", je prends <room>]
  move:
    say:
      - (je vais|je me déplace) <to>
      - j'entre dans <room>
      - je vais {room}
      - je (vais|retourne) dans {spot}
      - je vais dans {spot} de {player}
      - (j'attaque|je rejoins) {spot}
      - j'attaque le garde <in>
    then: [vais <to>]
  activate:
    say: [j'active <room>, je l'active, "j'active (la|cette) salle"]
    everyday: [active <room>]
    then: [l'active]
  call_helicopter:
    say: ["j'appelle (l'hélicoptère|l'hélico)"]
    then: [appelle l'hélicoptère]
  jam:
    say: ["je (place|pose) le jeton [brouillage|de brouillage]", je coupe le brouillage]
    then: [place le jeton]
  take_objective:
    say: ["je (prends|garde|ramasse) l'objectif"]
    then: [prends l'objectif]
    everyday: ["je le (prends|garde)"]
  look_at_objective:
    say: [je regarde l'objectif]
    then: [regarde l'objectif]
  leave_objective:
    say: ["je (laisse|repose) l'objectif"]
    then: [laisse l'objectif]
    everyday: [je le laisse]
  vip_found:
    say: ["c'est le [fichier] (vip|v i p)", j'ai trouvé <vip>]
  escort:
    say: ["(j'escorte|j'emmène) <vip> (<to>|à ma cachette|dans ma cachette|jusqu'à ma cachette)"]
    then: [escorte <vip> <to>]
  decode:
    say:
      - je (commence|lance) le (décryptage|décodage)
      - je commence à (décrypter|décoder) [le microfilm]
      - je (décrypte|décode) le microfilm
    then: [commence le décryptage]
  send_data:
    say: ["(j'envoie|je transmets) les données"]
    then: [envoie les données]
  deliver:
    say: ["je livre les (documents|secrets d'état)"]
    then: [livre les documents]
  end_turn:
    say: ["fin (du|de|de mon) tour", "je (termine|finis) mon tour", j'ai fini mon tour, je passe mon tour]
    everyday: [tour suivant, j'ai fini, je passe]

  alert_card:
    say: ["{value} [{threshold}] <room>", "valeur {value} [seuil {threshold}] <room>"]
  card_room:
    say: ["<room>"]
  fight:
    say: ["{result}"]
  room:
    say: [<room>, <in>, "(je m'évade|je fuis|je m'enfuis) <to>", "je (suis|finis) <in>", "[dans] {spot}"]
  stay:
    say: ["je reste [ici|là]", "{player} reste"]
    everyday: [même salle, ici]

  locate:
    say: ["{player} est <in>", "{player} est dans {spot}"]
    everyday: [je suis <in>, "je suis dans {spot}"]
  locate_vip:
    say: [<vip> est <in>]
    everyday: ["<vip> est dans {spot}"]
  occupied:
    say: ["(cette|la) (salle|pièce) est occupée", "<room> est (occupé|occupée)"]
  remove_guard:
    say: ["(retire|enlève) le garde (du|de la|de l') {room}"]
    everyday: ["il (n'y|y) a pas de garde <in>"]
  add_guard:
    say: [ajoute un garde <in>]
    everyday: [il y a un garde <in>]
  move_guard:
    say: [déplace le garde <to>, "déplace le garde (du|de la|de l') {origin} <to>"]
    everyday: [le garde est <in>, "le garde est dans {spot}"]
  locate_objective:
    say: [l'objectif est <in>]
    everyday: ["l'objectif est dans {spot}"]
  set_piece:
    everyday: ["{fact}"]
  set_agent:
    everyday: ["{player} {doing}"]
  set_score:
    everyday: ["({player} a|j'ai) {number} (point|points)"]
  set_count:
    everyday: ["le {gauge} est à {number}"]
  last_card:
    everyday: ["la dernière carte était {value} [{threshold}] <room>", "la dernière carte était un {value}", la dernière carte était <room>]
  pile_empty:
    say: ["la pile [d'objectifs|des objectifs] est vide"]

  status:
    say: [statut, situation, état, "état (de la mission|du jeu|de la partie)", fais le point]
    everyday: [le point, où en est-on, décris le plateau]
  where_agents:
    say: [où sont les agents, où est tout le monde, "où est {player}"]
    everyday: [où sommes-nous, où suis-je]
  where_guards:
    say: [où sont les gardes, combien y a-t-il de gardes]
    everyday: [les gardes, combien de gardes]
  where_objective:
    say: ["où est (l'objectif|<vip>|l'hélicoptère)"]
  room_contents:
    say: ["(qu'y a-t-il|qu'est-ce qu'il y a|qui est) <in>"]
    everyday: [décris <room>, qu'y a-t-il ici]
  alert_level:
    say: ["[quel est le] niveau d'alerte", c'est pour quand le prochain garde]
  whose_turn:
    say: [à qui le tour, à qui est-ce le tour, c'est à qui le tour, c'est à qui de jouer, à qui de jouer]
  how_to_score:
    say:
      - comment (marquer|on marque) [des points] [avec (le|la|les) {objective}]
      - quels sont les objectifs
      - comment on gagne
      - que faut-il faire pour gagner
    everyday: [les objectifs]
  hand_over:
    everyday: ["quelqu'un remplace {player}"]
  still_needed:
    say: [que manque-t-il pour les objectifs]
    everyday: ["que manque-t-il [à {player}] pour (le|les) {objective}", "que manque-t-il à {player}"]
  options_here:
    say: [que puis-je faire (ici|à mon tour)]
    everyday: ["que peut faire {player}"]
  explain:
    everyday: ["explique (le|la|les) {topic}"]
