rules:
  choose:
    - <i_will> ((joue|jouer|jouons) [à|au|en]|fait|faire|prend|prends|prendre|choisis|choisit|tente|essaie|met|commence|(part|partir) sur)
    - <i_will> (veux|veut|préfère|voudrais)|va pour|mets|mettez|disons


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
