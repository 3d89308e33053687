rules:
  choose:
    - <i_will> ((joue|jouer|jouons) [à|au|en]|fait|faire|prend|prends|prendre|choisis|choisit|tente|essaie|met|commence|(part|partir) sur)
    - <i_will> (veux|veut|préfère|voudrais)|va pour|mets|mettez|disons
  starts: "[qui] (commence|démarre|va commencer|(distribue|joue) en premier)"
  somebody: je|quelqu'un|(le un|le une|un|une) de (nous|entre nous)|{a_player}|{word}

lists:
  deal:
    cards: [boîte, cartes, vraies cartes, propres cartes, cartes de la boîte, cartes du jeu, cartes physiques, cartes en papier]
    phones: [téléphone, téléphones, portables, portable, smartphones, mobiles, tels]
    screen: [écran, ordinateur, ordi, pc]
    earphone: [écouteur, écouteurs, oreillette, casque]
  setting:
    game: [jeu]
    players: [joueurs, noms, prénoms, liste des joueurs]
    deal: [cartes, distribution]
    first: [premier joueur]

intents:
  lets_play:
    everyday: ["[<want>] (jou*|(lanc*|commenc*|démarr*|fai*) une [nouvelle|petite|autre] partie)|réveille toi"]
    keywords: [partie|jeu|commenc*]
  game:
    say: ["<choose> [<the>] [partie de] {game}"]
    bare: ["[à] [<the>] {game}"]
    around: [peut être|ce soir|<its>]
  player:
    say:
      - "[c'est] {player} [qui] (commence|démarre|distribue|va commencer|peut commencer|en premier|de abord)"
      - on commence (par|avec) {player}|honneur à {player}
  "yes":
    say:
      - (on|je) (le a|le ai|a la boîte|ai la boîte)|c'est (tout le monde|nous)|les mêmes [joueurs]
      - comme la dernière fois
    alone: ["[on est] (prêt|prêts|prêtes)|on (y va|commence|joue)|c'est parti|lance la partie"]
  "no":
    say:
      - pas (besoin|la peine)|(on|je) (connaît|connais) [les règles|le jeu]
      - (on|je) (le a|le ai|a|ai) pas [la boîte]|ya une (erreur|faute)
    alone: [personne|ça ira]
  default:
    say:
      - comme (de habitude|de hab|tu veux|vous voulez|toujours)|par défaut|peu importe
      - n'importe [qui|lequel]|(ça me|ça nous) est égal|(on se|je me) en (fiche|fous|fout)
      - (à toi|à vous) de (voir|choisir)
      - (choisis|choisissez|décide|décidez) [toi même|pour nous]|(tu choisis|vous choisissez)
      - "[tire] au (hasard|sort|pif)|le (truc|nombre) habituel"
  everyone:
    say:
      - (c'est|ce sera|ça sera|ya) (tout|tout le monde|bon|complet|fini)|(personne|rien) de autre
      - "[ya] plus personne|le compte (y est|est bon)|c'était (le dernier|la dernière)"
      - (on est|nous sommes|tout le monde est) (au complet|là|<ready>)|(juste|que) nous [{a_number}]
      - (tu as|vous avez|on a) (tout le monde|fait le tour|fini)|on (commence|y va|peut commencer)
  someone_missing:
    everyday:
      - "[il] [en] manque (quelqu'un|un [joueur|nom]|une)"
      - (tu as|vous avez) oublié (quelqu'un|un (joueur|nom))|(tu|vous) me (as|avez) (oublié|oubliée)
  spell:
    everyday: ["<want> [te|vous] [le] (épel*) [mon (nom|prénom)]"]
  code_name:
    everyday: ["((donne|donnez) moi|<i_will> (prends|prendre|veux|voudrais|préfère)) un (nom de code|pseudo)"]
  start_over:
    everyday:
      - "[<want>] (recommenc* [tout|à zéro|du début|la liste]|repren* (tout|à zéro|du début|depuis le début))"
      - tout est faux|tous|[c'est] [pas] le [bon] ordre
  same_again:
    say:
      - <want> (rejou*|recommenc*|remet ça|en (refait|refaire) une)
      - "[<choose>] ((le|au) même [jeu]|la même [chose]|encore une [partie]|une autre [partie]|la revanche)"
      - <want> (continu*|enchaîn*|repart* [pour (une [autre] partie|un tour)])|une [petite] dernière
      - rebelote|c'est reparti
    alone: [encore|pareil|rejouer]
  other_game:
    say:
      - "[<choose>] (le autre [jeu]|un autre jeu|autre chose)|[<want>] chang* de jeu"
      - <want> pass* à (le autre [jeu]|autre chose)
  no_more:
    say:
      - <want> [se] arrêt* [là]|(c'est (tout|fini|assez)|ça suffit) [pour (ce soir|aujourd'hui)]
      - on a fini|bonne nuit|au revoir
      - <want> (se coucher|dormir|rentr*)|on (a assez joué|en a (assez|marre)|en reste là)|on range
      - (c'est bon|ça ira|stop) pour (ce soir|aujourd'hui)|c'est terminé
  review:
    say:
      - "[<want>] (chang*|modifi*|revoi*|ajust*|regard*) [de|les|un|des] (réglage|réglages|options|paramètres)"
      - "[avec] de autres (réglages|options)"
  deal:
    say:
      - "[les cartes] (avec|sur|dans|par|via|à|au|aux) [<the>|nos|des|de] {deal}"
      - (<i_will> (utilis*|prend|prends|prendre)|on a|je ai|nous avons) [<the>|nos|des] {deal}
      - "[<i_will>] distribu* [les cartes] (avec|sur|par|à) [<the>|nos] {deal}"
    bare: ["[<the>|nos] {deal}"]
  no_box:
    say:
      - (sans|pas de|pas avec|(on a|je ai|nous avons) (pas|oublié|perdu)) [la|les|de] (boîte|cartes)
      - (c'est toi qui|tu) distribues [les cartes]|vous distribuez [les cartes]
  spoken_cards:
    say:
      - "[avec] (les|des) cartes (lues [à voix haute]|parlées|à voix haute|en audio)"
      - <somebody> (a|ai) besoin que on (me|lui) lise (ma|sa) carte|faut (me|lui|nous) lire (ma|sa|nos) (carte|cartes)
      - <somebody> ((est|suis) (aveugle|malvoyant|malvoyante|non (voyant|voyante))|(voit|vois) (pas|mal|rien)|(peut|peux) pas lire)
      - (lis|lisez) [moi|nous] (ma|nos|les) (carte|cartes)|[on a|ya] (un joueur|une joueuse|un ami|une amie) aveugle
  no_spoken_cards:
    say:
      - personne (a besoin que on lui lise sa carte|est aveugle)|pas besoin de [nous] lire les cartes
      - tout le monde (voit [bien]|peut lire [sa carte])
  beginners:
    say:
      - "[on [y] a|je [y] ai] jamais joué|[c'est] (notre|ma|la) première (fois|partie)|on (débute|découvre [le jeu])"
      - on est (débutants|débutantes)|(on|je) (connaît|connais) pas (les règles|le jeu)
      - (apprends|apprenez) nous [à jouer|les règles|le jeu]
    then: ["((explique|expliquez) [nous]|avec) les règles"]
  knows_rules:
    say:
      - (on|je|tout le monde) (connaît|connais) [déjà|tous] (les règles|le jeu)|on [y] a déjà joué|on sait jouer
      - (sans|pas|saute|passe|pas besoin (de|des)|pas la peine de expliquer) [les] (règles|explication|explications)
  set_first:
    say: ["[c'est] {player} <starts>"]
  set_first player=:  # someone who is only being named in the same sentence
    say: ["[c'est] {word} <starts>"]
  reopen:
    say:
      - "[<want>] (chang*|modifi*|corrig*|revenir à|revenir au) [<the>|de] {setting}"
      - "[c'est] pas (le bon|la bonne|les bons) {setting}|(on se est|je me suis) tromp* de {setting}"
  undo:
    alone: [retour]
  names:
    about: [avec|et|plus|aussi|ajout*|rajout*|manque|oublié]  # beside one of these, one name is a player's
  sequence:
    around:  # between the clauses of a sentence
      - <choose>|<want> [jou*]|une [petite] partie de|cette fois [ci]|ce soir|plutôt|seulement|chacune|mode|niveau
      - <its>|à {a_number}|pareil
      - (pour|avec|à|on est|nous sommes|on sera) {a_number} (joueurs|joueuses|personnes)|(on est|nous sommes|on sera) {a_number}
      - "[<want>] (pass*|reviens|revient|retourne|chang* pour|lanc*|refai*) [à|au]"
