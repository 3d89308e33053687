rules:
  # Who acts, before the verbs under `does`: in the first clause, and in a later one.
  doer: "[et|puis|ensuite|et puis] [<this_turn>] <agent_will>"
  next_doer: "[et|puis|et puis|ensuite|pour|afin de|histoire de|avant de|où|[et] de là] [<doer>|<please>]"
  this_turn:
    - (pour|comme|en|avec) [ma|mon] (première|deuxième|seconde|troisième|dernière) action
    - "[pour|à] ce tour [ci]|pour mon (tour|déplacement|action|coup)"
    - (première|deuxième|troisième|dernière) action
  room: "[<the>] [salle|pièce|local] [de|du|des] [le|la] {room}"
  a_room: "[<the>] {a_room}"
  somewhere: <room>|{spot}
  unlisted:
    - (salle|local) [de|du|des|à] [le|la] {word}|bibliothèque|bureau|hall|garage
    - cave|sous sol|grenier|jardin|toit|archives|armurerie|coffre|chambre forte|labo|laboratoire
    - salon|infirmerie|accueil|réception|salle (à manger|de (réunion|contrôle|attente|garde))
  in: à|au|aux|dans|en|sur
  to: <in>|vers|jusque (à|au|dans|en)|pour|par|direction|du côté (de|du)|en direction (de|du)
  go:
    - vais|va|aller|file|filer|fonce|foncer|cours|court|courir|pars|part|partir|passe|passer|monte
    - monter|grimpe|grimper|descends|descend|descendre|entre|entrer|rentre|rentrer|retourne|retourner
    - reviens|revient|revenir|repars|repart|repasse|remonte|redescends|avance|avancer|bouge|bouger
    - marche|rampe|saute|trace|pénètre|débarque|déboule|arrive|continue|recule
    - (me|se) (déplac*|rends|rend|rendre|dirig*|faufil*|gliss*|précipit*|ru*|introdui*|infiltr*|téléport*|pointe|mets|place|avanc*)
    - (me|se) (aventur*|engouffr*|en vais|en va|en aller)
    - (déplac*|met*|avanc*|boug*|pos*) (mon (pion|agent|perso|{word})|<name>)|sors|sortir|finir
    - (fais|faire|vais faire) un (tour|saut|pas|détour)
  flee:
    - fuis|fuir|fuit|esquiv*|bats en retraite
    - (me|se) (enfui*|évad*|échapp*|sauv*|repli*|réfugi*|cach*|planqu*|barr*|cass*|tir*|esquiv*|retrouv*)
    - <go>
  from: (de|du|depuis|par) <a_room>|de (ici|là)|par (le|la|les) ({word}|porte|escalier)
  attack:
    - attaqu*|affront*|combat*|défi*|charg*|frapp*|tap*|assomm*|cogn*|agress*|provoqu*|(engag* le combat|tent* ma chance) (avec|contre)
    - me (fais|faire|paie|payer|(bats|battre) (avec|contre)|occup* de|jette sur|en prends à|attaqu* à|frott* à)|(saut*|tir*|fonc*) sur
  join: rejoin*|retrouv*|chercher|voir|suis|suivre|embêter|rend* visite à
  # In a correction: before a piece, and between it and its room.
  shift: "[<want>] (déplac*|met*|remet*|plac*|replac*|boug*|pos*|pass*|envoi*|corrig*|chang*)"
  take_off: "[<want>] (retir*|enlèv*|supprim*|vir*)"
  is_in: "[<he>] (est|était|se trouve|devrait être|doit être|est (arrivé|apparu|resté|restée|posé)) <in>"
  absent: est (pas|plus) [encore] [là|posé|en (jeu|place)|sur le plateau|<in> <a_room>]|est (parti|reparti)|y est (pas|plus)
  origin: "[<the>] {origin}"
  equals: (est|était|devrait être) [à|de]|c'est|à
  steps: "[de] (une|deux|trois) (salle|salles|case|cases|pièce|pièces)"
  lair: cachette|planque|base|repaire|refuge
  item:
    - "[<the>|des|deux|trois|mes] [nouvel|nouvelle|autre] (objet|objets|carte|cartes|arme|équipement|{word})"
    - une|un|deux|trois|quelque chose|rien
  use:
    - activ*|utilis*|déclench*|enclench*|allum*|actionn*|pirat*|(me|se) (sers|sert|servir) (de|du)
    - (met*) en (marche|route)|fai* (marcher|fonctionner|sauter)
  take:
    - prend*|ramass*|récupèr*|gard*|chop*|attrap*|piqu*|empoch*|embarqu*|rafl*|vol*|conserv*
    - (me|se) (empar*|saisi*) de|me appropri*
  objective:
    - (le|la|cet|cette|son|sa|mon) (objectif|carte [objectif]|butin|objet) [(du|au) garde|que il a (lâché|lâchée|laissé|laissée)]
    - ce que il (a lâché|portait|avait)
  chopper: (le|un|mon|notre) (hélicoptère|hélico|pilote)|(le|une) (extraction|évacuation)
  vip: (le|la|mon|notre) (vip|ambassadeur|otage)
  hideout: (ma|sa|la|notre) (cachette|planque|base)|mon (repaire|refuge)|le abri|lieu sûr
  token: (le|mon|un) (jeton|pion|marqueur) [[de|du] (brouillage|brouilleur)]
  film: (le|les|mon|ce) (microfilm|micro film|film|code|codes)
  data: (les|mes|la|ma|ces) (données|disquette|infos|informations|fichiers|data) [de la disquette]
  papers:
    - (les|mes|ces|le) (documents [secrets]|document|docs|papiers|secrets [de état]|secret de état|dossier|dossiers|colis)
  turn: (mon|le|ce|son) tour
  guard: (le|ce|un) garde
  guards: (les|le|tous les) (gardes|garde|gardiens|vigiles|patrouilles)
  alert: (le|la|notre) (niveau de (alerte|alarme)|jauge de alerte|alerte|alarme)
  setup:
    - (la|le|les|cette|toute la) (préparation|mise en place|installation|briefing|intro|introduction|explication|explications|tuto|tutoriel|étape|consignes)
    - tout ça
  value: "[un|valeur|numéro] {value} [[et] [un|seuil] {threshold}]"
  beaten:
    - battu|battue|eu|eue|vaincu|vaincue|tué|tuée|assommé|assommée|éclaté|éclatée|défoncé|défoncée
    - explosé|explosée|écrasé|écrasée|démoli|démolie|massacré|massacrée|neutralisé|dégommé|dégommée
    - éliminé|terrassé|fumé|battre|avoir|mis (ko|k o|au tapis|à terre)|mise (ko|k o|au tapis)
  put: "[ici|là|sur place|où (je suis|<he> est)|dans (cette|la même) (salle|pièce)]"
  # Asking for a rule: the words before its topic, and after it.
  explain:
    - "[<want>] [me|nous] (expliqu*|réexpliqu*|rappel*) [<me>] [<how_works>|<rule_of>]|<how_works>"
    - "[c'est quoi|(quelle est|quelles sont)] <rule_of>"
  how_works:
    - comment [ça] (marche|marchent|fonctionne|fonctionnent|se (passe|passent|joue|déroule))
    - ça (marche|fonctionne|se passe) comment
  rule_of: "[la|les] (règle|règles) (de|du|des|pour|sur)"
  works:
    - "[ça|ils|il|elle] (marche|marchent|fonctionne|fonctionnent|se passe) comment"
    - comment ça (marche|fonctionne|se passe)
  what_if:
    - (que se passe il|(que est ce (qui|que il)|ce qui) se passe|[il|ça] se passe quoi|on fait quoi) (si|quand|en cas de)
  how_to: comment [est ce que] [on|je] [(fait|fais|faire) pour]
  lacks:
    - (que (manque|reste|faut) il|que (me|nous) (manque|reste|faut) il) [encore] [à faire|faire] [à {player}]
    - (que est ce (que|qui)|ce (que|qui)) [il] [me|nous] (manque|reste|faut) [encore] [à faire|faire] [à {player}]
    - "[il] [me|nous] (manque|reste|faut) [encore] quoi [encore] [à faire|faire] [à {player}]"
    - de quoi {player} a [il|elle] besoin|{player} a besoin de quoi|que est ce que {player} doit faire
  goals: "[tous] (les|mes|nos) objectifs|chaque objectif|aux objectifs"
  fights: "[<the>] (combat|combats|bagarre|bagarres|blessure|blessures|évasion|objets de combat)"
  alerts: "[<the>] (alerte|alertes|(carte|cartes|niveau) [de] alerte)"
  game: le jeu|la partie|ce jeu|cette partie|la mission
  agent_will:
    - "[moi] (je|on) [vais|va|veux|dois|voudrais|souhaite|(décide|choisis) de] [y|lui] [<on_the_way>] [<try_to>]"
    - <think> je vais|[le agent] <name> [va]|mon (agent|pion|espion|perso|personnage) [va]|il est temps de
  on_the_way:
    - (sors|quitte) [de|du] <a_room> et [je]|(dépense|utilise|prends) (une|ma|deux) (action|actions) pour
    - (défausse|joue|fouille|{word}) <the> (garde|disquette|microfilm|carte|{word}) (et [je]|pour)
  try_to: aller|(tente|essaie|essayer) de|en profite pour

