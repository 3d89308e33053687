rules:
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

lists:
  location:
    airplane: [vol]
    amusement_park: [disneyland, foire, parc de loisirs]
    corporate_party: [pot d'entreprise, fête du boulot, soirée du boulot, fête de la boîte]
    crusade: [croisades]
    hospital: [hosto, urgences]
    military_base: [armée]
    nightclub: [boîte, club]
    ocean_liner: [croisière, titanic]
    polar_station: [pôle nord, pôle sud, banquise, antarctique, arctique]
    police_station: [comico, flics]
    restaurant: [restau]
    space_station: [espace, vaisseau spatial]
    supermarket: [supérette]

dismissals:
  - "[c'est|c'était|on est|sûrement] pas [<at>] [<the>] {location}"
  - (au lieu (de|du)|plutôt que) [<the>] {location}
  - (je (pense|crois) pas que (ce soit|c'est|on soit)|ça peut pas être) [<at>] [<the>] {location}

preambles:
  - "[ça] (c'est|c'était) (<shady>|{word}) [ça|comme réponse]|je passe aux aveux|non"
  - stop tout le monde|je en peux plus|je sais qui c'est|je me jette à le eau|<think>|surprise
  - y en a marre|autant (vous le dire|le dire|le avouer)|trêve de plaisanterie|fini de (rire|jouer)
  - ça suffit|c'est bon|ça y est|stop|on arrête [tout|là]
  - (arrêtez|arrête|stoppez) [tout|la manche|le jeu|la partie]|accusation|c'est moi|attendez tous
  - écoutez moi [tous]|je dois (vous|te) (avouer|dire) [que|un truc|quelque chose]|<wait>|temps mort
  - je en ai (assez|marre) [entendu]|je le savais|je ai (trouvé|compris)|je me lance
  - je tente [le coup]|je suis <sure> [de moi]|c'est décidé|je prends le risque|grillé|grillée
  - je arrête (le jeu|la partie|la manche|tout)
  - "{word}|taisez vous|silence|chut|je ai (pris ma décision|décidé|une annonce|un aveu à faire)"
  - je crains de devoir

reasons:
  - (voici|voilà) ma réponse|et (je|on)|je (vais|dois|reviens)|faut que je
  - ya (quelqu'un|le livreur|les pizzas|le téléphone)
  - ça sonne|on sonne|(tout le monde|quelqu'un|<name>) a dit que (c'était|ya|il)
  - (tout le monde|quelqu'un|vous|<name>) [a|avez] (parlé|parlait|parliez|parlez|mentionné|arrêtait pas|arrêtez pas)
  - avec (tout|tous|toutes|vos|ces)|de après (vos|les|ce)|(ça|tout) colle|c'est le seul
  - je vois (que ça|rien de autre)

vetoes:
  - <name> (dis|dites|votez|pense que|croit que|{word}) (oui|non)
  - (allez|vas y) <name> vote (oui|non|pour|contre) [<name>]
  - (oui|non|ok|<moment>|je arrive) (maman|papa|mamie|papi|papy|mémé|pépé|tata|tonton)
  - (c'est (toi|lui|elle)|tu es) <spy>
  - "[<at>] <place> [de|du|des] {word}|[<at>] <the> {word} [de|du] {a_location}"
  - <place> (c'est|c'était|est|était) ({word}|déjà|trop|pas|encore|toujours|en jeu|dans la liste|mon (lieu|endroit))
  - (je suis|c'est moi) <spy> (parce que|bien sûr|évidemment|peut être|c'est ça|alors|donc|maintenant|moi)
  - (c'est ça|bien sûr|oui oui|donc maintenant|genre) [que] (je suis|c'est moi) <spy>
  - (on est|je suis|nous sommes) en train de

# Said of a place, these show that it is no answer.
asides:
  - adore|aime|déteste|allé|allée|allés|bosse|travaille|habite|entre|on a (eu|fait)|vacances|près de
  - à côté (de|du)|souviens

intents:
  accuse:
    say:
      - (<i_will>|je peux|il est temps de) [te|vous] (accuse|accuser|accusons|dénonce|dénoncer|inculpe|incrimine) [<dear>] {accused} [de être <spy>|de espionnage|de trahison]
      - (<i_will>|je peux|il est temps de) [te|vous] (accuse|accuser|accusons|dénonce|dénoncer|inculpe|incrimine) [<dear>] {accused} [comme (espion|espionne)]
      - (<i_will>|je peux) (lanc*|demand*|réclam*|propos*|ouvr*|déclench*) [un|une|le|mon] (vote|accusation) [officiel|officielle|formelle] (contre|sur|pour|envers|à le encontre de) {accused}
      - (<i_will>|je peux) (port*|fais|faire|dépos*|utilis*|veux|veut) [un|une|le|mon] (vote|accusation) [officiel|officielle|formelle] (contre|sur|pour|envers|à le encontre de) {accused}
      - (<i_will>|je peux) (voudrais|voudrait|exig*|appelle à) [un|une|le|mon] (vote|accusation) [officiel|officielle|formelle] (contre|sur|pour|envers|à le encontre de) {accused}
      - (accusons|<i_will> (fais|faire) (une|mon) accusation|je crains de devoir accuser|je le accuse (lui|elle)) {accused}
      - <i_will> (pointe|pointer) {accused} du doigt|vote (contre|sur) {accused} svp
      - <i_will> (mets|mettre|soumets) {accused} (en accusation|au vote)
      - <i_will> (mets|mettre) en accusation {accused}
      - "[<apology>|pardon] {accused} [mais] <i_will> (te|vous|le) (accuse|accuser) [de être <spy>]"
      - "[<apology>|pardon] (on (vote|peut voter|passe au vote)|votons|je propose (que on vote|de voter)) (contre|sur) {accused}"
      - "[<apology>|pardon] (accusation [officielle] contre {accused}|c'est {accused} que je accuse)"
      - "[<apology>|pardon] je ai une accusation [à faire] [c'est|contre] {accused}"
      - "[<think>] (c'est <name> <spy>|<name> (est (<spy>|<shady>)|ment)) [et|donc] <i_will> (accuse|accuser) {accused}"
      - c'est <name> je accuse {accused}
      - "[<think>] (c'est {accused} [<spy>]|{accused} (est (<spy>|<shady>)|ment)) [et|donc] <i_will> le (accuse|accuser)"
      - "[<think>] (c'est {accused} [<spy>]|{accused} (est (<spy>|<shady>)|ment)) [et|donc] (<i_will> (veux|demande|lance) un vote|on vote)"
      - "[moi] {accuser} (accuse|je accuse|veut accuser|voudrait accuser) {accused} [de être <spy>]"
    everyday:
      - "[<want>] (accus*|arrêt*) {accused}|[<want>] [(lanc*|fai*) un] vot* (contre|sur) {accused}"
    about: [accus*|soupçon*|suspect*|vote|coupable|ment]
    keywords:
      - <think> c'est {accused}|{accused} est <spy>|je soupçonne {accused}
      - "{accused} + accus*|au vote|un vote + <i_will>|<please>|lanc*|met*"
    around: [<spy>|contre|soumet*|officiel|officielle]
  reveal:
    say:
      - <claim> [et|donc] [je sais où on est] <guess>
      - "[je (avoue|le avoue|dois avouer|abandonne|me rends) [que]] [c'est moi] (je suis <spy>|c'est moi [qui suis] <spy>|<spy> c'est moi|ici <spy>)"
      - "[vous me avez (eu|eue)] [c'est moi] (je suis <spy>|c'est moi [qui suis] <spy>|<spy> c'est moi|ici <spy>)"
      - (<i_will>|je peux) me (révèl*|dévoil*|démasqu*|dénonc*|déclar*) [comme (espion|espionne)|en tant que (espion|espionne)]
      - (<i_will>|je peux) ((révèl*|dévoil*) (mon identité|ma carte|que je suis <spy>)|(tomb*|lèv*|jett*|jeter) le masque)
      - (<i_will>|je peux) (grill*|fais sauter) ma couverture
      - "[en tant que (espion|espionne)] (<i_will>|je peux|<spy> (veut|voudrait|va)) [(tente|tenter|essaie|essayer) de] (devin*|propos*|annonc*|tent*|donn*) (le|un) (lieu|endroit)"
      - <i_will> devin* <where>
      - ((c'était moi <spy>|je étais <spy>) depuis le début|<spy> (se (révèle|dévoile|démasque)|(veut|voudrait|va|aimerait) deviner))
      - surprise c'était moi <spy>
    then:
      - "[<think>] [je] (sais|connais|ai (trouvé|deviné|compris)) [<where>]"
      - je (pense|crois) (savoir|connaître|avoir trouvé) [<where>]
      - (<i_will>|je peux|(laisse|laissez) moi|[je suis] <ready> à) (devin* [<where>]|tent* [ma chance|le coup]|arrêt* (le jeu|la manche|la partie))
      - "[<think>] (on est <at>|c'est) <place>"
    everyday: ["<i_will> (deviner|devine|tent* ma chance)|[<think>] je (sais|connais|ai trouvé) <where>"]
    about: [espion*|devin*]
  it_was:
    say: ["[non|mince|zut|oups|pardon|<wait>] c'était {player}"]
  change_guess:
    say:
      - "[non] (non|<wait>|mince|zut|oups|plutôt|pardon|en fait|finalement|je (veux dire|change)) [non|plutôt] [c'est|on est|je dis] [<at>] [<the>] {location} [plutôt]"
      - "[non] pas <place> [mais] [<the>] {location}|[<the>] {location} plutôt"
  spy_and_location:
    say:
      - "[<spy>|les espions] [<its>|était|c'étaient|étaient] <voters> [[était] <spy>] [et] [on était|nous étions|[le lieu] (<its>|était)] [<at>] [<the>] {location}"
      - "[on était|nous étions|[le lieu] (<its>|était)] [<at>] [<the>] {location} [et|avec] [<spy>|les espions] [<its>|était|c'étaient] <voters> [[était] <spy>]"
  correct_spy:
    everyday: ["[non] le (vrai|véritable) espion (<its>|est|était) {player}"]
  location:
    say:
      - (on|nous|vous) (est|sommes|êtes|était|étions|étiez|se trouve|se trouvait|nous trouvons|doit être) <at> [<the>] {location}
      - (on|nous|vous) (serait [pas]|est pas par hasard) <at> [<the>] {location}
      - "[le lieu|le endroit|ma réponse] (<its>|(ce|ça) serait pas) [<at>] [<the>] {location}"
      - (le lieu|le endroit|ma réponse [finale]) (est|était) [<the>] {location}
      - "[<at>] [<the>] {location}"
      - <i_would> (dis|dire|dirais|tente|tenter|propose|proposer|choisis|choisir|devine|deviner|valide) [<at>] [<the>] {location}
      - <i_would> (essaie|essayer|prends|(pars|partir|mise|miser|parie|parier) sur) [<at>] [<the>] {location}
      - <i_would> ((opte|opter|penche|pencher|vote|voter) pour|{word}|tente (un truc|ma chance)) [<at>] [<the>] {location}
      - (est ce que (on est|on serait [pas]|c'est|nous sommes|ce serait [pas])|est ce) [par hasard] [<at>] [<the>] {location}
      - (serait ce|sommes nous|va pour|essayons|tentons|partons sur|pourquoi pas) [par hasard] [<at>] [<the>] {location}
    bare: ["[<at>] [<the>] [fichu|fichue|foutu|foutue] {location}"]
    around:
      - peut être|[c'est mon] dernier mot|réponse (finale|définitive)|non|n'est ce pas|est ce pas
      - c'est ça|pas vrai|par hasard|au (pif|hasard|feeling)|disons|on va dire|je espère
      - "[je] sais pas [trop]|aucune idée|[je suis] pas <sure>|ça (ressemble à|sent)|on dirait"
      - une (sorte|espèce) de|un truc (comme|du genre)|ou (un truc|quelque chose) comme ça|facile
      - "[c'est] soit <place> soit <place>|je hésite entre <place> et <place>|depuis le début"
      - (la|ma) carte (dit|disait)|sur (la|ma) carte|(ya|c'est|c'était) (écrit|marqué)
      - ça (pourrait|peut) être|je ai trouvé|je me lance|je tente [le coup|ma chance]|ça y est
      - je croise les doigts
  ready:
    say:
      - (<all>|je) (a|ai|avons|ont) (vu|lu|regardé|eu|reçu|mémorisé) (sa|ma|nos|notre|leur|leurs|les|son|mon) (carte|cartes|rôle|rôles)
      - (<all>|je) (a|ai|avons|connaît|connais) (sa|ma|nos|notre|son|mon|une) (carte|cartes|rôle)
      - <all> sait (qui il est|où on est)|fini de (discuter|parler|se disputer|débattre)
      - <all> (a|avons) (vu|regardé) [la sienne]
      - "[les] cartes [sont] distribuées|(c'est|tout est|je ai|on a) distribué"
      - "[on passe à la|la] (manche suivante|prochaine manche)"
      - (distribue|distribuez) [les cartes]|(tu peux|vous pouvez) distribuer
      - je ai [mis|pris] (le (écouteur|oreillette|casque|écran|ordinateur|ordi)|les écouteurs)
      - personne regarde|montre moi [ma carte]
      - on a (décidé|choisi|assez (parlé|discuté)|fini [de (parler|discuter|débattre)]|fait notre choix)
      - on se est (décidés|mis de accord)
  my_card:
    say:
      - (<tell>|[<want>] (revoir|voir|remontr* [moi])) (ma carte|mon rôle)
      - je (ai oublié|me (souviens|rappelle) (plus|pas) [de]) (ma carte|mon rôle)
    everyday: ["(c'est|c'était) quoi (ma carte|mon rôle)|quel est mon rôle|je suis qui|qui suis je"]
    keywords: [ma carte|mon rôle, "je + censé être|censée être|personnage|métier + {question}"]
    around: [secret|secrète|fois|coup de oeil|jeter|laisse|trou|mémoire]
  time_left:
    say:
      - "[<tell>|tu sais] (<how_long> [est ce que|que] <remains>|<remains> <how_long>|encore <how_long>) [<in_round>]"
      - "[<tell>|tu sais] (combien [il] [nous] reste de temps|<how_long> (encore|restant|restantes)) [<in_round>]"
      - (il reste|ya) (combien|quoi) (au|du|sur le|dans le|niveau|côté|au niveau du|question|pour le|avec le|le) <clock>
      - (on en est (où|à combien)|ça donne quoi) (au|du|sur le|dans le|niveau|côté|au niveau du|question|pour le|avec le|le) <clock>
      - c'est quoi (au|du|sur le|dans le|niveau|côté|au niveau du|question|pour le|avec le|le) <clock>
      - où en est le <clock>|<tell> le temps (restant|que il [nous] reste)
      - (quel est|c'est quoi) le temps restant|il nous reste combien [<in_round>]
    everyday:
      - <how_long>|<remains> (combien|du temps|longtemps|beaucoup [de temps]|le temps)|temps restant
      - encore (longtemps|combien)|c'est (bientôt|presque) (fini|la fin|terminé)
      - ça (finit|se termine) quand|(que dit|il dit quoi) le <clock>
    keywords:
      - fin|fini*|termin* + <clock>|manche + bientôt|quand|proche|presque
      - combien + <clock>|minutes|secondes
      - reste + combien|beaucoup + [manche]
      - le <clock>|du temps|de temps|chrono|chronomètre|minuteur|timer
      - minutes|secondes + reste*|{question}|ou pas
      - minutes|secondes + restant|restantes
    around:
      - reste*|restant|restante|restantes|fin|avant|devant|jouer|parler|discuter|longtemps|secondes|vote
      - environ|écoulé
      - sonnerie|gong|bip|court|quelques|assez|large|passé|décompte
      - point
      - plein|manqu*|juste|serré|suffisamment
      - dure|durer
  pause:
    say:
      - "[<want>] (met|mets|mettez|mettre|mettons) (<game>|le <clock>|la manche) (en|sur) pause"
      - "[<want>] (met|mets|mettez|mettre|mettons) (en|sur) pause (<game>|le <clock>|la manche)"
      - "[<want>] (arrêt*|stopp*|bloqu*|coup*|gèl*|fig*|suspend*) le (chrono|chronomètre|minuteur|timer|compteur|compte à rebours)"
      - "[<want>] suspend* (<game>|la manche)"
      - <please> (mettre [en|sur] pause|faire pause) [<moment>]|pause svp
      - (mets|mettez|on met) [en|sur] pause [<moment>]
    everyday:
      - "[<want>] ((fai*|prend*|besoin de) [une] [petite|courte] pause|(fai*|prend*) un [petit] break)"
      - "[<want>] ([se] arrêt* [tout|toi|vous] <moment>|(arrêt*|stopp*|bloqu*|fig*) le temps)"
      - temps mort|pouce|(attends|attendez|(laisse|laissez|donne|donnez) <me>) <moment>|(je reviens|on revient)
    alone: [<moment>]
    keywords:
      - "[en] pause|break|<wait>|patient*"
      - fig*|gèl*|suspend*|en attente|temps mort|souffler
      - arrêt*|stop*|bloqu*|coup* + <clock>|<moment>|un peu
      - (aller|vais|va|passe) aux toilettes|faire pipi
      - interromp*|souffl*|entracte|mi temps
      - arrêt*|stop*|bloqu* + décompte|(le jeu|la partie|tout) (<moment>|pour le (instant|moment))
      - <moment> + laiss*|donn*|attend*|besoin|accord*
      - absent* + [<moment>]
      - personne bouge|bougez plus|on bouge plus
      - prend* + <moment> + [se]
    around:
      - <moment>|<clock>|courte|rapide|met*|prend*|café|pipi|clope|toilettes|boire|appui*
      - pendant|répond*|téléphone|porte|chips|cherch*|verre|manger|fumer|enfants|bébé|chien|chat|sortir
      - dois|ouvrir|reviens|<name>
      - le temps que|serv*|minute
  resume:
    say:
      - "[on est (revenus|revenues|de retour|là)] [<want>] (repren*|relanc*|continu*|redémarr*) (<game>|la manche)"
      - "[on est (revenus|revenues|de retour|là)] [<want>] (relanc*|redémarr*|remet*|repren*|réactiv*) le <clock> [en (route|marche)]"
      - "[on est (revenus|revenues|de retour|là)] [<want>] (enlèv*|retir*|arrêt*) la pause"
      - c'est bon on (reprend|continue|y retourne|peut (reprendre|continuer))
      - on (peut reprendre|reprend)|reprenons|fin de [la] pause|[la] pause [est] (finie|terminée)
    everyday:
      - "[<want>] (repren*|continu*|relanc*|redémarr*|repart*|y (retourne|retourner|va|aller)|(se y|te y) (remet|remettre)|(lanc*|démarr*) le <clock>|rejou*)"
      - (<i_am>|tout le monde est) (revenu|revenue|revenus|revenues|de retour|là|<ready>)|c'est reparti
      - nous revoilà|retour (au jeu|à la partie)|(allons|vas) y|remets en (route|marche)
    alone: [go|c'est (bon|parti)|<ready>|joue|lance|en route]
    keywords:
      - reprise
      - débloqu*|dégèl*|repren*|relanc*|continu*
      - pause + fini*|termin*|enlèv*|fin
      - repart*|se y (remet|remettre)|reprise
      - tout le monde|on + revenu|revenus|de retour|rassis|installés
      - sor*|retir*|quitt*|lève|lever + pause
      - rallum*|réactiv*|redémarr*|remet*|réenclench* + <clock>
    around:
      - <clock>|<ready>|revenus|retour|jouer|arrêtés|étions|pause|bon|route|marche|tourner
      - jeu|partie|manche|temps|suite|où|arrêté|places
  list_locations:
    say:
      - (<tell>|c'est quoi|c'était quoi|quels sont|quelle est|[<want>] [me|nous] (list*|cit*)) <locations>
      - <locations> c'est quoi|ya quoi comme (lieux|lieu|endroits)
      - que est ce que ya comme (lieux|lieu|endroits)
    everyday:
      - (<tell>|c'est quoi|ya quoi (sur|dans)) [toute] la liste|où (on peut|on pourrait|peut on) être
      - on (peut|pourrait) être où|quels (lieux|endroits)
      - (c'est quoi|quels sont|quelles sont) les (choix|possibilités)|[<want>] (la liste|<locations>)
    keywords: [liste|lieux|endroits, où + (peut|pourrait) + être, chaque|tous les + lieu|endroit]
    around:
      - possibles|différents|complète|entière|disponibles|choix|noms|haute|voix|mémoire|rafraîchi*|fois
      - lentement|exist*|deviner
  void:
    say: ["[<want>] (annul*|invalid*) (la|cette) manche"]
    everyday:
      - "[<want>] ((recommenc*|refai*|rejou*|abandonn*|relanc*) (la|cette) (manche|donne)|redistribu* [les cartes])"
      - "[<want>] ((rebat*|remélang*) les cartes|recommenc* [à zéro])"
      - (cette|la) manche (est (fichue|foutue|nulle|ratée|faussée|gâchée)|compte pas)
      - (fausse|nouvelle) donne|maldonne|[faut] de nouvelles cartes|on la (refait|rejoue|recommence)
      - "[<want>] repren* (la|cette) manche (à zéro|du début|depuis le début)"
    about: [carte|cartes|distribu*|trich*]
    keywords:
      - jett*|jeter|annul*|recommenc*|refai*|rejou*|abandonn*|oubli*|saut* + manche|donne
      - redistribu*
      - manche + fichue|foutue|ratée|gâchée|faussée|compte pas
      - manche|celle (ci|là) + pas compter|compte pas|pas valable|invalide|truquée|grillée
      - nouvelle|nouvelles + donne|cartes
      - effac*|supprim*|vir*|zapp*|ignor*|invalid* + (cette|la) manche
    around:
      - zéro|début|nouvelle|nouvelles|carte|vu|cours|reprend*|repart*
      - quelqu'un|trich*|erreur|montré|plantés|<name>|devrait|doit
  cancel:
    everyday:
      - "[<i_will>] (retir*|annul*|abandonn*) (mon|le|cette) (accusation|vote)|je me rétracte|pas de accusation"
      - personne (accuse|a accusé|a rien dit)
      - je (ai accusé|accuse) personne
  set_score:
    everyday:
      - "{player} (a|devrait avoir|doit avoir|est à|devrait être à) <points>"
      - "[<want>] (met*|remet*) {player} à {points} [point|points]"
  add_points:
    everyday:
      - "[<want>] (donn*|ajout*|rajout*|met*|accord*) <points> (à|pour) {player}|{player} (gagne|prend) <points>"
    keywords: ["{player} + <points> + donn*|ajout*|rajout*|accord*|mérite|bonus|gagn*"]
  remove_points:
    everyday:
      - "[<want>] (retir*|enlèv*|ôt*|supprim*) <points> à {player}|{player} perd <points>"
      - <points> (de|en) moins (à|pour) {player}
    keywords: ["{player} + <points> + retir*|enlèv*|pénalité|perd|moins|supprim*"]
  abstain:
    say:
      - <i_would> (me|se|nous) (abstiens|abstient|abstenir|abstenons)|abstention
      - <i_would> (vote|voter) blanc|vote blanc
      - je (préfère pas voter|vote pas|me prononce pas|désigne personne)
      - ni oui ni non|<i_would> (reste|rester) neutre|je prends pas parti
      - je (ai pas de suspect|soupçonne personne|vois personne)
    alone:
      - blanc|[je] passe [mon tour]|sans (avis|opinion)|pas de (avis|suspect)|personne
      - neutre|ni le un ni le autre|je ai pas de avis|personne en particulier
  all_agree:
    say:
      - "[oui] (<table> <agrees>|[on est|nous sommes] (tous|toutes) (<agreed>|pour|ok|partants)) [avec <name>] [<but>]"
      - "[oui] (on (vote|dit) (tous|toutes) (oui|pour|coupable)|[c'est] oui pour (<table>|tous)|on <agrees> <but>) [<but>]"
      - "[oui] (<table>|tous) <but> [<agrees>]|[oui] ([à le] unanimité|c'est unanime) [<but>]|pareil pour <table>"
    alone: [tout le monde|tous|nous tous]
  nobody_agrees:
    say:
      - "[non] (<table> (est contre|<votes> (non|contre))|personne [de autre] <agrees>|[c'est] non pour <table>)"
      - "[non] (on (vote|dit) (tous|toutes) (non|contre)|[on est] (tous|toutes) contre)"
  votes_yes:
    say:
      - <voters> [<he>] (<agrees>|<changes> [<their_vote>] (pour|en) [un] oui|c'est oui) [aussi]
      - "[c'est] [un] oui (pour|de) <voters>|pour <voters> [c'est] oui"
  votes_no:
    say:
      - "[non] <voters> [<he>|lui] (<disagrees>|[c'est] non|<changes> [<their_vote>] (pour|en) [un] non) [aussi]"
      - "[c'est] [un] non (pour|de) <voters>|pour <voters> [c'est] non"
      - on est pas (tous|toutes) <agreed>|tout le monde est pas <agreed>|(ya|c'est) pas le unanimité
      - (<name>|{a_players}|<table>|on) <agrees> [et|mais] <voters> (<disagrees>|non)
  abstains:
    say: ["<voters> (se (abstient|abstiennent)|<votes> (blanc|pas)|passe [son tour]|désigne personne|sait pas)"]
  votes_for:
    say:
      - "[non] <voters> [<he>] (<names>|<changes> [<their_vote>] (pour|en|et <names>|<he> <names>)|passe (à|sur)) {suspect} [aussi|plutôt]"
      - "[non] (change le vote de {player} (pour|en)|pour <voters> c'est) {suspect}"
  all_name:
    say:
      - (<table> <names>|<table> accuse|on (dit|vote|désigne|accuse|soupçonne) (tous|toutes) [pour|contre|que c'est]) {suspect} [<but>]
      - on (pense (tous|toutes) (que c'est|à)|est (tous|toutes) <agreed> [sur|pour|[que] c'est]) {suspect} [<but>]
      - (<table>|tous) <but> <names> {suspect}|tous (pour|contre|sur) {suspect}
      - "[c'est] {suspect} (pour <table>|à le unanimité)|[à le] unanimité [c'est|pour|contre] {suspect}"
  same_as:
    say:
      - "[{player} [<votes>|fait]|je (vote|dis|fais)] ([pareil] comme|pareil que|[la] même chose que|idem que|même (vote|avis) que) {other}"
      - ((je suis|{player} est) (<agreed> avec|de le avis de)|{player} suit) {other}
  change_vote:
    say:
      - "[non] {player} <changes> <their_vote>|[non] [<want>] chang* le vote de {player}"
      - "[non] (<i_will>|je peux) (change|changer|modifier) (mon|de) vote"
  vote_now:
    everyday:
      - "[<want>] (vot* [maintenant|tout de suite]|pass* (au vote [final]|aux votes)|pass* à la désignation)"
      - "[<want>] (arrêt* (les questions|la discussion)|désign* nos suspects|(fini*|termin*) la manche (maintenant|plus tôt))"
      - on est <ready> (à voter|pour le vote)|on a plus de questions|[le] vote final
    keywords: [vote|voter|votons + maintenant|tout de suite|final|direct|directement|plus tôt + <want>|pass*]
    around: [assez|entendu|parlé|questions|attendre|chrono|temps|manche|fin]
  first_dealer:
    say:
      - "[c'est] {player} [qui] (a le air|est|fait|semble) [le|la] [plus] <shady>|(le|la) plus <shady> (c'est|est) {player}"
      - "[c'est] {player} [qui] (distribue|donne|commence|va (distribuer|commencer)) [en premier]"
      - (le donneur|la donneuse) (<its>|est|sera) {player}|c'est à {player} de (distribuer|donner|commencer)
    alone: ["[<its>] {player}"]
  teach:
    say: ["[<want>] [nous] appren* [<me>] (à jouer|le jeu)|(on a|je ai) jamais joué|c'est (ma|notre) première (fois|partie)"]
  next_part:
    say: ["[la] suite|suivant|[c'est|on a|je ai] compris|<agreed>|c'est clair"]
    alone: [ok|très bien|entendu|ensuite]
  skip_lesson:
    say:
      - "[<want>] (passe|passer|passons|saute|sauter) [ça|les (explications|règles)]|pas de (essai|manche de essai)"
      - on connaît [le jeu|les règles]|[on joue] (pour de (vrai|bon)|la vraie partie)
  practise:
    say:
      - "[<want>] [fai*|jou*|commenc* par] [une|la|un] [petite] (manche|partie|tour) (de (essai|entraînement|chauffe)|pour (rien|du beurre|essayer)|test|à blanc)"
      - on (essaie|se entraîne)|essayons|un essai
  question_idea:
    everyday:
      - "[<tell>|<want>|tu as|tu aurais [pas]] [une [autre]|des] (idée|idées|exemple|suggestion) de (question|questions)"
      - "[<want>] (propos*|suggèr*|souffl*|donn*|trouv*) [<me>] une [autre] question|une autre [idée]"
      - je (sais (pas|plus) quoi (demander|poser)|sèche|ai (pas|plus) de (idée|idées))|que est ce que je (peux|pourrais) demander
    keywords: [idée|idées|sugg*|inspiration|exemple + question|questions|demander]
    around: [panne|bonne|nouvelle|autre|aide|poser|donn*]
  about_round:
    everyday:
      - ((qui (était|c'était)|c'était qui) <spy>|qui étaient les espions|on était où|où (on était|était on|étions nous)) <which_round>
      - ((c'était quoi|quel était) le lieu|que est ce qui se est passé|qui a gagné) <which_round>
      - (qui était|c'était qui) le dernier espion|(c'était quoi|quel était) le (dernier lieu|lieu de avant)
    keywords:
      - manche [numéro] {number} + qui|où|quoi|quel|rappel* + espion|espions|espionne|lieu|était|c'était|étions
      - dernière manche|manche (de avant|précédente) + qui|où|quoi|quel|rappel* + espion|espions|espionne|lieu|était|c'était
    around: [avant|souviens|oublié]
  roles:
    everyday:
      - (qui (avait quel rôle|était (qui|quoi)|jouait quoi)|(c'était quoi|quels étaient|<tell>) (les|nos) rôles) [<which_round>]
      - ((c'était quoi|quel était) le rôle de {player}|{player} (était quoi|avait quel rôle)) [<which_round>]
    keywords: ["rôle|rôles + avait|avaient|était|étaient|c'était|jouait + qui|quel|quels|quoi + [{player}] + [manche {number}]"]
    around: [dernière|manche|chacun]
  why_points:
    everyday:
      - (pourquoi|comment ça se fait que|comment) [est ce que] {player} [<he>] a [<he>] [eu|marqué|que] ({a_points}|autant de|ses|pas de) (point|points)
      - de où viennent les points de {player}|(expliqu*|détaill*) [<me>] (le score|les points) de {player}
    keywords: ["pourquoi|expliqu*|détail* + {player} + point|points|score|en tête|devant + [{a_points}]"]
    around: [seulement|autant|gagné|marqué]
  round_length:
    everyday: ["[ça] dure combien [de temps] une manche|une manche [ça] (dure|fait|c'est) combien [de (temps|minutes)]"]
    keywords: [<how_long>|durée|dure|durent + (une|chaque|par) manche|les manches|des manches]
    around: [combien|long|longue|normalement]
  rule_spy:
    everyday:
      - (que (fait|doit faire)|que est ce que [il] (fait|doit faire)|il (fait|doit faire) quoi|à quoi sert) <spy>
      - <spy> [il] (fait|doit faire|sert à) quoi|que est ce que <spy> (fait|doit faire)|(c'est quoi|quel est) le (but|rôle) de <spy>
      - (je fais quoi|que est ce que je (fais|dois faire)|comment on joue) (si|quand) (je suis|on est) <spy>
    keywords: ["<spy> + but|objectif|mission|censé|sait|connaît + {question}"]
    around: [<rule_talk>]
  rule_agents:
    everyday:
      - (que (font|doivent faire)|que est ce que (font|doivent faire)|ils font quoi) les (agents|autres)|les agents [ils] font quoi
      - (c'est quoi|quel est) le but [du jeu]|c'est quoi un agent
    keywords: ["agent|agents + but|objectif|mission|censés + {question}"]
    around: [<rule_talk>]
  rule_lying:
    everyday: ["(<may>|<spy_may>) (mentir|bluffer|inventer)|<is_it> (on (doit|est obligé de)|faut|je dois) dire la vérité"]
    keywords: [mentir|mensonge|mensonges|bluffer|la vérité + <allowed>|doit|dois|obligé|obligée|faut]
    around: [<rule_talk>|répon*|dire]
  dont_know:
    alone:
      - "[je|on] [en] (sais|sait) (pas|plus|rien) [du tout]|aucune idée"
      - (je ai|on a) (oublié|rangé les cartes)
      - (je me|on se) [en] (souviens|souvient|rappelle) (plus|pas)|personne (sait|se en souvient)
      - "[<want>] (passe|passer|passons|saute) [ça]|peu importe"
      - <unsure>|[je ai] pas la moindre idée|[je ai] (aucun souvenir|pas de idée)|je en ai aucune idée
      - je (vois pas|sèche|donne ma langue au chat)
      - (on se|je me) en (fiche|fous|fout|souvient plus|souviens plus)|(passe|saute) (la|cette) question
    say: ["(je me|on se) en (souviens|souvient|rappelle) (plus|pas)|on a rangé les cartes"]
  spies:
    say:
      - "[[les [deux] espions] (c'est|c'était|c'étaient|ce sont|sont|étaient)|il y avait|ya] {players} [(sont|étaient) les [deux] espions]"
  wait:
    say:
      - "[<i_would>] (attend|attends|attendre|attendons|patiente|patienter|patientons) [un peu] [quelqu'un|un [autre|troisième] joueur|un troisième]"
      - quelqu'un (arrive|va arriver|va venir)
  give_up:
    say: ["<want> ([se] arrêt* [là|la partie]|termin* [la partie]|en (reste|rester) là)|(termine|arrête) la partie"]
  add_time:
    everyday:
      - "[<want>] [nous] (ajout*|rajout*|remet*|prolong* [la manche] de) [<me>] {number} (minute|minutes) [de plus|au <clock>]"
      - "[[<want>] [nous] (donn*|laiss*|accord*|met*|avoir) [<me>]] encore {number} [petite|petites] (minute|minutes)"
      - "[[<want>] [nous] (donn*|laiss*|accord*|met*|avoir) [<me>]] {number} (minute|minutes) (de plus|en plus|supplémentaire)"
      - "[[<want>] [nous] (donn*|laiss*|accord*|met*|avoir) [<me>]] {number} (minute|minutes) (supplémentaires|de rab)"
      - "[<want>] [nous] ((ajout*|rajout*) [<me>] ((du|un peu de) temps|quelques minutes)|(donn*|laiss*|avoir) [<me>] [un peu] plus de temps)"
    about: [prolong*]
    keywords:
      - "{number} [petite|petites] (minute|minutes) + <plus>|donn*|laiss*|accord* + [<clock>|la manche]"
      - "{seconds} + <plus>|donn*|laiss*|accord* + [<clock>|la manche]"
    around: [coll*|met*|temps|parler|discuter|offr*|file|filer|partie|jeu|assez|cadeau|avoir]
  remove_time:
    keywords:
      - "{a_seconds}|minutes|<clock> + <minus> + [<clock>] + [la manche]"
      - raccourci*|écourt* + la manche
    around: [partie|jeu|long|longue|court|courte]
  one_more_round:
    everyday:
      - "[[<want>] (fai*|jou*|refai*)] (une manche (de plus|en plus|supplémentaire)|encore une manche|une autre manche)"
      - "[<want>] (ajout*|rajout*) une manche"
      - "[<want>] [[en] (fai*|jou*|refai*)] ({rounds} manches (de plus|en plus|supplémentaires)|encore {rounds} manches|{rounds} autres manches)"
      - "[<want>] (ajout*|rajout*) {rounds} manches"
    keywords:
      - "{rounds} [autres|petites] manches + <plus>"
      - une [petite] manche|un tour + <plus>
      - en (refai*|fai*|jou*|rajout*) une + (de|en) plus|autre|encore
      - en (refai*|fai*|rejou*) une + [après]
    around: [après|fin|partie|envie|partants|chauds|dernière|avant|finir|jouer|celle|dirait|tente]
  last_round:
    everyday:
      - (<its>|on dit que c'est|disons que c'est) (la|notre) dernière [manche]
      - "[<want>] [se] (arrêt*|termin*|fini*) [la partie] après (cette manche|celle (ci|là))"
      - "[<want>] (fai*|en fai*) [de cette manche] la dernière [manche]"
      - cette manche (est|sera) la dernière
    alone: ["[la] dernière [manche]"]
    keywords:
      - "[après|à la fin de] (cette manche|celle (ci|là)) + [on] (arrêt*|arrêtera|finira|stop|c'est (fini|tout)|termin*) + [fini*] + [la partie]"
      - soit|sera|c'est|est|fai*|joue + (la|notre) dernière [manche]|le dernier [tour] + [celle (ci|là)|ce tour|cette manche]
      - (pas|plus) de [autre|autres] (manche|manches) + après|ensuite|fera|joue|veut
      - arrêt*|stop*|fini*|termin* + (quand|après|une fois|dès que) (cette manche|la manche|celle (ci|là)) + [est] [finie|terminée]
    around: [soir|tard|partie|cours|actuelle|jouer|après|ensuite|disons|dit|sera|manche]
  move_seat:
    everyday: ["{player} (<sits>) <seat>|[<want>] (met*|plac*|déplac*|install*) {player} <seat>"]
    about: [place|places|assis|assise]
    keywords:
      - <seat> + {player} + asseoir|assoit|assied|assis|assise|install*|plac*|déplac*|boug*|passé|passée|retrouv*|met*|mis|mise|maintenant|désormais
    around: [place|table|côté|ordre|chaise|chang*]
  swap_seats:
    everyday:
      - "{player} et {other} [ont|vont] (échang*|chang*|invers*|permut*) (de place|de places|leurs places|leur place)"
      - "{player} et {other} [ont] (échang*|permut*)"
      - "{player} [a|va] (échang*|chang*) [de place|sa place] avec {other}"
      - "[<want>] (échang*|invers*|permut*) [les places de] {player} (et|avec) [de] {other}"
    keywords:
      - "{player} + {other} + échang*|invers*|interverti*|permut*|(pris|prend) la (place|chaise)|chang* de (place|places|chaise|siège)"
    around: [places|place|chaises|sièges|table|ordre|entre eux]
  which_round:
    everyday:
      - "[on [en] est à|c'est] quelle manche"
      - "[il [nous] reste|on (joue|fait)|ya] combien de manches [reste il|il reste|on (joue|fait)|joue on]"
      - (on [en] est à|c'est) la combientième [manche]|est ce [que c'est] la dernière manche
      - numéro de [la] manche|nombre de manches
      - il en reste combien [de|des] manches
    keywords:
      - combien|quel|quelle|combientième|nombre|numéro + manche|manches|tour|tours
      - "{question} + manche|manches"
      - reste + manche|manches
      - manche + {a_number} + c'est|{question}
    around:
      - jouer|joué|jouées|faites|total|restantes|fin|avant|dernière|première|prévu|prévues|rendus
      - "{a_number}|fait"
  who_deals:
    everyday:
      - qui [est ce qui] (distribue|donne|a distribué|commence|pose la première question)
      - (qui est|c'est qui) (le donneur|la donneuse|qui (distribue|commence))
      - à qui de (distribuer|donner|commencer)
    keywords:
      - donneur
      - qui + distribu*|la donne|donn*|commenc*|ouvre|première question
      - qui + premier|première|démarr*|attaqu*|lance + [question]
      - qui + joue|parle + en premier
    around: [tour|fois|pos*|question|premier|première|doit|démarr*|ouvr*|cartes, bal|jeu|partie|manche]
  who_has_accused:
    everyday:
      - qui [est ce qui] (a [pas [encore]] (accusé|(utilisé|fait) (son|une) accusation)|peut accuser)
      - <is_it> (<name> a [il|elle]|je ai) déjà accusé|il reste combien de accusations
    keywords:
      - qui|quels|quelqu'un + accusation|accusations|(déjà|pas encore|ont) accusé + [déjà|encore|reste]
      - déjà|encore|reste|utilisé|grillé + accus* + [<allowed>]
      - <name>|je|quelqu'un + utilisé|fait|grillé|reste|encore + accus*
    around: [<name>|droit|chance|disponible|joueurs|quelqu'un|lancer|porter|servi]
  who_is_accused:
    everyday:
      - qui [est ce qui] (est [le] (accusé|accusée)|accuse [qui])
      - c'est qui le (accusé|accusée|accusateur)|on (vote (contre|sur|pour) (qui|quoi)|accuse qui)
      - (contre|sur|pour) qui [est ce que] (on vote|vote on)|qui (on accuse|accuse on)
    keywords:
      - qui + (on|est|a été) (accuse|accusé|accusée|visé|visée)|on est en train de accuser|la personne accusée|le accusation vise
      - (contre|sur) qui + vote
    around: [vote|personne|suspect|lancé|accusation|train]
  vote_status:
    everyday:
      - (où en (est|sont)|on en est où (du|dans le|pour le|des)|où on en est (du|dans le)) [le|les] (vote|votes)
      - le vote [il] en est où|qui [est ce qui] (a [pas [encore]] voté|doit voter|reste à voter)
      - combien de (votes|voix)|état du vote
    keywords:
      - qui|où|combien|quoi|récap*|résum*|résultat|le point + vote|votes|voix|voté|voter|dit (oui|non)|de oui|de non
      - "{question} + vote|votes"
    around: [décompte|reste|manque|résultats|contre|accord|gens|état|ça donne]
  about_location:
    everyday:
      - <is_it> [<the>] {location} (est|c'est) [il|elle] ((sur|dans) la liste|en jeu|possible)
      - <is_it> [<the>] {location} (est|c'est) [il|elle] (un lieu [possible]|sorti|sortie|passé|passée)
      - <is_it> [<the>] {location} ((est|c'est) [il|elle] (tombé|tombée|joué|jouée)|fait [il|elle] partie (de la liste|des lieux))
      - <is_it> [<the>] {location} a [il|elle] été (joué|jouée)
      - <is_it> (on a|a on) (joué|fait|eu) [<at>] [<the>] {location}
      - <is_it> ya [il] [<the>] {location} ((sur|dans) la liste|dans les lieux)
    keywords:
      - "[<the>] {location} + liste|lieu|lieux|possible|déjà|encore|jou*|sorti*|tomb*|en jeu|dispo*"
      - "{question} + [<the>] {location}"
      - <is_the> + {location} + <listed>
      - "[<the>] {location} + (fait|font) partie|options|choix|exist*"
      - <is_the> + {location}
    around:
      - parmi|possibles|endroits|figur*|avant|inclus|incluse|paquet|soir|eu|sortir|tomber
      - liste|lieux|jeu|partie|manche
  about_unknown_location:
    everyday: ["<is_it> [<the>] {word} [{word}] (est|c'est) [il|elle] (sur|dans) la liste"]
    keywords: [<is_the> + <listed>]
  played_locations:
    everyday:
      - quels (lieux|endroits) (on a|a on|ont été|sont) (joué|joués|faits|fait|sortis|passés)
      - on a (joué|fait) quels lieux|[quels sont|<tell>] les lieux déjà (joués|sortis|faits)
    keywords:
      - "[quels sont|(c'est|c'était) quoi] [les] (lieux|endroits) + déjà|joués|précédents|éliminés|sortis|passés|tombés|de avant + [joués|faits|fait|sortis|passés]"
      - déjà + tombé|sorti|passé|allés + que est ce qui|quoi|où
      - où + déjà|été|allés|étions + [déjà]
      - où + (manche|manches) (précédente|précédentes|de avant)
    around: [avant|soir|manches|eu|eus|vus|visités|derniers|liste|utilisés]
  rule_spy_accuses:
    everyday:
      - (<spy_may>) (accuser [quelqu'un|les autres|des gens|les gens]|voter|(lancer|faire|porter) (un vote|une accusation))
    keywords:
      - <spy>|espions + <allowed>|est ce que + accus*|vot*
      - "{question} + <spy>|espions + accus*"
    around: [<rule_talk>|accusation|lancer|autres|lui aussi]
  rule_accusations:
    everyday:
      - combien de fois (<may>) accuser
      - (<may>) accuser (combien de fois|deux fois|plusieurs fois|une (deuxième|seconde) fois|plus de une fois)
      - "[on a droit à] combien de accusations"
    keywords:
      - accus*|accusations + combien de [fois]|(deux|plusieurs) fois|limit*|limite|limitées|deuxième|seconde|une seule|par (personne|joueur|manche)|chacun
      - réaccus*
    around: [<rule_talk>|lancer|seule|rat*|échou*|nombre|maximum]
  rule_guess:
    everyday:
      - "[quand|à quel moment|comment] (<spy_may>) (deviner|se (révéler|dévoiler)|arrêter la manche|proposer un lieu)"
      - (quand|comment) [est ce que] <spy> devine|si <spy> (se trompe|devine|trouve)
    keywords:
      - <spy>|espions + devin*|(donn*|dire|propos*|trouv*) le lieu|tent* sa chance|se trompe + quand|moment|comment|si|<allowed>
      - "{question} + devin*"
      - <spy> + gagn*|arrêt* + comment|quand
      - <spy> + mauvais|bon|faux + lieu|endroit + si|{question}
    around:
      - <rule_talk>|arrêt*|révèl*|perd|gagne|milieu|vote|juste|bon|accusé|essais|chances|mal
      - donne|dit|propose|veut|quand|jeu|partie
  rule_scoring:
    everyday:
      - comment [est ce que] (on (compte|marque|gagne)|(compte|marque|gagne) on|se comptent|sont comptés|marchent|fonctionnent) (les|des) points
      - comment on gagne|combien de points
      - "[ça|on|<spy>] (rapporte|vaut|gagne|marque) combien [de points]"
      - (expliqu*|c'est quoi) [<me>] (le (barème|décompte|système de points)|les points)
      - les points ça marche comment
    keywords:
      - barème
      - "[c'est quoi] (<how>) + [les|des|le] (points|score|scores) + [ça] [march*|fonctionn*|calcul*|attribu*|compt*|marqu*|gagn*]"
      - rapport*|vaut|gagne + combien|quoi
      - combien de points + pour|si
      - points + pour|si|quand + gagn*|trouv*|devin*|démasqu* + {question}
      - accusateur|<spy>|agents|gagnant|gagnants + marqu*|gagn*|touch*|points + quoi|combien
    around:
      - <rule_talk>|gagn*|trouv*|démasqu*|devin*|chacun|vote|accusateur|perd*|bonus|victoire|décompte|marqu*
  rule_roles:
    everyday:
      - (je fais|on fait) quoi (de|avec) (mon|son|notre) rôle
      - à quoi [ça] (servent|sert) (les rôles|le rôle|mon rôle)
      - (les rôles|le rôle|mon rôle) [ça|ils|il] (sert|servent) à quoi
      - (expliqu* [<me>]|pourquoi) (les|des) rôles
      - (doit|dois|faut [il]|obligé de|obligée de) (jouer|respecter|tenir|suivre) (son|mon|le|notre) rôle
    keywords:
      - rôles
      - rôle|rôles + sert|servent|intérêt|pourquoi|oblig*|compte|comptent|utile*|fai* quoi|doit|faut
      - "{question} + [les|le|mon|son] (rôle|rôles)"
      - rôle|rôles + sert|servent + quoi + [carte]
    around: [<rule_talk>|carte|personnage|jouer|rester|semblant|répon*|important, importance]
  rule_asking:
    everyday:
      - (<may>) (renvoyer|retourner|reposer) (la|une) [même] question
      - (<may>) (interroger|réinterroger|questionner) (la même personne|le même joueur|(celui|celle|la personne) qui|n'importe qui)
      - (<may>) (poser|reposer) (une|la) question à (la même personne|le même joueur|(celui|celle|la personne) qui|n'importe qui)
      - (<may>) (redemander à|demander à) (la même personne|le même joueur|(celui|celle|la personne) qui|n'importe qui)
      - (<may>) poser [deux fois] la même question|qui (<may>) interroger
      - comment (marchent|fonctionnent) les questions|combien de questions
    keywords:
      - <allowed> + question|questions|questionn*|interrog*|réinterrog*|renvoy* + retour|même|qui|après|deux fois|renvoy*|repos*
      - "{question} + interrog*|questionn*|réinterrog*|(renvoy*|retourn*|repos*) (la|une) question"
    around: [<rule_talk>|tour|suivant|suite|genre|sorte|type|oui|non|choisi*|pos*|vient|demand*|direct]
  rule_vote:
    everyday:
      - comment [ça] (marche|fonctionne|se passe) (le|un|une) (vote|accusation)|comment on (vote|accuse)
      - (<may>) (se|me) abstenir|tout le monde doit [il] être de accord
      - faut [il] combien de (voix|votes)|combien de (voix|votes) faut|si le vote échoue
    keywords:
      - unanim*|majorité
      - <how> + vote|votes|voter|abstention|abstenir + [march*|fonctionn*|déroul*|passe|compt*]
      - tout le monde|tous + de accord + faut|doit|doivent|besoin
      - le accusé|la personne accusée + vot* + est ce que|<allowed>
      - "{question} + un [seul] non|condamn*|unanim*|abstenir|abstention"
      - si + vote non|dit non|pas de accord|abstient|égalité
      - combien + voix|votes + faut|besoin|nécessaires
      - faut|besoin|doivent + combien + [de] oui|de accord
      - <how> + accusation + march*|fonctionn*
    around:
      - <rule_talk>|accord|unanim*|majorité|échou*|égalité|accus*|suffi*|contre|condamn*|voix|valid*
  rule_time_up:
    everyday:
      - (que se passe il|il se passe quoi|que est ce (qui se passe|que on fait)|on fait quoi) à la fin [du (temps|chrono)|de la manche]
      - (que se passe il|il se passe quoi|que est ce (qui se passe|que on fait)|on fait quoi) (quand|si) le (temps|chrono) est (écoulé|fini|terminé)
      - (que se passe il|il se passe quoi|que est ce (qui se passe|que on fait)|on fait quoi) (quand|si) ya plus de temps
    keywords:
      - passe|arrive|fait|et (si|quand) + <clock> + fin|fini|écoulé|terminé|zéro|plus de
      - "{question} + (fin|bout) du <clock>|<clock> est (écoulé|fini)"
    around: [<rule_talk>|tomb*|attein*|bout|sonne|trouvé|accusé|sans|démasqué]
  rule_spies:
    everyday:
      - "[ya] combien de espions|<is_it> ya [il] (deux|plusieurs) espions|<is_it> les [deux] espions se connaissent"
    keywords:
      - espions|un seul espion + combien|deux|plusieurs|nombre|connaiss*|que|ou
      - "{question} + espions"
    around: [<rule_talk>|second|deuxième|entre eux|soir|joue]
  "yes":
    say:
      - "[c'est] [un] oui pour {candidate}|[pour] {candidate} c'est oui|pour {candidate} oui"
      - c'est notre (homme|espion|espionne)
      - (<they> est|tu es) (coupable|<spy>|grillé|grillée|cuit|cuite|démasqué|démasquée)
      - c'est (<him>|toi) <spy>
  "no":
    say:
      - "[c'est] [un] non pour {candidate}|[pour] {candidate} [c'est] non"
      - je peux pas (voter [ça|pour|oui|contre <him>]|le accuser|être de accord)
      - je (le|la) vois pas [du tout] [en] (espion|espionne|coupable)
      - "[oui] <doubt> (ce soit|c'est|ça soit|<they> (soit|est|mente)) [<him>|coupable|<spy>]"
      - (bien sûr|évidemment) que <they> est pas (<spy>|coupable)|(<they> est|tu es|<its>) pas <spy>
      - (<its>|c'est) pas [du tout] <spy>
  player:
    say:
      - tout (accuse|désigne) {player}
      - (c'est|c'était) moi [qui (accuse|ai accusé)] {player}
      - "{player} (c'est moi [qui (le accuse|accuse|le ai (accusé|accusée))]|à le appareil|présent|présente)"
      - "[<think>] ((<spy>|le (accusateur|accusatrice|coupable)) (<its>|est|était) {player}|{player} (est|était) <spy>|<its> {player} <spy>)"
    around:
      - <spy>
      - qui (accuse|ai accusé|le accuse|a accusé)
      - je le accuse
      - "[qui] (a|avait) la carte [de le] espion"
      - qui (est|était) <spy>
      - le accusation (vient de moi|est de moi)
  me:
    bare: ["(c'est|c'était) moi [qui accuse]"]
  repeat:
    everyday: [(c'est qui|qui est|qui est ce) (le accusé|qui est accusé|accusé), on accuse qui]
  help:
    everyday: [comment (on fait pour accuser|on accuse|je accuse)]
