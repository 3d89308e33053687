# For the phrases that users add in their own *.tolerant.yaml files. gm's own reading needs none of it.

# [pattern, replacement], applied in order to what is heard and to the phrases.
spoken_forms:
  - ['([a-z])\1{2,}', '\1']
  - ['\b(ouais|ouai|ouaip|ouep|oué|wé|yes|yep|vi|voui)\b', oui]
  - ['\b(nan|nope|no|niet)\b', non]
  - ['\b(h?eu+h+|heu|hum+|h?m+h?|a+h+|o+h+|bah|beh|pf+|roh|ha|haha|hein)\b(?!'')', ""]
  - ['\b(okay|oki|okey)\b', ok]
  - ['\b(dac|dacc|daccord)\b', d'accord]
  - ['\b(ce n''est|cest)\b', c'est]
  - ['\b(ce n''était|c''etait)\b', c'était]
  - ['\bne\b|\bn''(?!importe)', ""]
  - ['\b(chuis|chui|shui)\b', je suis]
  - ['\b(chais|ché)\b', je sais]
  - ['\bt''(?=(as|es|[ée]tais|avais|aurais|en)\b)', "tu "]
  - ['\bs''(?=ils?\b)', "si "]
  - ['\b(j|l|d|m|t|s|qu|jusqu|parce qu|puisqu|lorsqu)''', '\1e ']
  - ['\b(il )?y[ '']?a\b', ya]
  - ['\bil (faut|faudrait)\b', '\1']
  - ['\b(stp|svp|si il (te|vous) pla[iî]t|ste pla[iî]t|steupla[iî]t?)\b', svp]
  - ['\b(\w+) t (il|elle|on)\b', '\1 \2']
  - ['\bv i p\b', vip]
  - ['\bp''?t[ '']?[êe]tre?\b', peut être]

# These may come with any phrase.
fillers: >
  ok bon ben alors allez donc et mais puis ensuite voilà eh hé hop bref enfin là maintenant écoute écoutez tiens oui
  svp super parfait cool nickel mince zut merde putain flûte aïe oups ouf youpi punaise purée hélas malheureusement
  finalement franchement honnêtement sérieusement officiellement déjà encore vite juste moi quoi attention sérieux zou
  go salut bonjour coucou wesh tabarnak holà oula ouh siouplaît vraiment bien totalement complètement entièrement
  absolument carrément clairement sincèrement formellement solennellement publiquement simplement tous toutes aussi
  plutôt assez très forcément sûrement certainement évidemment probablement effectivement parfaitement direct
  directement grave trop hyper archi fin légèrement exactement définitivement largement obligé obligatoirement
  vachement pourtant volontiers drôlement extrêmement brièvement précisément actuellement
# After the wake phrase, so may these.
small_words: >
  le la les un une des du de ce cet cette ces ça cela je me on nous tu te toi vous se y en ci mon ma mes ton ta tes
  son sa ses notre nos votre vos il elle ils elles lui leur tout toute monde est suis es sommes sont êtes était être
  été soit ai as a avons avez ont avoir ya fait faire fais peux peut pouvez pourrais pourrait veux veut voudrais
  voudrait aimerais aimerait vais va faut faudrait besoin à au aux dans sur pour par avec que peu petit petite
  beaucoup possible truc chose où sais sait oublié souviens idée voir toujours actuel moment instant jeu partie manche
  censé censée ou plus niveau côté comme cours fois soir chaque chacun entendre mémoire rapide ici passe revue autre
  savoir connaître aide perdu rappel file sors sortir point topo état autour curieux dernier dernières quoi pourquoi
  comment qui quand quel quelle quels quelles combien lequel qui

# The <rules> that a phrase may use, by its file. All may use the common ones.
rules:
  common:
    gm: (maître|maîtresse) (du|de) jeu|mj|m j|game master|meneur de jeu
    the: le|la|les|un|une|ce|cette|mon|ma|notre
    me: moi|nous
    he: il|elle
    him: lui|elle|{candidate}
    they: il|elle|{candidate}
    all: tout le monde|on|nous|chacun|toute la table
    its: c'est|c'était|ce sera|ça sera|ce serait|ça serait|ça va être|ça doit être|ça peut être que
    i_am: je suis|on est|nous sommes
    think:
      - je (pense|crois|suppose|parie|sens|dirais|dis|imagine|sais|me dis|trouve|ai (le impression|le sentiment)|crains) [bien] [que]
      - je suis (sûr|sûre|certain|certaine|persuadé|persuadée|convaincu|convaincue) que
      - (il me semble|mon instinct me dit|quelque chose me dit|mon petit doigt me dit) [que]
    intend:
      - vais|va|allons|veux|veut|voulons|voudrais|voudrait|voudrions|aimerais|aimerait|aimerions
      - souhaite|souhaiterais|souhaitons|dois|doit|vais devoir|tiens à
      - (décide|choisis|ai décidé|(suis|me vois) (obligé|obligée|contraint|contrainte)|me permets|vais me permettre|ai le regret) de
      - compte|préfère
    i_will: "[moi] (je|on|nous) [<intend>] [bien]|(laisse|laissez|permets|permettez) moi [de]"
    i_would: "<i_will>|je (ai envie de|serais (tenté|tentée) de|aurais tendance à|suis (tenté|tentée) de)"
    please:
      - "[est ce que] (tu (peux|pourrais|veux bien)|vous (pouvez|pourriez|voulez bien)|on (peut|pourrait)|je (peux|pourrais))"
      - (peux|pourrais) tu|(pouvez|pourriez) vous|(peut|pourrait) on|puis je|veuillez|merci de
      - "[c'est] possible de|ya moyen de"
    want:
      - <i_will>|<please>|faut|faudrait|il (me|nous) faut|va falloir|(faut|faudrait) que (on|tu)
      - "[est ce que] (tu|vous)"
    tell:
      - "[<want>] [me|nous] (dis|dites|dire|redis|redites|redire|donn*|redonn*|lis|lisez|lire|relis|relisez|relire|rappel*) [<me>]"
      - "[<want>] [me|nous] (répèt*|montr*|annonc*|énumèr*|avoir|réentendre|entendre|savoir|connaître|fais|faire|refais|refaire) [<me>]"
    moment:
      - "[juste] (un|une|deux|trois|cinq|dix|trente|quelques) [petit|petite|petites] (seconde|secondes|sec|minute|minutes|instant|instants|moment)"
    wait: "(attends|attend|attendez) [<moment>|un peu|voir]|(laisse|laissez|donne|donnez) <me> <moment>"
    friend:
      - mec|meuf|gros|frère|frérot|chef|patron|monsieur|madame
      - les (gars|amis|copains|filles|gens|enfants|mecs)|mesdames et messieurs|votre honneur
      - (mon|ma) (pote|vieux|vieille|ami|amie|cher|chère|chéri|chérie|grand|grande|gars|coeur|amour|belle|poule|pauvre)
    apology:
      - "[je suis] (désolé|désolée|navré|navrée)|(excuse|excusez|pardonne|pardonnez) moi"
      - "[avec] [toutes] mes excuses|sans rancune|rien de personnel|le prends pas mal"
      - je te (aime|adore) [bien]|à (regret|contrecoeur|contre coeur)|avec [tout] (le respect|regret)
      - ça me (fait mal|embête) [de le dire]|me en veux pas|déso
    wh: quoi|pourquoi|comment|qui|quand|quel|quelle|quels|quelles|combien|lequel|que est ce (que|qui)|est ce que
    says:
      - dit|dis|dites|dire|dise|dises|disait|dirait|disent|pense|pensait|croit|croyait|prétend|demande
      - demandé|voté|répondu|crié|veut
    sure: sûr|sûre|sûrs|certain|certaine|certains
    unsure:
      - "[je suis] pas [si|trop|très] <sure>|[je] [en] sais (pas|rien) [trop]|[je ai] aucune idée"
      - je hésite|(difficile|dur) à dire|va savoir|je arrive pas à (me décider|choisir)
    agreed: de accord
    convinced: convaincu|convaincue|convaincus|persuadé|persuadée
    ready: prêt|prête|prêts|prêtes|paré|parée|parés|opé
    dear:
      - (le|la|ce|cette|mon|ma|notre) [petit|petite|cher|chère|pauvre|bon vieux|ami|amie|(fourbe|coquin|coquine|traître|menteur|menteuse) de]
      - monsieur|madame|mademoiselle
    shady:
      - louche|chelou|suspect|suspecte|bizarre|étrange|coupable|vague|flou|floue|discret|discrète
      - silencieux|silencieuse|nerveux|nerveuse|évasif|évasive|pas (net|nette|clair|claire)
    innocent: innocent|innocente|clean|réglo|honnête|sincère|des nôtres|hors de cause
    doubt: "[je] ((pense|crois|ai) (pas|plus) [le impression]|doute|suis pas <convinced>) que"
    name: "{a_player}"
    game: le jeu|la partie|ce jeu|cette partie
    rules: règles|consignes|instructions
    volume: volume|son|voix|sono
    pace: vitesse|débit|rythme|cadence|allure|tempo
    speech: parl*|dis|dire|lis|lire|lecture|voix|parole|articul*|caus*
    raise: mont*|remont*|augment*|hauss*|pouss*|plus de|plus haut|à fond|boost*
    lower: baiss*|diminu*|rédui*|descend*|moins de|plus bas
    adjust: met*|règl*|chang*|cran|poil|chouïa|niveau|ton|quand|façon|essai*|essay*
    true: vrai|exact|correct|la vérité|le cas
    false: faux|inexact|incorrect|une erreur
  roster:
    joins:
      - "[(va|veut|voudrait|aimerait|vient [de]|peut)] nous (rejoint|rejoindre|a rejoints|a rejoint)"
      - "[(va|veut|voudrait|aimerait|vient [de]|peut)] ((rejoint|rejoindre) (la partie|le jeu|la table)|se (joint|joindre) à nous)"
      - "[(va|veut|voudrait|aimerait|vient [de]|peut)] ((joue|jouer) (avec nous|aussi)|(entre|entrer) dans (la partie|le jeu))"
      - (va|veut|voudrait|vient) jouer
    seat: (après|à côté de|à [la] gauche de) {after}|(avant|à [la] droite de) {before}|entre {after} et {before}
    sits:
      - "[va|vient de] se (assoit|assied|asseoir|met|mettre|installe|installer|place|déplace|est (assis|assise|mis|mise))"
      - est [maintenant] (assis|assise)|est maintenant|passe
    goes:
      - "[va|doit|veut|vient de] (se en (va|aller)|nous (quitte|quitter))"
      - "[va|doit|veut|vient de] ((quitte|quitter) (la partie|le jeu|la table|la soirée|la fête)|part|partir)"
      - "[va|doit|veut|vient de] ((rentre|rentrer) [chez (lui|elle)|se coucher]|(arrête|arrêter) [de jouer|là]|se (retire|retirer))"
      - "[va|doit|veut|vient de] se (casse|barre|sauve)|est (parti|partie|rentré|rentrée)|joue plus"
      - doit y aller|va se coucher|nous a quittés|a quitté (la partie|le jeu|la table)
      - abandonne [la partie|le jeu]
    go_together:
      - "[vont|doivent|veulent] (se en (vont|aller)|nous (quittent|quitter)|partent|partir|rentrent|rentrer|arrêtent)"
      - sont (partis|parties)|jouent plus
    join_together:
      - "[vont|veulent|viennent [de]] (nous (rejoignent|rejoindre)|rejoignent (la partie|le jeu)|(jouent|jouer) [avec nous|aussi]|arrivent|arriver)"
      - sont (arrivés|arrivées|là)
    coming:
      - rejoi*|joign*|joindre|joint|jou*|jouera|joueront|arriv*|débarqu*|ajout*|rajout*|intègr*|inscri*
      - inclu*|compt*|entr*|particip*|incrust*|accueill*|bienvenue|(en|de) plus|nouveau|nouvelle
      - nouveaux|retardataire|retour|revien*|(dans|prend) (le jeu|la partie)|(est|sont) là|avec nous
      - une (place|carte|chaise)|aussi
    going:
      - part|pars|parte|partent|partir|partira|éclips*|les voiles|fausse compagnie|nous quitter|parti
      - partis|est partie|départ|se en (va|vont|aller)|y (va|vont|aller)|quitt*|rentr*|file|filer|filent
      - filé|sort*|dormir|coucher|arrêt*|abandonn*|enlèv*|retir*|supprim*|(peut|peuvent) pas rester
      - (laisse|laissent) tomber|nous (laisser|laisse|laissent|lâche|lâchent)|on perd|sans|au revoir
      - (fini|terminé) pour|(jette|jettent) le éponge|forfait
      - (jou*|jouera|joueront|compt*|particip*|veu*) plus|(fait|font) plus partie
    from_next: "[à|pour|dès|à partir de] la (prochaine manche|manche (suivante|prochaine|de après))"
  agent-trouble:
    is_it: "[est ce que|si]"
    may:
      - <is_it> (je|on|tu) (peux|peut|(ai|a|as) le droit de)|peut on|puis je|(a on|ai je) le droit de
      - c'est (permis|autorisé) de
    spy_may: <is_it> <spy> [il|lui] (peut [il]|a [il] le droit de)|les espions (peuvent [ils]|ont [ils] le droit de)
    is_the: "[est ce que] [ya [il]|on a] (le|la|un|une)"
    listed:
      - (est|c'est) [il|elle] ((sur|dans) la liste|un lieu [possible])
      - fait [il|elle] partie (de la liste|des lieux)
    round: manche|tour
    at: à|au|aux|en|dans|sur|chez|à bord (de|du)|en (plein|pleine)
    place: "[<the>] {a_location}"
    where: le (lieu|endroit)|où (on est|nous sommes|on se trouve|vous êtes)
    locations:
      - (les|tous les) [différents] (lieux|endroits) [possibles|restants]
      - la liste (des|de tous les) (lieux|endroits) [possibles]
    clock: chrono|chronomètre|temps|minuteur|timer|compteur|compte à rebours|horloge|sablier
    in_round: (dans|pour|à|avant la fin de) (la|cette) (manche|partie)|(au|sur le) <clock>|avant la fin|à jouer
    how_long: combien de (temps|minutes|secondes)
    remains: "[il|y] [nous|me] reste|[nous] reste il|on a|avons nous|ya"
    points: "{points} (point|points) [de plus|en plus]"
    # Votes.
    voters: "{player}|{players}"
    table: tout le monde|toute la table|[tous] les autres|le reste [de la table]|nous tous
    but: (sauf|à part|excepté|hormis|mais pas|moins) <voters>
    votes: vote|votent|votons|dit|disent|disons|(a|ont) voté|(veut|va) voter|répond
    changes: change|changent|a changé|(veut|voudrait|aimerait|va) changer|modifie
    their_vote: (son|de|leur) (vote|avis|suspect)|sa (voix|réponse)
    agrees: (est|sont|sommes) (<agreed>|pour|ok|partant|partante|partants)|<votes> (oui|pour|coupable)|confirme|valide
    disagrees:
      - (est|sont|sommes) (pas (<agreed>|pour|<convinced>)|contre)|refuse|refusent|se oppose|veut pas
      - <votes> (non|contre|non coupable|innocent|innocente)
    names:
      - <votes> [pour|contre|que c'est]|(pense|pensent|croit|croient) que c'est|(est|sont) <agreed> (sur|pour|que c'est)
      - désigne|désignent|désignons|choisit|choisissent|soupçonne|soupçonnent|(part|partent|mise|penche) (sur|pour)
    guess:
      - "[<think>] ([est ce que] (on est|nous sommes|c'est)|est ce|(ce|ça|on) serait [pas]) [<at>] [<the>] {location}"
      - (<think>|ma réponse (est|c'est)|<i_will> (dis|dire|tent*|propos*|pari* sur|chois*)) [<at>] [<the>] {location}
    claim: "[vous me avez (eu|eue)|je (avoue|me rends)] (je suis <spy>|c'est moi <spy>|<spy> c'est moi)"
    which_round:
      - "[à|dans|pendant|de|pour] (la {nth} manche|[la] manche [numéro] {number})|tout à le heure|juste avant"
      - "[à|dans|pendant|de|pour] (la (dernière (manche|fois)|manche (de avant|précédente|dernière))|(le|au) tour (de avant|précédent))"
    # Key words.
    allowed: peut|peux|peuvent|puis|droit|autoris*|permis|possible|possibilité
    plus:
      - ajout*|rajout*|(de|en) plus|plus|supplémentaire*|encore|autre|autres|bonus|rab|prolong*|rallong*
      - allong*|augment*|remet*|refai*|manque
    minus: enlèv*|retir*|moins|raccourci*|rédui*|diminu*|supprim*|ôt*|écourt*|baiss*|retranch*|soustrai*
    how: comment|expliqu*|la règle|les règles
    spy: [(le|un|une|notre) (espion|espionne|taupe|traître|intrus|imposteur), la (taupe|traîtresse)]
    rule_talk:
      - <spy>|espions|agent|agents|joueur|joueurs|quelqu'un|personne|gens|<allowed>|<how>|passe|arrive
      - n'importe|pendant|avant|après|règle|marche|fonctionne|<name>|même|trompe|lieu|fois|seulement
      - doit|obligé
  danger-zone:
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
  setup:
    choose:
      - <i_will> ((joue|jouer|jouons) [à|au|en]|fait|faire|prend|prends|prendre|choisis|choisit|tente|essaie|met|commence|(part|partir) sur)
      - <i_will> (veux|veut|préfère|voudrais)|va pour|mets|mettez|disons
    starts: "[qui] (commence|démarre|va commencer|(distribue|joue) en premier)"
    somebody: je|quelqu'un|(le un|le une|un|une) de (nous|entre nous)|{a_player}|{word}