lists:
  spot:
    hideout: ["la (planque|base)"]
    my_hideout: ["(ma|notre) (cachette|planque|base)", "mon (repaire|refuge)", l'abri, la maison]
    their_hideout: ["(ta|sa|votre|l'autre) (cachette|planque|base)", "(ton|son) repaire"]
    guard: [ce garde, "la (salle|pièce) (du|où est le|où ya le|avec le) garde"]
    vip: ["la (salle|pièce) (du|où est le|où ya le|avec le) vip"]
    objective: ["la (salle|pièce) (de|où est|où ya|avec) l'objectif"]
    agent: [ta pièce]
    here: [cette pièce]
  room:
    radio: [salle des communications, salle des transmissions]
    helipad: [hélipad, piste d'hélicoptère, piste d'atterrissage, toit, hélistation]
    jamming: [salle du brouilleur]
    storage: [stock, entrepôt, débarras, remise]
    security_hq: [pc sécurité, poste de sécurité, qg sécurité, q g]
    ballroom: [salle de danse, salle des fêtes]
    central_lock: [verrou central, verrouillage centralisé, verrous]
    computer: [ordi, ordinateurs, ordis, salle info, salle des serveurs, informatique]
    circuit_breaker: [disjoncteurs, tableau électrique, local électrique, fusibles]
    tunnel: [souterrain]
    other: [pièce d'à côté, salle d'à côté, couloir]

adverbs:
  - discrètement|tout (doucement|discrètement)|doucement|tranquillement|tranquille|prudemment
  - silencieusement|furtivement|rapidement|immédiatement|aussitôt|lentement|tout droit
  - en (douce|vitesse|silence|courant|cachette)|sans bruit|vite fait|à pas de loup
  - sur la pointe des pieds|dare dare|illico

fillers:
  - <this_turn>|[c'est] à moi [de jouer]|c'est mon tour|tant que je y suis
  - une fois (là bas|sur place|dedans)|là bas|sur place|ici|au passage|dans la foulée|après
  - c'est parti|direct|discrètement|tranquillement|en douce|vite fait
  - (depuis|dans|de) <hideout>|rien de (autre|plus)
  - pour (un|une|deux|trois) (action|actions|point|points)
  - "[ça (fait|me fait)] (un|deux|trois) (point|points) [pour moi]|comme prévu|évidemment|bien sûr"
  - je (pense|crois)|aussi|et toc|et bim|bim
  - "[et je|pour] le (attaqu*|affront*|combat*)"
  - pour (me cacher|voir|jeter un oeil)

dismissals:
  - "pas [<to>] <room>|(au lieu (de|du)|plutôt que) [<to>] <room>"

reasons:
  - comme (un|une)|avant (que|toi|<name>)|pendant que|pour (que|éviter|échapper|te|bloquer)
  - histoire de (voir|te)|[pour] voir (si|ce que)|c'est (le|la) (plus (près|proche|sûr|sûre)|seul|seule)
  - c'est (à côté|libre|vide|plus (près|sûr))

vetoes: [je parie|(quand|dès que|une fois que|lorsque) (je|tu|on) (serai|seras|sera|aurai|auras|arrive)]

first_person:
  - "[et|puis] [<this_turn>] ([moi] je [vais|suis]|mon (pion|agent))"

# Parts of a turn that are none of the game master's business.
chores:
  - <next_doer> [en|me] (pioch*|repioch*|défauss*|tir*|prend*|ramass*|récupèr*|utilis*|jou*|équip*|échang*|jett*|pos*|chop*|cherch*) <item>
  - <next_doer> [en] (pioch*|défauss*|fouill*|me (soign*|repos*|relèv*|cach*|planqu*)|recharg*|souffl*|patient*)
  - <next_doer> (regard* (autour [de moi]|un peu)|(jett*|jeter) un (oeil|coup de oeil)|[te] attend* [<chopper>|<name>|<guard>])
  - <next_doer> (pioch*|défauss*|trouv*) [<the>] (microfilm|disquette|secrets)
  - <next_doer> (quitt* <a_room>|sor* (de|du) <a_room>|(ouvr*|enfonc*|ferm*) la porte)
  - "[ya] rien à faire|pas de action"

preambles: ["non|<wait>|vas y <name>"]

# Verbs that take a room without moving anyone there, and so are no {word}.
asides:
  - écout*|parl*|regard*|pens*|étais|était|irai|irais|ira|irait|rest*|attend*|dors|dort|habit*|aime
  - veux|voulais|cherch*|espère|réfléchi*|hésit*|ai|sais|préfère|connais|laisse|peux|dois|aille|faudra
  - déteste|travaill*|crois|vois|perdu|raté|loupé|attaqué|affronté|vu

intents:
  ready:
    say:
      - "[c'est|on a|je ai] (fait|fini|terminé)|ça y est|étape suivante|[la] suite|au suivant"
      - on passe à la suite|et (après|ensuite)
      - (tout|le plateau|le jeu) est (mélangé|installé|prêt|en place)
      - c'est (installé|mélangé|rangé|posé)
      - (les|nos) (agents|pions|cartes) sont (en place|placés|posés|sur le plateau|mélangées)
    alone: [ok|de accord|suivant|voilà|compris|très bien]
  skip:
    say:
      - "[<want>] (pass*|saut*|zapp*) (<setup>|ça)|[<want>] (saut*|zapp*)|on passe"
      - (pas besoin|pas la peine) (de expliquer|de <setup>|des explications|du briefing)
      - (épargne|épargnez) nous <setup>
      - (on|je|nous) (connaît|connais|connaissons) [<setup>|les règles|le jeu|la chanson|par coeur]
      - on sait (jouer|installer|comment (ça marche|on joue|installer|faire))|on [y] a déjà joué
      - (on a|je ai) [tout] déjà [tout] (installé|préparé|mis en place|fait <setup>)
      - (c'est|tout est|le plateau est|le jeu est) déjà (installé|prêt|en place|fait|préparé)
      - "[<want>] (pass*|va|aller) (au jeu|à la mission|à le action)"
  pick_hideout:
    say: ["[c'est] {player} [qui] (prend|choisit|veut|(se cache|commence) <in>) <room>|<room> pour {player}"]
    around: [col roulé|porté|cachette]
  move:
    does:
      - (<go>|<flee>|(travers*|long*|prend*|pass* par) (<a_room>|le escalier) [pour aller]) [<from>|<steps>|à côté|{word}] <to> <somewhere>
      - (rejoin*|gagne|regagn*|visit*|investi*|infiltr*) <room>
      - "[me|se] {word} (dans|vers|jusque (à|au|dans)) <somewhere>|<go> [là|dans la (salle|pièce)] où (est|se trouve|ya) {spot}|regagn* {spot}"
      - "[<go>] (<attack>|<join>) ({spot}|(<guard>|<vip>|<name>) [qui est] (<in>|de|du) <room>)"
    say:
      - <steps> <to> <somewhere>|(direction|retour <to>) {spot}
      - "{player} <go> <to> {spot}"
      - (direction|cap sur|allons <to>|filons <to>|retour <to>|[je suis] en route (pour|vers)|c'est parti pour|prochain arrêt|déplacement <to>|je y vais) <room>
      - <room> pour moi
    then: ["(et|puis|et puis|ensuite) (<to>) <room>"]
    everyday: ["(mets|mettez|déplace|déplacez|place|placez) moi <to> <room>"]
    about: [déplac*|aller|vais|boug*]
    guess: ["<room>|(<to>|contre) {spot}"]
  move room=other:  # the board has rooms that gm has no name for
    guess: ["<go> <to> [le|la|les] <unlisted>"]
  move spot=hideout:
    does: ["<go> (chez moi|me (cacher|planquer) chez moi)"]
    say: ["<doer> (<go>|<flee>) [<from>|{word}] ([<to>] (la|le) <lair> (de|à)|chez) {player}"]
    then: ["<next_doer> <go> (<to> (la|le) <lair> (de|à)|chez) {player}"]
    guess: ["<lair> de {player}"]
  move spot=guard:
    does: ["(me (occup*|approch*) du|me (attaqu*|frott*|en prends) au|<go> (au|au contact du)) garde"]
  move spot=agent:
    does: ["[<go>] (<attack>|<join>) {player}|<go> (<to> la (salle|pièce) (de|à)|[là|<to> la (salle|pièce)] où (est|se trouve|ya)|vers) {player}|te (rejoin*|attaqu*)"]
  activate:
    does:
      - <use> <room>
      - <use> ((la|cette) (salle|pièce)|(le|son) (effet|pouvoir) [de la (salle|pièce)])
      - (le|la) (activ*|utilis*|déclench*|enclench*|allum*|actionn*|coup*|désactiv*|étein*|sabot*)|me en (sers|servir)
    say: ["activation (de|du) (<room>|la salle)"]
    then: ["[et|puis] [je] active"]
    about: [activ*]
    guess: [activ*]
  call_helicopter:
    does:
      - "[(utilis*|me sers de|prends) la radio (pour|et [je])] (appel*|fai* (venir|atterrir|appel à)|demand*) <chopper> [(par|avec la|à la|depuis la) [salle] radio]"
      - "[(utilis*|me sers de|prends) la radio (pour|et [je])] (command*|contact*|réclam*|convoqu*) <chopper> [(par|avec la|à la|depuis la) [salle] radio]"
    say: ["appel (de|à) <chopper>"]
    about: [hélico*]
    guess: [hélico*]
  jam:
    does:
      - (pos*|plac*|met*|dépos*|install*|jou*|coll*) <token> [ici|là|dessus|en place|(sur|dans) (la salle|<a_room>)]
      - (coup*|arrêt*|désactiv*|étein*|neutralis*|stopp*|sabot*) le (brouillage|brouilleur)
      - brouill* (le signal|les (ondes|communications|signaux|transmissions))
    about: [jeton|brouill*]
    guess: [jeton]
  take_objective:
    does: ["<take> <objective> [par terre|au sol]|(le|la) (ramass*|récupèr*|chop*|empoch*|embarqu*)"]
    say: ["je (le|la) garde|<objective> est (à|pour) moi|à moi <objective>|<objective> je (le|la) <take>"]
    then: ["[et|puis] [<doer>] (le|la) prend*"]
    about: [objectif]
    guess: [objectif]
  look_at_objective:
    does:
      - (regard*|examin*|consult*|inspect*|vérifi*|retourn*|lis|lire|mat*|(jett*|jeter) un (oeil|coup de oeil) (à|sur)) <objective>
  leave_objective:
    does:
      - (laiss*|repos*|remet*|lâch*|abandonn*) <objective> [ici|là|par terre|sur place|en place|où (il|elle) est|à sa place]
      - (le|la) (repos*|laiss* (ici|là|par terre|sur place))
    say: ["je veux pas de <objective>"]
  vip_found:
    say: ["(c'est|je ai trouvé|je ai) (<vip>|(le (fichier|dossier)|la carte) [du] vip)"]
  escort:
    does:
      - (escort*|emmèn*|amèn*|ramèn*|condui*|accompagn*|raccompagn*|déplac*|guid*) <vip> [avec moi] (<to> (<room>|<hideout>)|chez moi)
      - (traîn*|embarqu*|exfiltr*|met*) <vip> [avec moi] (<to> (<room>|<hideout>)|chez moi)
      - <go> (<to> (<room>|<hideout>) avec <vip>|avec <vip> <to> (<room>|<hideout>))
      - le (escort*|emmèn*|ramèn*) <to> (<room>|<hideout>)
    say:
      - (<vip> et moi|avec <vip>) (on|je) <go> <to> (<room>|<hideout>)
      - <vip> (me suit|vient [avec moi]) <to> (<room>|<hideout>)
    about: [vip|escort*]
    guess: ["(vip|escort*) [{word}] [<to> <room>]"]
  decode:
    does:
      - "[commenc* à|me (mets|mettre) à] ((décod*|décrypt*|déchiffr*) [<film>]|(craqu*|cass*) <film>)"
      - (commenc*|lanc*|démarr*|attaqu*|entam*) le (décodage|décryptage|déchiffrage|déchiffrement) [(du|des) (microfilm|code|codes)]
      - le (décod*|décrypt*|déchiffr*)
      - me (attaqu*|met*|occup*) (au|du|aux|des) (microfilm|code|codes|décodage|décryptage)
    about: [microfilm|décod*|décrypt*]
    guess: [microfilm|décod*|décrypt*]
  send_data:
    does:
      - "[utilis* <data> (pour|et [je])] (envoi*|envoy*|transmet*|transfèr*|balanc*) <data> [au (qg|quartier général)|à la base|par télex]"
      - "[utilis* <data> (pour|et [je])] (expédi*|télécharg*|upload*|fax*) <data> [au (qg|quartier général)|à la base|par télex]"
      - (le|la|les) (envoi*|envoy*|transmet*)
    say: ["(envoi|transmission|transfert) des données|données (envoyées|transmises)"]
    about: [données|disquette]
    guess: [données|disquette]
  deliver:
    does:
      - (livr*|donn*|remet*|dépos*|fil*|refil*|charg*|pass*|confi*|met*|apport*|rend*) <papers> [(à|dans|sur) (<chopper>|le héliport)|au pilote]
      - (fai*|effectu*) (la|ma|une) livraison
      - les (livr*|donn* au pilote)
    say: [livraison des (documents|secrets)|documents livrés]
    about: [documents|secrets|livr*]
    guess: [documents|secrets]
  end_turn:
    does:
      - (termin*|fini*|pass*|saut*|clôtur*|clos|clore|arrêt*|achèv*) <turn> [là|ici]
      - passer|(me arrêt*|en rest*) (là|ici)|(pass*|laiss*|donn*|rend*) (la main|la place) [à <name>]
      - (te|vous) laiss* (jouer|la main)
    say:
      - (je ai|<name> a) (fini|terminé) [<turn>|de jouer|pour <turn>] [<name>]|terminé|fini
      - voilà c'est tout|rien [de (plus|autre)] pour moi [ce tour [ci]]|et je ai fini
      - (c'est|ce sera|ça sera) (tout|fini|terminé|bon) pour (moi|<turn>)|fini pour moi
      - je ai tout (fini|fait)|ça ira pour moi|[je] passe|je fais rien [de autre|de plus]|je (peux|ai) plus rien [à] faire
      - "[c'est la] fin (du|de|de mon) tour|[mon] tour [est] (fini|terminé)|voilà pour (moi|mon tour)"
      - (je ai plus|plus) de (action|actions)
      - "[<name>] [c'est] (à (toi|vous) [de jouer|la main]|[à] (ton|votre) tour) [<name>]"
      - "[c'est] (à <name> de jouer|au tour de <name>)|à <name>|joueur suivant"
    then: ["[et] (c'est (tout|fini|bon)|fini|terminé|vas y [<name>])"]
    everyday: [tour suivant]
    about: [tour]

  escort spot=hideout:
    does: ["(escort*|emmèn*|amèn*|ramèn*|condui*) <vip> (<to> (la|le) <lair> (de|à)|chez) {player}"]
  alert_card:
    say: ["<value> [et] [<in>|pour|avec|c'est] <room>|<room> [avec|et|c'est] <value>"]
    around:
      - c'est|(je ai|on a) [tiré|pioché|eu]|la carte (dit|indique|c'est)|ça dit|ya [écrit|marqué]
      - "[carte] alerte|carte"
  alert_card value=2:  # Whisper writes "c'est un deux" so
    bare: ["c'est en deux <room>"]
  card_room:
    bare: ["<room>"]
  fight result=win:
    say:
      - "[je|je ai|on a|c'est|<name> [a]] (gagne|gagné|remporte|remporté)|[c'est une] victoire [pour moi]"
      - je le (emporte|ai emporté)
      - c'est moi (qui (gagne|ai gagné|le emporte)|le plus fort|la plus forte)
      - je ai (eu le dessus|réussi|pas perdu)
      - je (le ai (<beaten>|{word})|ai <beaten> <guard>|le (bats|assomme|éclate|écrase)|bats <guard>|lui ai (mis une (raclée|rouste|pâtée)|réglé son compte))
      - (il|[le] garde) est (ko|k o|hs|h s|fini|cuit|mort|à terre|au tapis|battu|vaincu|éliminé|assommé)
      - (il|[le] garde) (est (neutralisé|hors (jeu|combat))|a perdu|perd|(a|fait) pas [fait] le poids|ko|éliminé|au tapis|battu)
      - ma carte est (plus forte|meilleure)
    alone: [trop facile|facile|les doigts dans le nez]
    around: [<think>|le combat|facilement|haut la main|contre <guard>|de justesse|apparemment]
  fight result=tie:
    say:
      - "[[c'est] une|c'est|ya|(ça|on) (finit|se termine) (à|par une|sur une)|on (est à|a fait|fait)] (égalité|match nul|ex aequo|ex æquo|exaequo|jeu égal)"
      - on est (ex aequo|à égalité|quittes)|(c'est un|partie) (nul|nulle)
      - on a (eu|fait) pareil|personne (gagne|a gagné|le emporte)
      - "[on a] [le|la] même (valeur|chiffre|score|force|carte|nombre)|pas de (vainqueur|gagnant)"
      - ni le un ni le autre|ni gagné ni perdu|kif kif|un partout
    alone: [nul|pareil|égal|égaux]
  fight result=lose:
    say:
      - "[je|je ai|on a|c'est|<name> [a]] (perds|perd|perdu)|[c'est une] défaite|je gagne pas"
      - je le ai pas <beaten>|je ai (pas gagné|échoué|raté|pris (cher|une (raclée|rouste|pâtée|claque)))
      - c'est (raté|loupé|foutu|mort)|c'est (lui|le garde) qui (gagne|a gagné)
      - (il|[le] garde) (me a (<beaten>|{word}|mis une (raclée|rouste|pâtée))|me bat|a gagné|gagne|le emporte|a eu le dessus|(est|était) (trop|plus) fort)
      - je me (suis (fait|faite)|fais) (<beaten>|{word})|je me suis pris (une|un)
      - je suis (battu|battue|ko|k o|mort|morte|blessé|blessée|vaincu|vaincue|au tapis)
      - sa carte est (plus forte|meilleure)
    alone: [raté|loupé|échec]
    around: ["non"]
  room:
    say:
      - (<doer> (<flee>|finis|termine|atterris|[me] ({word}|refile))|(mets|mettez) moi) [<from>] <to> <somewhere>
      - direction <room>|<i_will> (prends|prendre|choisis|dis|dire|dirais) <room>
    bare: ["[<to>] <somewhere>"]
    around: [peut être|<its>|je suis|disons|on va dire|va pour|retour|repli|ça ira]
  stay:
    say:
      - "([moi] (je|on) [vais|va|veux]|mon (agent|pion) [va]) (reste|rester) <put>|je bouge pas"
      - <doer> (reste|rester) [planqué|planquée|caché|cachée] <in> (<a_room>|<hideout>)|<doer> (reste|rester) (chez moi|<put>)
      - "{player} ([va] (reste|rester) <put>|bouge pas)"

  locate:
    everyday:
      - "{player} <is_in> <somewhere>|<shift> {player} <to> <somewhere>"
      - je (suis|me trouve) <in> <somewhere>|mon (pion|agent) <is_in> <somewhere>
  locate_vip:
    everyday: ["<vip> <is_in> <somewhere>|<shift> <vip> <to> <room>"]
    keywords: [vip + <in> <room>]
  locate_objective:
    everyday:
      - (le|un|la carte) objectif <is_in> <somewhere>|ya un objectif <in> <room>|<shift> (le|un) objectif <to> <room>
      - "[c'est] le garde (de|du|<in>) <room> [qui] (a|porte) (le|un) objectif"
  move_guard:
    say: ["<doer> (déplac*|met*) le garde [(de|du) <origin>] <to> <room>"]
    everyday:
      - <shift> (le|ce) [nouveau|dernier] garde [(de|du|qui est <in>) <origin>] <to> <room>
      - (le|ce) [nouveau|dernier] garde [(de|du) <origin>] <is_in> <room>
      - le garde est pas <in> <origin> [mais|il est] <in> <room>|le garde <is_in> <room> [et] pas <in> <origin>
    keywords: [le garde + (vers|jusque à) <room>]
  set_piece fact=token_on:
    everyday: ["<token> est (posé|là|en place|sur le plateau|<in> <a_room>)|<shift> <token> [<in> <a_room>]|le brouillage est coupé"]
  set_piece fact=token_off:
    everyday: ["<token> <absent>|<take_off> <token>|ya (pas|plus) de jeton [[de] brouillage]"]
  set_piece fact=helicopter_on:
    everyday: ["<chopper> (est (là|arrivé|posé|<in> <a_room>)|a été appelé)|(<shift>|ajout*) <chopper> [<in> <a_room>]"]
  set_piece fact=helicopter_off:
    everyday: ["<chopper> <absent>|<take_off> <chopper>|ya (pas|plus) de (hélicoptère|hélico) [<in> <a_room>]"]
  set_piece fact=objective_off:
    everyday:
      - le objectif <absent>|<take_off> le objectif|ya (pas de|aucun) objectif [en jeu|sur le plateau]
      - le garde (a|porte) (pas de objectif|rien)
  set_piece fact=objective_lying:
    everyday: ["le objectif est [posé] (par terre|au sol)|le garde porte pas le objectif"]
  set_piece fact=vip_off:
    everyday: ["<vip> (est pas [encore] (là|en jeu|sur le plateau|sorti)|a pas [encore] été trouvé)|<take_off> <vip>|ya pas de vip"]
  set_piece fact=vip_safe:
    everyday: ["<vip> (est (à le abri|en lieu sûr|sauvé|parti)|a été (escorté|sauvé))"]
  set_agent doing=playing:
    everyday: ["c'est (encore|toujours) (à {player} [de jouer]|(le|au) tour de {player})|rend* la main à {player}"]
  set_agent doing=decoding:
    everyday: ["{player} (décrypte|décode|est en train de (décrypter|décoder)|a lancé (le|un) (décryptage|décodage)) [<film>]"]
  set_agent doing=idle:
    everyday: ["{player} ((décrypte|décode) (pas|plus|rien)|est pas en train de (décrypter|décoder))"]
  set_score:
    everyday:
      - "{player} (a|[en] est à|devrait avoir) {number} [point|points]"
      - je (ai|[en] suis à|devrais avoir) {number} (point|points)|mon score <equals> {number}
      - "[<shift>] le score de {player} <equals> {number}|<shift> {player} à {number} [point|points]"
  set_count gauge=alert:
    everyday: ["[<shift>] <alert> <equals> {number}|on [en] est à {number} (de|en) alerte"]
  set_count gauge=deliveries:
    everyday: ["(ya eu|on a fait|on [en] est à) {number} (livraison|livraisons)|le nombre de livraisons <equals> {number}"]
  set_count gauge=pile:
    everyday: ["(ya|il reste) {number} (carte|cartes|objectif|objectifs) dans la pile [de objectifs]|le nombre de objectifs <equals> {number}"]
  occupied:
    say: ["ya quelqu'un (dedans|dans (cette|la) (salle|pièce))|(cette|la) (salle|pièce) est (occupée|prise|pas libre)"]
  remove_guard:
    everyday: ["[<want>] (retir*|enlèv*|supprim*|vir*) le garde (de|du|<in>) <room>|ya (pas|plus) de garde <in> <room>"]
  add_guard:
    everyday: ["[<want>] (ajout*|rajout*|met*|plac*) un garde <in> <room>|ya un [autre] garde <in> <room>"]
  pile_empty:
    say:
      - ya plus de (objectif|objectifs)
      - (la pile|le paquet|la pioche) [de|des] (objectif|objectifs) est (vide|épuisée|épuisé)

  status:
    say:
      - "[<want>] [me|nous] fai* [<me>] (le|un) [petit] (point|récap|résumé|topo) [(de|sur) la (situation|mission)]"
      - (rapport|point) de (situation|mission)|(quelle est|c'est quoi) la situation
    everyday:
      - on en est où|où (on en est|en est on|en sommes nous|ça en est)|que est ce qui se passe
      - il se passe quoi|ça donne quoi|[elle] en est où la mission|où en est la mission
      - à quoi ressemble le plateau
    keywords:
      - un petit point|le point|situation|statut|récap*|résum*|topo|bilan|plateau|état des lieux|rapport
      - état (du jeu|de la (partie|mission))
      - mission + comment|où
    around: [mission|rapide|général|générale|état|complet, actuelle, présente|avance|passe]
  where_agents:
    say:
      - où (sont|se trouvent) (les|nos) [deux] agents|[ils sont où] (les|nos) agents [ils] sont où
      - ils sont où les agents|où (est|se trouve) {player}|(<he> est où {player}|{player} [<he>] est où)
    everyday:
      - <i_am> (où|dans quelle (salle|pièce))
      - où [est ce que] (<i_am>|suis je|sommes nous|est (tout le monde|mon (agent|pion))|je me trouve|on se trouve)
      - dans quelle (salle|pièce) (<i_am>|suis je|est {player})|tout le monde est où|qui est où
      - où (est|se trouve) chacun
    keywords: [agents|position|positions, où + on est|je suis|sommes nous|tout le monde]
    around: [trouvent|plateau|carte|deux|chacun|salles|pions]
  where_guards:
    say:
      - "[<tell>] (où (sont|est|se trouvent|se trouve) <guards>|(ils sont|il est) où <guards>|<guards> [ils|il] (sont|est) où)"
      - "[<tell>] [ya|il reste|on a] combien de gardes [ya|ya il|il reste|en jeu] [sur (le plateau|les plateaux)]"
      - dans quelles (salles|pièces) (sont les|ya des) gardes
    keywords: [gardes|le garde|un garde, gardées|gardée|surveillées|patrouilles|sentinelles]
    around:
      - coin|autour|près|proches|plateau|carte|postés|position|positions|salles|salle|trouvent
      - tiennent|placés|planqués|rôdent
      - passés
      - parages
  where_objective:
    say:
      - "[<tell>] (où (est|se trouve) (le objectif|<vip>|<chopper>)|il est où (le objectif|<vip>|<chopper>)|(le objectif|<vip>|<chopper>) [il] est où)"
      - (qui|quel garde) (a|porte) le objectif
    everyday: ["est ce que <chopper> est (là|arrivé|posé)|<chopper> est il (là|arrivé|posé)"]
    keywords: [où + objectif|vip|hélico*|jeton]
    around: [trouve|caché|passé|salle]
  room_contents:
    say: ["(que est ce que ya|ya (quoi|qui)|qui (est|se trouve)) <in> <room>"]
    everyday:
      - "[est ce que] ya (quelqu'un|quelque chose|un garde) <in> <room>"
      - "[est ce que] <room> est (libre|vide)|décri* [<me>] <room>|(ya quoi|que est ce que ya) ici"
    keywords: [quoi|qui|que est ce que|quelqu'un + <in> <room>]
    around: [trouve|cache|attend|traîne]
  alert_level:
    say:
      - (quel est|c'est quoi|où en est|<tell>|à combien (est|en est)|<he> [en] est à combien) <alert>
      - <alert> [<he>] ([en] est (à combien|où|à quel niveau)|c'est (quoi|combien))
      - on [en] est à (combien (de|en|niveau|pour le)|quel niveau de) alerte
    keywords: [alerte|alarme|niveau, loin|proche|près|bientôt + (nouveau|prochain|autre) garde]
    around: [haut|élevé|monté|jauge|piste|proche, montée|grimpé|atteint|élevée|haute]
  whose_turn:
    say:
      - "[c'est] (à qui (le tour|de jouer)|le tour de qui|au tour de qui)|c'est à qui"
      - (qui|c'est qui qui) (joue|doit jouer)|à qui (c'est|est ce) [le tour|de jouer]
    everyday: ["est ce que c'est (à moi|mon tour)|(c'est|on [en] est à) (quel tour|quelle manche)"]
    keywords: [c'est (à moi|mon tour), à qui + tour|de jouer]
    around: [jouer|joue|prochain|suivant]
  how_to_score:
    say: ["comment (on|je) [fait pour|fais pour] (marque|marquer|gagne|gagner) des points"]
    everyday:
      - comment [on|je] [fait pour|fais pour] (marque|marquer|gagne|gagner) [avec <the> {objective}]
      - (à quoi (sert|servent)|ça sert à quoi|combien [de points] (vaut|valent|rapporte|rapportent)|(je fais|on fait) quoi avec) <the> {objective}
      - (c'est quoi|quels sont) (les|mes|nos) objectifs
    keywords: [objectifs]
    around: [mission|points|but|différents|gagner]
  still_needed:
    say: ["<lacks> [pour|à] <goals>"]
    everyday:
      - <lacks> [pour (marquer|gagner)]|où en sont <goals>|<goals> [ils] en sont où
      - (état|avancement) des objectifs
      - <lacks> pour [livrer|envoyer|casser|escorter|décrypter|finir] <the> {objective}
      - où en (est|sont) <the> {objective}
    about: [manque|besoin]
  options_here:
    say: ["(que puis je|que est ce que je peux) faire (ici|dans cette (salle|pièce))"]
    everyday:
      - (que (puis je|peut on)|[que est] ce que (je peux|on peut|{player} peut)|que|quoi) faire [ici|là|maintenant|dans cette (salle|pièce)]
      - (je peux faire|(on|{player}) peut faire|je fais|je ai le droit de faire) quoi
      - que [est ce que] peut faire {player}
      - (quelles sont|c'est quoi) (mes|les|nos) (options|possibilités|actions [possibles])
      - quelles actions (sont possibles|je peux faire|puis je faire)|ya (quoi|quelque chose) à faire
      - à quoi sert cette (salle|pièce)
      - (est ce que je ai|ai je) [déjà] (fait|utilisé|joué) mon action|[est ce que] il me reste (une|mon) action
    keywords: [options|possibilités, quoi|quels + choix|actions]
    around: [tour|salle|disponibles|actions]
  explain topic=fights:
    everyday:
      - <explain> <fights>|<fights> <works>
      - <how_to> (se bat|me bats|se battre|combat*|(bat|bats|battre|attaqu*) <guard>)
      - (je peux|on peut|puis je|peut on) utiliser (un|des|mes) (objet|objets)
      - <what_if> (je|on) (perds|perd|gagne|bats|bat) [(un|le) combat|[contre] <guard>]
      - <what_if> ([ya|je fais|on fait] (égalité|défaite|victoire)|(je|on) (croise|rencontre|tombe sur) <guard>)
      - <what_if> <i_am> (blessé|blessée)
    keywords: [combat|combats|blessure]
  explain topic=guards:
    everyday:
      - <explain> (<guards>|gardes)|<guards> <works>
      - (quand|comment|pourquoi) [est ce que] ((<guards>|un garde) (arriv*|apparai*|vient|viennent)|(arriv*|apparai*|vient|viennent) (<guards>|un garde))
      - <guards> [ils] (arriv*|apparai*) (quand|où)|<guards> (bougent|se déplacent)|que font <guards>
      - <what_if> [ya] (quatre|cinq|un cinquième|trop de) (garde|gardes)
      - combien de gardes (au maximum|maximum|avant de perdre)
  explain topic=alerts:
    everyday:
      - <explain> <alerts>|<alerts> <works>
      - quand [est ce que] (on|je|faut il|doit on) (tire|tirer|pioche|piocher) [une] [carte] [alerte]
      - que est ce qui fait (monter <alert>|du bruit)
  explain topic=objective_cards:
    everyday:
      - <explain> [<the>] (carte|cartes|pile) [de] (objectif|objectifs)
      - <how_to> (trouv*|obten*|obtien*|récupèr*) (un (objectif|microfilm)|une disquette|des secrets de état)
  explain topic=actions:
    everyday:
      - <explain> [<the>] (action|actions|tour|tours)|les actions <works>|combien de actions [par tour]
      - que est ce qui compte comme [une] action
      - (je peux|on peut|puis je|peut on) faire (deux|une deuxième) (action|actions)
  explain topic=meetings:
    everyday:
      - <explain> [<the>] (rencontre|rencontres|interaction|interactions)
      - <what_if> (on se (croise|rencontre)|les agents se (croisent|rencontrent)|on est dans la même (salle|pièce))
      - <what_if> je (croise|rencontre) (<name>|le autre agent)
      - (je peux|puis je) (attaquer|interroger) (<name>|le autre agent)
  explain topic=ending:
    everyday:
      - <explain> [la] (fin [de [la] (partie|mission)]|victoire)
      - (quand|comment) [est ce que] ((ça|la (partie|mission)) (se termine|finit|se arrête)|(se termine|finit) la (partie|mission))
      - (ça|la (partie|mission)) (se termine|finit|se arrête) (quand|comment)
      - "[faut] combien de points [faut il] pour gagner|<how_to> (perd|perds|perdre)"
      - "[on (joue|fait)|ya] combien de (manches|tours) [on (joue|fait)|joue on]"
  explain topic=difficulty:
    everyday:
      - <explain> [<the>] [mode] (difficulté|dynamique)
      - "(c'est quoi|ça veut dire quoi|que veut dire|que est ce que (c'est [que]|ça veut dire)) [le] [mode|niveau] (facile|normal|expert|dynamique)"
      - "[le] [mode|niveau] (facile|normal|expert|dynamique) (c'est|ça veut dire) quoi"
      - "(c'est quoi|quels sont) les niveaux [de difficulté]"
  explain topic=vip:
    everyday:
      - <explain> [le] (vip|escorte)|<vip> <works>|<how_to> (escort*|trouv*|déplac*) <vip>
      - <vip> (revient|peut revenir)
  explain topic=codes:
    everyday:
      - <explain> [le|les] (codes|microfilm|décryptage|décodage)|(<film>|le décryptage) <works>
      - <how_to> ((décrypt*|décod*) [<film>]|cass* <film>)
  explain topic=data:
    everyday:
      - <explain> [<the>] ([envoi des] données|disquette|[jeton] brouillage)
      - (<data>|le brouillage) <works>|<how_to> (envoi*|envoy*|transmet*) <data>|à quoi sert <token>
  explain topic=documents:
    everyday:
      - <explain> [<the>] ([livraison des] documents|livraison|livraisons|hélicoptère|hélico|secrets de état)
      - (<papers>|la livraison) <works>|<how_to> (livr* [<papers>]|appel* <chopper>)
      - à quoi sert <chopper>
  name_room:
    about: ["(appel*|nomm*|renomm*|baptis*) (cette|ma) (salle|pièce)"]
  "no":
    say: ["<its> pas [du tout] le vip"]

# {label} is any few words, kept as they were said.
introductions:
  hand_over:
    - "[<want>] remplac* {player} par {name}|{name} (remplace|prend la place de) {player}"
  name_room:
    - "[<want>] (appel*|nomm*|baptis*) (cette|ma|le autre) (salle|pièce) {label}"
    - (cette|ma|le autre) (salle|pièce) (se appelle|se nomme|c'est) {label}
  add_room:
    - "[<want>] (ajout*|rajout*|cré*) une [nouvelle] (salle|pièce) [appelée|nommée|qui se appelle] {label}"
    - ya une [autre] (salle|pièce) (appelée|qui se appelle) {label}
    - "[<want>] (appel*|nomm*) la (salle|pièce) du garde {label}"
    - la (salle|pièce) du garde (se appelle|c'est) {label}
