# How people really put things, in every game. The format is in docs/languages.md.

# [pattern, replacement], applied in order to what is heard and to the templates below.
# "Ne" is dropped, as it is in speech. Accents never count: "a" is also "à".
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

# A word that matches this is never taken for a `stem*`: the future, the imperfect, the conditional.
other_tenses: "(..(?<!f)ai[st]|aient|rai|ras|[edt]ra|rez|rons|ront|ions|iez)$"
# Besides those that sounds.yaml makes alike. They only count in what a recognizer wrote.
homophones: [c'est ces ses sait sais, le les, ce se ceux, ça sa]
pet_endings: [ou, o, ette, inou, ounet, y]

rules:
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

wake: ["[hé|eh|hey|dis|dites|salut|bonjour|cher|monsieur [le]|madame [la]] <gm>"]

# Put as a question, it is still meant to be done.
requests: ["<please>|svp|pourquoi pas|et si on|on (fait|dit|se fait|en fait)"]
# With one of these, or a question mark, the sentence is a {question}.
questions:
  - <wh>|quels|(est|a|ya|faut|peut|doit|reste) (il|elle|on)|puis je
  - (dis|dites|rappelle|rappelez) <me>|le droit

# A phrase that begins with one of these stands on its own, whatever came before it.
clause_starts:
  - je|on|il|elle|c'est|c'était|ya|oui|non|mais|donc|alors|moi (je|c'est)|nous (sommes|avons)
  - ça (me|a|doit|peut|va|sera|fait|marche|roule|se)|(mon|ma) (vote|voix|choix|réponse|dernier)
  - parce que|car|pendant que|[pour] (chercher|récupérer|attraper)

# These may come between any two words of a phrase, and change nothing.
adverbs:
  - vraiment|bien|tout à fait|totalement|complètement|entièrement|absolument|carrément|clairement
  - franchement|sincèrement|officiellement|formellement|solennellement|publiquement|finalement|enfin
  - donc|alors|maintenant|juste|simplement|déjà|encore|tous|toutes|tous les deux|aussi|quand même
  - plutôt|assez|très|forcément|sûrement|certainement|évidemment|probablement|sans doute
  - effectivement|parfaitement|malheureusement|hélas|svp|vite|direct|directement|tout de suite|grave
  - trop|super|hyper|archi|fin|[à] cent pour cent|un [petit|tout petit] peu|légèrement|exactement
  - à peu près|en fait|du coup|ensuite|de abord|définitivement|largement|obligé|obligatoirement
  - vachement|absolument|tout de même|pourtant|volontiers
  - légèrement|drôlement|extrêmement|brièvement|précisément|actuellement

fillers:
  - <friend>|<apology> [<friend>|<dear>] [<name>]|pardon [(<friend>|<dear>) [<name>]]
  - ok|bon|ben|alors|allez|donc|et|mais|puis|ensuite|après ça|de abord|voilà|eh|hé|hop|eh (bien|ben)
  - du coup|en fait|bref|enfin|là|maintenant|tout de suite|écoute|écoutez|tiens|oui|svp
  - merci [beaucoup|bien]|très bien|super|parfait|cool|nickel|mince|zut|merde|putain|flûte|aïe|oups
  - ouf|youpi|punaise|purée|oh là là|hélas|malheureusement|finalement|franchement|honnêtement
  - sérieusement|officiellement|déjà|encore|vite|juste|petite question|tant pis|tant mieux
  - voyons [voir]|au fait|dis donc|tu sais quoi|vous savez quoi
  - si (possible|vous permettez|tu permets|je peux|ça (te|vous) dérange pas|tu veux bien|vous voulez bien)
  - pour (moi|nous)|tout le monde|dans ce cas|cette fois|moi|quoi|un peu|attention
  - (non|mais) (sérieux|sérieusement|vraiment)|sérieux|mon dieu|bon de accord|zou|go|hop là
  - ni une ni deux|salut|bonjour|coucou|qui (me suit|est avec moi)|je (te|vous) (le dis|jure|assure)
  - oh là|ouh là|bon sang|wesh|tabarnak|ma parole
  - holà|oula|ouh|siouplaît|si tu peux|si vous pouvez
  - pour (mamie|papi|papy|maman|papa|tout le monde|les autres)
  - ça (te|vous) (embête|dérange|ennuie) de|tu veux|tu veux bien|vous voulez bien

hedges:
  - <think>|<wait>|<moment>
  - <i_would> (dire|avouer|admettre) [que]|(mon (vote|avis|verdict)|ma réponse) (c'est|est) [que]
  - si (tu veux|vous voulez|tu le dis)|sans vouloir (te|vous) (vexer|offenser) [<name>]|ya pas photo
  - (vu|de après|avec) [tout] ce que (a dit <name>|(<name>|<he>) a dit|vous avez dit|tu as dit)
  - je suis <sure> à [{a_number}|quatre vingt [dix]] pour cent [que]|je veux dire|tu (vois|sais)
  - pour être (honnête|franc|franche)|à mon avis|selon moi|de après moi|pour ma part|quant à moi
  - perso|personnellement|en vrai|genre|plutôt|probablement|sûrement|sans doute|évidemment
  - clairement|forcément|vraiment|carrément|bien sûr|à coup sûr|après tout|au final|tout compte fait
  - réflexion faite|quand même|sans (hésiter|hésitation|aucun doute|aucune hésitation)|aucun doute
  - de loin|pourquoi pas|vas y|(laisse|laissez) moi réfléchir|de (mon|notre) côté|aussi|ici|ma foi
  - "[à] cent pour cent|si (il faut|faut|je dois) (choisir|deviner)|c'est (sûr|clair|évident)"
  - en tout cas|de toute façon|grave|bof|on dirait [que]|si je me (abuse|trompe pas)
  - (figure toi|figurez vous)|pas (facile|simple|évident)
  - tout est réglé|je suis (presque|quasi|quasiment) <sure> [que]|je en suis [presque|quasi] <sure>
  - sur ce coup [là]|là dessus|pour le moment|c'est obligé|sans surprise|je me trompe peut être
  - au feeling|pour le coup

corrections:
  - non|[non] (<wait>|pardon|en fait|plutôt|finalement|enfin)|ou plutôt|enfin non|je veux dire
  - je (rectifie|corrige|me suis (trompé|trompée)|change de avis|ai changé de avis)|correction|oups
amendments:
  - "[non] [non] [mais] [pardon|désolé|désolée|attends|oups] (je (ai dit|avais dit|disais|voulais dire|ai voulu dire)|on a dit)"
  - je [te|vous] le ai [déjà] dit
pivots: [mais|donc|alors|du coup|bref|mais bon|mais quand même|c'est pour ça que|en tout cas]

dismissals:
  - "[c'est|c'était|je ai|sûrement|surtout] pas [dit] [pour] {player}"
  - (au lieu de|plutôt que|à la place de|sauf) {player}
  - (je (pense|crois) pas que (ce soit|c'est)|ça peut pas être) {player}
  - "{player} est (pas|innocent|innocente|clean|réglo)|je (fais confiance à|crois en) {player}|pas {number}"

reasons:
  - parce que|car|puisque|vu|à cause|<he>|sa (réponse|tête|question|façon)|ses (réponses|questions)
  - son (regard|sourire|air|histoire)|(regarde|regardez) (le|la|sa|comme)
  - je (ai (vu|entendu|remarqué|senti|un doute|des doutes)|le (ai vu|ai vue|sens|savais|sais)|la sens|lui fais pas confiance)
  - ça se (voit|sent)|depuis le début
  - "[beaucoup|bien] trop (louche|vague|calme|discret|discrète|nerveux|nerveuse|silencieux|silencieuse|bizarre|suspect|suspecte)"
  - avec (sa|ses|son|ta|tes|ton)
  - tu (as hésité|mens|rougis|transpires|bluffes|es (louche|grillé|grillée|cuit|cuite|bizarre))
  - ta réponse
  - "{candidate}"

negations: [pas|jamais|ni|personne|rien|aucun|aucune|sans|pas la peine de|pas besoin de|inutile de]

vetoes:
  - <unsure>
  - si|sauf si|à moins|ou|ça dépend|peut être|éventuellement|imagine|imaginons|supposons|admettons
  - à condition|au cas où|tant que|je (rigole|plaisante|blague|déconne)|c'est une blague
  - mais bien sûr|soi disant|mon (oeil|cul)|apparemment|paraît|parfois|normalement|généralement
  - théoriquement|visiblement|mettons|pas encore|pas tout de suite|plus tard|demain|hier
  - tout à le heure|mouais
  - (la|le|au) (dernière|dernier|prochaine|prochain) (fois|manche|partie|tour)
  - (la|le|au) (fois|manche|partie|tour) (dernière|dernier|prochaine|prochain|de avant|de après)
  - (le|au|du|un|ce|notre|ton) <gm>|<gm> (a dit|dit|pense|veut|a demandé)
  - (<he>|ils|tu|vous|<name>|quelqu'un|tout le monde|qui) [me|te|nous] [a|as|avez|ont|va|vas|avait] <says>
  - est ce que|que est ce (que|qui)|pourquoi|(es|as|veux|peux|penses|crois) tu
  - (êtes|avez|voulez|pensez) vous|et (toi|vous)|oui et non|tu en (penses|dis)
  - vous en (pensez|dites)|c'est (qui|quoi)|tu (fais|votes|veux)|tu es <sure>
  - <doubt> <they> (soit|est) ({word}|pas)|(plus|loin de être) (<agreed>|<convinced>)|coupable de
  - <he> (te|vous) attend|tu (crois|penses|trouves)|vous (croyez|pensez|trouvez)
  - on (commence|y va) (à|au|chez) {word}|on commence à avoir|(il se passe|ça fait|on fait) quoi
  - en cas de|({word}|ici|ça) non|({word}|<name>) (est|sont) <ready>
  - (merci|vas y|hé|eh|salut|écoute|dis donc) <name>|(par|à|pour|avec|de) (qui|quoi)|je allais
  - c'était un (oui|non)
  - café|bière|bières|vin|verre|boire|pizza|pizzas|part de|chips|gâteau|gâteaux|cacahuètes|sucre
  - lait|tisane|du thé|un thé|toilettes|wc|salle de bain|salle de bains|cuisine|frigo|la porte|chien
  - chat|taxi
  - (oui|non|ok|<moment>) [<friend>|chéri|chérie] (je|on) (arrive|viens|vient|descends|descend|monte)
  - allô|(je|on) (te|vous) rappelle|c'est dans (le|la) {word}

asides:
  - <wh>|<says>|tu|vous|toi|te|ton|ta|tes|votre|presque|bientôt|avant|après|dès que|une fois que
  - pendant|faut|faudrait|sois|soyez
  - réponds|répondez|vote|votez|demande|je (espère|me demande)|essaie|arrête de|seulement|souvent
  - toujours|de habitude|pourrait|pourrais|aurais|aurait|allais

# A reading need not account for these. Any other word is a main word.
small_words:
  - le|la|les|un|une|des|du|de|ce|cet|cette|ces|ça|cela|je|me|moi|on|nous|tu|te|toi|vous|se|y|en|là|ci
  - mon|ma|mes|ton|ta|tes|son|sa|ses|notre|nos|votre|vos|il|elle|ils|elles|lui|leur|tout|tous|toute
  - toutes|monde
  - c'est|c'était|est|suis|es|sommes|sont|êtes|était|être|été|soit|ai|as|a|avons|avez|ont|avoir|ya
  - fait|faire|fais
  - peux|peut|pouvez|pourrais|pourrait|veux|veut|voudrais|voudrait|aimerais|aimerait|vais|va|faut
  - faudrait|besoin
  - à|au|aux|dans|sur|pour|par|avec|que|et|mais|donc|trop|très|peu|petit|petite|beaucoup|possible|truc|chose

# Nor for these, if it only asks for something to be said.
asking_words:
  - <wh>|où|<tell>|<please>|sais|sait|oublié|souviens|idée|voir|déjà|encore|toujours|actuel|actuellement
  - moment|instant|jeu|partie|manche|censé|censée|ou|pas|plus|si|niveau|côté|comme|cours
  - fois|soir|chaque|chacun|entendre|mémoire|rafraîchi*|rapide|juste|ici|jusque ici|passe|revue
  - exactement|autre|savoir|connaître|aide|perdu|rappel|bien|tiens
  - nomm*|cit*|balanc*|envoi*|envoy*|file|sors|sortir|récap*|résum*|point|topo|état|indiqu*|précis*
  - demand*|en train|autour|aimerais|curieux|dernier|dernières
  - jusque à présent

intents:
  "yes":
    say:
      - oui [oui] [bien sûr]|si si|affirmatif|coupable|confirmé|validé|adjugé|banco|(et|mais) comment
      - mets en|(<he>|<name>) a raison|(tu as|vous avez) raison|je en ai peur|que oui|ça se tient
      - tu me étonnes|un peu mon neveu|pour sûr|(tu peux|vous pouvez) valider|ça a (mon vote|ma voix)
      - que on le (pende|arrête|enferme)
      - je (suis|fais comme) (le groupe|les autres|la majorité)|je penche pour [le] oui
      - "[<i_am>|<i_will> être] <agreed> [avec (ça|toi|vous|lui|elle|<name>|les autres)]"
      - <i_will> [le] (confirme|confirmons|confirmer|valide|valider|approuve|maintiens|maintient|persiste [et signe]|plussoie|adhère|accepte)
      - <i_am> [à fond] (pour|partant|partante|partants|chaud|chaude|<convinced>|<sure>|du même avis|de (ton|votre|son|cet) avis|avec (toi|vous))
      - je (te|vous|la|le) suis|je en suis <sure>|je me rallie|je suis le mouvement
      - <think> oui|je (le pense|le crois bien|pense aussi|pense pareil|crois aussi)
      - <i_would> (dis|dire|dirais|vote|voter|réponds) (oui|coupable|pour)
      - (c'est|ce sera|ça sera|ça va être) [un] [grand|gros] oui
      - c'est (ça|cela|exact|correct|vrai|définitif|confirmé|validé|décidé|(mon|notre) dernier mot|ma réponse [finale|définitive])
      - "[mon] dernier mot|réponse (finale|définitive)"
      - (<doubt>|impossible que|aucune chance que) <they> (soit|est) <innocent>
      - <they> est pas <innocent>|(pas de|aucune) objection|pas de doute
      - je (suis pas contre|dis pas non)|c'est pas faux|non <wait> oui
      - <its> (<him>|toi)
      - on (le|la) (tient|a|arrête|coffre|embarque)|(arrêtez|coffrez|pendez|attrapez) (le|la)
      - au (cachot|trou|bûcher)|en prison|à mort
      - (vas|allez|allons) y|fonce|foncez|ça (marche|roule|me va|nous va|me convient)
      - (sans|ya) (aucun|pas de|pas le ombre de un) doute|sans le ombre de un doute|ça fait aucun doute
      - plutôt deux fois que une|(tu as|vous avez) [tout] (ma voix|mon (soutien|vote|accord))
      - ça me (paraît|semble) (évident|clair|juste|bien|logique)
      - (c'est|ça (me semble|me paraît|semble|doit être)) <true>|ma réponse (est|c'est) oui
    bare:
      - absolument|carrément|exactement|exact|tout à fait|évidemment|bien sûr|bien entendu
      - bien évidemment|totalement|complètement|clairement|certainement|assurément|parfaitement
      - effectivement|en effet
      - grave|de ouf|à fond|[à] (cent|mille|deux cents) pour cent
      - sans (hésiter|hésitation|aucune hésitation)|c'est (sûr|clair|évident|certain)|sûr et certain
      - sûre et certaine|aucun doute|volontiers|définitivement
      - vrai|correct|accepté|approuvé|positif
    alone:
      - ok|[mais] si|pour|pourquoi pas|forcément|c'est bon|très bien|parfait|entendu|pareil|idem
      - moi aussi|définitif|je veux bien|avec plaisir|je (pense|crois) [bien]
      - <they> (ment|bluffe|est (louche|chelou|suspect|suspecte))|bingo|tope là|on y va|c'est parti
    around:
      - <shady>|<think>
      - doute|doutes|soupçons|avais|même|avis|impression|vote|réponse|réponses|début
      - (mon|ma) [petit|petite] {word}
  "no":
    say:
      - non [non] [merci]|oui non|[même] pas en rêve|pantoute
      - (je|on) (préfère|aime mieux|aimerais mieux|veux|veut) pas|que non|négatif|innocent|innocente
      - (non|pas) coupable|jamais de la vie|hors de question|pas question|que nenni
      - "[ya] aucune chance [que ce soit <him>]|pas une seconde|pas le moins du monde"
      - ça va pas [non|la tête]|sans doute pas
      - objection|impossible
      - n'importe quoi
      - (absolument|sûrement|certainement|surtout|clairement|carrément|vraiment|probablement|évidemment) pas
      - (bien sûr|évidemment|<think>) que non|<think> non
      - je crains de pas être <agreed>
      - pas (du tout|à mon avis|selon moi|tout à fait|vraiment|pour moi|cette fois|<him>|<convinced>|trop|tellement|définitif|ça)
      - "[<i_am>] pas [du tout] (<agreed>|<convinced>|pour|chaud|chaude|de (cet|ton|votre) avis)"
      - <i_am> contre
      - "[oui] [je] [le|y] (pense|crois) pas [du tout]|[je] en doute|ça me étonnerait"
      - je (refuse|me oppose|me y oppose|conteste|désapprouve)
      - (je (confirme|valide|approuve|maintiens|accepte|marche|te suis|vous suis|le sens)|ça (me va|marche|me convient)) pas [du tout|sur ce coup]
      - <i_would> (dis|dire|dirais|vote|voter|réponds) (non|non coupable|innocent|innocente|contre)
      - je vote pas (pour|contre|oui|ça)|(c'est|ce sera|ça sera|ça va être) [un] [grand|gros] non
      - <its> (faux|une erreur|quelqu'un de autre|pas [du tout] (ça|<him>|vrai|exact|bon|définitif|mon dernier mot|libre))
      - <its> pas [du tout] (le bon (nom|lieu)|ce que (je ai|on a) dit)|ça peut pas être <him>
      - (<they> est|tu es) (<innocent>|pas (coupable))
      - <they> (dit la vérité|ment pas|y est pour rien|a rien fait|a le air (innocent|innocente|sincère|honnête))
      - je (lui fais confiance|le crois lui|la crois)|(laissez|laisse) (le|la) tranquille
      - (mauvaise|pas la bonne) personne|(tu te trompes|vous vous trompez)
      - non (<wait>|<unsure>|pas encore)|je (ai changé|change) de avis
      - (tu as|vous avez) mal (compris|entendu)|<i_will> changer [de (réponse|lieu|avis)]
      - je me suis (trompé|trompée)
      - (c'est|ça (me semble|me paraît|semble|doit être)) (<false>|pas <true>)|ma réponse (est|c'est) non
      - je peux pas (voter [ça|pour|oui|contre <him>]|être de accord)
      - "[oui] <doubt> (ce soit|c'est|ça soit) [<him>]"
    alone: [jamais|faux|contre|pas moi|sans moi|du tout]
    bare: [inexact|incorrect|refusé]
    around:
      - gentil|gentille|garçon|fille|confiance|évident|preuve|preuves|réponses
      - (mon|ma) [petit|petite] {word}
  ready:
    say:
      - "[<i_am>|<all> est|tous] <ready> [à (jouer|commencer|partir|y aller|voter|démarrer|désigner)]"
      - (on est|nous sommes|tout le monde est) (bon|bons|bonnes|bien|ok|chaud|chauds|au point|calés|calées|partants|en place|en position|installés)
      - je suis (chaud|chaude|ok)
      - (c'est [tout]|tout est) (bon|ok|parti|prêt|en place)
      - (on|tu|vous) (peut|peux|pouvez) (y aller|commencer|démarrer|lancer|continuer|jouer|attaquer|voter|enchaîner|passer (à la suite|au vote))
      - quand (tu veux|vous voulez)
      - on (y va|se y met|commence|démarre|attaque|joue|se lance|enchaîne|continue|vote|passe au vote)
      - (allons|vas|allez) y|en (avant|route|piste)|feu|go [go] [go]|(envoie|balance) [la (suite|sauce)]
      - commençons|jouons|que la partie commence|top (départ|chrono)|en voiture [simone]
      - roule [ma poule]|à l'attaque|au boulot|on y est|on t'écoute
      - (lance|lancez|démarre|démarrez|commence|commencez) (<game>|la manche|le (chrono|vote|minuteur))
    bare: [lance|lancez|démarre|commence|continue|continuez|ça marche|ça roule]
    alone: [oui|bien sûr|carrément|absolument|ça y est]
    around: ["<think>|c'est [fait]|let's", "(mon|ma) [petit|petite] {word}"]
  player:
    say:
      - <i_would> (vote|voter|voterais|votons|opte|opter|penche|pencher|pencherais|pars) [pour|contre|sur|vers] [<dear>] {player}
      - <i_would> (partir|partirais|mise|miser|miserais|parie|parier|parierais|reste|rester) [pour|contre|sur|vers] [<dear>] {player}
      - je (ai (un [gros] doute|des (doutes|soupçons)) sur|me méfie de|sens pas) {player}
      - je ((mets|mettrais) (une pièce|ma main à couper|mon billet) sur|(donne|porte) (ma voix|mon vote) (à|sur)) {player}
      - je vais {word} [sur|pour] {player}
      - <i_would> (dis|dire|dirais|choisis|choisir|désigne|désigner|soupçonne|suspecte|nomme|nommer|prends|prendre) [<dear>] {player}
      - <i_would> (mets|mettre|garde|pointe|pointer|pense à|tente|tenter|propose|maintiens) [<dear>] {player}
      - (mon|ma|mes) (vote|voix|choix|suspect|suspecte|soupçons) (c'est|est|va|vont|ira|se porte|se portent|sera|reste) [à|sur|pour|vers|contre] {player}
      - (mon|ma|mes) (réponse|nom|prénom) (c'est|est|va|vont|ira|se porte|se portent|sera|reste) [à|sur|pour|vers|contre] {player}
      - (ça (doit|peut que) être|ça peut être que) {player}
      - je me appelle {player}
      - (c'est|c'était) moi {player}|{player} (c'est moi|à le appareil|présent|présente)
      - c'est {player} qui (parle|vous parle)
    bare: ["{player}"]
    around:
      - <its>|ça (pourrait|peut) être
      - je suis|moi même|c'est moi|c'était moi|pour|contre|peut être
      - disons|on va dire|va pour|pareil|toujours
      - encore|ment|bluffe
      - (est|était|a été|me paraît|me semble|semble|a le air|fait) [beaucoup] [le plus|la plus] <shady>
      - comme <name>|(le|la) {word}|ce soit|votre serviteur
      - qui parlait|par élimination|[c'est] soit <name> soit <name>|je hésite entre <name> et <name>
      - <dear>|[je] sais pas [trop]|aucune idée|[je suis] pas <sure>|au (pif|hasard)|pour vous servir
      - en personne|qui de autre|depuis le début|je avoue|comme (tout le monde|les autres)
      - (mon|ma) [petit|petite] {word}
  me:
    bare: [moi même, (c'est|c'était) moi]
  number:
    say:
      - (<i_will> [en] (fait|faire|joue|jouer|prend|prendre|met|mettre|dit|dire|part sur|partir sur)|mets [en]|mettez [en]) {number}
      - (mettons|faisons|disons|va pour) {number}
      - "{number} [seule|petites|petite] (manche|manches|minute|minutes)"
    bare: ["{number}"]
    around: ["peut être|environ|seulement|seule|chacune|par manche|ça (ira|suffit|suffira)|c'est (bien|assez)|<its>"]

  repeat:
    everyday:
      - "[<want>] [me|nous] [le] (répèt*|redis|redire|redites) [<me>] [le|ça|la (question|fin|dernière phrase)] [<me>] [encore une fois]"
      - "[<want>] [me|nous] [le] (répèt*|redis|redire|redites) [<me>] [ce que (tu as|vous avez) dit] [<me>] [encore une fois]"
      - (tu as|vous avez) dit quoi
      - que est ce que (tu as dit|vous avez dit|tu dis|vous dites|tu disais|tu viens de dire|vous venez de dire)
      - (tu|vous) (disais|disiez|dis quoi|dites)|(c'est|c'était) quoi la question
      - quelle (est|était) la question|encore une fois|plaît il
      - "[je ai|on a] (pas|rien|mal) (entendu|compris|écouté|suivi|capté) [la question|ce que (tu as|vous avez) dit]"
      - je ai (loupé|raté) [ça|la question|la fin]
      - on vote (contre|pour|sur) (qui|quoi)|(contre|pour|sur) (qui|quoi) on vote
    alone: [comment|quoi]
    keywords:
      - répèt*|redi*|je écoutais pas|une fois de plus|encore une fois|reformul*
      - quoi|que est ce que|quelle + (as|avez) (dit|demandé)|(viens|venez) de (dire|demander)|disais|dernière phrase
      - (pas|rien|mal) (entendu|compris|capté|saisi|écouté)
      - pas|rien|mal + entendu|compris|capté|saisi|suivi
      - (viens|venez) de (dire|demander) + quoi|que est ce que
      - (me|nous) la (refaire|refais)|raté|loupé
      - repren*|refai*|dire|relis|relire + dernière phrase|la fin|la question
      - pas (attentif|attentive|fait attention)|distrait|distraite|la tête ailleurs
      - pas pu (entendre|comprendre)
    around:
      - dernier|dernière|phrase|question|réponse|avant|nouveau|viens|venez|dit|recommenc*
      - mot|bout|fin|partie|consigne|annonce
  help:
    everyday:
      - "[<want>] [me|nous] (aide|aides|aidez|aider) [<me>]|[je ai|on a] besoin de aide|au secours"
      - à le aide|un coup de main
      - (que est ce que|que) (je|on) (peux|peut|dois|doit|suis censé|est censé) [te|vous] (dire|faire|demander)
      - (je|on) (peux|peut|dois|doit) [te|vous] (dire|faire|demander) quoi
      - (on fait|je fais|je dis|on dit) quoi|que est ce que (on fait|je fais)
      - (c'est quoi|quelles sont) les (commandes|options)
      - <i_am> (perdu|perdue|perdus|paumé|paumée|paumés)|(tu sais|vous savez) faire quoi
      - que est ce que tu (sais faire|comprends)
    keywords:
      - aide|commandes|options|quoi (dire|faire)
      - quoi|que est ce que|quel|quelles + (peux|peut) [te|vous] (dire|demander)
      - quoi|que est ce que + capable|sais faire|peux faire|savez faire
      - perdu|perdue|perdus|paumé|paumés|bloqués
      - quoi|que est ce que + censé|censée|censés + faire|dire
      - comment + te|vous + parle|parler|utilis*|demand*
    around: [genre|sorte|choses|disponibles|liste|vocales, connais|connaissez]
  undo:
    everyday:
      - "[<want>] (reviens|revenez|revenir|revient|retour|retourne|retourner) en arrière"
      - "[<want>] (annul*|défai*|effac*) (le|la|mon|ma) (dernier|dernière) [coup|action|étape|déplacement|vote|truc]"
      - "[<want>] annul* mon (coup|action|déplacement)|marche arrière"
      - "[<want>] annul* [ça]"
      - "[<want>] retir* ça"
    about: [erreur|tromp*|arrière]
    keywords:
      - (c'était|c'est|je ai fait) une erreur
      - (je me suis|on se est) (trompé|trompée|trompés|planté|plantée)
      - (tu as|vous avez) mal (compris|entendu)|c'est pas ce que je (ai dit|voulais)
      - défai*|en arrière
      - annul*|effac*|retir*|enlèv*|reviens sur + dernier|dernière|précédent|précédente|(viens|vient) de
      - reviens|revenez|revenir|recul*|retour* + étape|cran|coup|avant
      - remet* + comme (c'était|avant)
      - aurais pas dû|voulais pas + [dire|faire]
    around: [action|étape|coup|réponse|commande|dit|dire|faux|erreur|cran]
  cancel:
    everyday:
      - "[<want>] (annul*|oubli*|(laisse|laissez|laisser) (tomber|béton)) [ça|tout|ce que je ai dit]"
      - fausse alerte|je ai rien dit|je retire [ce que je ai dit]
      - je (rigolais|plaisantais|blaguais|déconnais)|on (rigolait|plaisantait|blaguait|déconnait)
      - c'était (une blague|pour rire|une erreur)|autant pour moi|au temps pour moi
      - je (ai changé|change) de avis
      - personne a rien dit
  stop:
    everyday:
      - "[<please>] ((arrête|arrêtez|arrêter) de (parler|lire)|te taire|vous taire)|tais toi|taisez vous"
      - chut|silence|la ferme
    alone: [stop|arrête|arrêtez]
    keywords: [ça suffit|on a compris]
  rules:
    say: ["[<want>] [me|nous] (expliqu*|réexpliqu*|rappel*) [<me>] les <rules> [du jeu]"]
    everyday:
      - (<tell>|c'est quoi|quelles sont) (les <rules>|la règle)
      - comment (on (joue|y joue)|ça (marche|se joue|fonctionne)|jouer|joue on)
      - (ça (marche|se joue|fonctionne)|on joue) comment
      - "[<want>] [me|nous] expliqu* [<me>] <game>|(c'est quoi|quel est) le (but|principe) [du jeu]"
    keywords:
      - <rules>|règle|expliqu*|réexpliqu*|jamais joué|tuto|le principe
      - comment + (on|ça se) joue|jouer|ça (marche|fonctionne)
      - appren*|présent*|enseign* + jouer|le jeu
      - les bases|mode de emploi
      - comment + jeu|ça + march*|fonctionn*|joue
      - but|objectif|principe + du jeu|de ce jeu
      - "[pas] (compris|comprends) + le jeu|comment ça marche"
      - explication|explications
      - quoi|que est ce que + (censé|censés|censée) faire + dans (ce|le) jeu
    around:
      - appren*|compren*|compris|connaît|connais|nouveau|nouvelle|débutant|débutante|bases|résum*|rappel
      - récap*|topo|rapide|rapidement|<name>|jouer|joue|marche|fonctionne
      - aucune|mamie|papi|papy|copain|copine|ami|amie
      - personne|joueur|simple|simplement|gros
  quit:
    say: ["[<want>] (quitt*|abandonn*) <game>"]
    everyday:
      - "[<want>] (quitt*|abandonn*|(arrêt*|cess*) de jouer|(arrêt*|termin*|stopp*|ferm*|finir|annul*|coup*) <game>)"
      - "[<want>] (arrêtons nous (là|ici)|[se] arrêt* (là|ici|pour (ce soir|aujourd'hui|de bon))|en (reste|rester) là)"
      - "[<want>] (met|mets|mettre|mettez) fin (à la partie|au jeu)"
      - on (a fini de jouer|en a (marre|assez)|veut plus jouer|a plus envie [de jouer]|joue plus|range|remballe|arrête [tout])
      - on (veut|voudrait|aimerait|va) arrêter|fin (de [la] partie|du jeu)
      - c'est (fini|tout|terminé) pour (ce soir|aujourd'hui)|(éteins|éteignez|coupe) (toi|tout)
    about: [fin|fini*|termin*|arrêt*]
    keywords:
      - au revoir|bonne nuit|on va se coucher|on rentre
      - arrêt*|termin*|fini*|stop*|quitt*|ferm*|coup*|étein* + <game>|de jouer
      - fini|terminé|assez|suffit|arrêt*|stop + pour (ce soir|aujourd'hui|de bon)
      - on + fini|terminé|assez + jouer|joué|soirée
      - sort* du jeu|sort* de la partie
      - termin*|ferm*|arrêt*|fini* + session|séance|soirée
      - remball*|plie bagage|on range
    around: [définitivement|tard|fatigués|soirée|complètement]
  scores:
    say:
      - (c'est quoi|quel est|quels sont|où en (est|sont)|ça donne quoi|ça fait combien|<tell>) (le|les) (score|scores|classement) [actuel|actuels]
      - (le|les) (score|scores) (c'est quoi|ça donne quoi|en (est|sont) où)
      - on en est où (des|du|dans les|au niveau des|niveau|côté) (score|scores|points)
      - "[un] [petit] point [sur les] (score|scores)"
    everyday:
      - c'est qui (le premier|la première|en tête)
      - (qui|c'est qui qui|qui est ce qui) (gagne|mène|perd|domine)
      - (qui|c'est qui qui|qui est ce qui) est (en train de gagner|en tête|devant|premier|première|dernier|dernière)
      - (qui|c'est qui qui|qui est ce qui) a le plus de points|combien de points
      - (je ai|on a) combien [de points]|on en est à combien|je en suis où|ça fait combien
    keywords:
      - score|scores|classement|points|totaux
      - qui + mène|en tête|devant|gagne|perd|dernier|dernière
      - je|<name> + dernier|dernière|premier|première|en tête|devant|gagne + toujours|encore|est ce que
      - le (plus|moins) de points|meilleur score
      - total|leader|vainqueur|gagnant|devant <name>|derrière <name>
      - qui + perdre|gagner|mener
    around:
      - chacun|total|général|ressemble|rendus|point|tableau|donne|état|récap*|joueurs|compte
      - après|manche|<name>|écart|entre|serré|rappel
  invitation:
    everyday:
      - comment (on|je) (rejoint|rejoins|se connecte|me connecte)
      - (le code|le adresse|le lien) (du|des|pour le|pour les) (téléphone|téléphones)
    keywords: [qr|url|wifi]
  faster:
    everyday:
      - "[<want>] ((parl*|va|aller|allez|lis|lire) (plus (vite|rapidement)|moins lentement)|accélèr*)"
      - (dépêche|active|grouille|magne) toi|dépêchez vous
      - (tu (es|parles|vas)|vous (êtes|parlez|allez)|c'est) [beaucoup] trop (lent|lente|lentement)
    keywords:
      - plus (vite|rapide|rapidement)|trop (lent|lente|lentement)|moins (lentement|lent)|accélèr*
      - <pace> + <raise>
      - lenteur|traînes|tu es lent|vous êtes lent|mou|endors
      - du nerf|plus de rythme|active|speed*|dépêch*|grouill*
    around: [<speech>|<pace>|<adjust>|vas|aller]
  slower:
    everyday:
      - "[<want>] ((parl*|va|aller|allez|lis|lire) (moins (vite|rapidement)|plus lentement|lentement)|ralenti*)"
      - (tu (es|parles|vas)|vous (êtes|parlez|allez)|c'est|ça va) [beaucoup] trop (vite|rapide)
      - "[parle|parlez] pas (si|aussi) vite"
    keywords:
      - moins (vite|rapide|rapidement)|lentement|plus lent|trop (vite|rapide|rapidement)|ralenti*
      - (prends ton|prenez votre) temps
      - <pace> + <lower>
      - arrêt*|pas + (si|aussi) vite + [<speech>]
      - posément|calmement|tranquillement|moins speed|mitraillette
      - pas + press*
      - lève le pied|levez le pied|doucement les basses|du calme
    around: [<speech>|<pace>|<adjust>|suivre|suit|compren*|arrive|vas|aller|doucement]
  louder:
    everyday:
      - "[<want>] (parl* plus (fort|haut)|(mont*|augment*|hauss*|pouss*) (le (son|volume|ton)|la voix))"
      - (on|je) [te|vous] (entend|entends) (pas|rien|mal|à peine)
      - (tu parles|vous parlez|c'est) (pas assez fort|trop (bas|doucement|faible))
    about: [volume|le son|voix]
    keywords:
      - plus fort|pas assez fort|trop (bas|faible)|entend* (rien|mal|à peine|pas bien)
      - <volume> + <raise>
      - mont*|augment*
      - <volume> + bas|faible
      - (du mal à|dur de|difficile de) (te|vous) entendre|(te|vous) entend pas
    around: [<speech>|<volume>|<adjust>|entend*|ici|fond|bruit, pièce|salle]
  quieter:
    everyday:
      - "[<want>] (parl* (moins fort|plus (bas|doucement))|(baiss*|diminu*|rédui*) [le (son|volume|ton)|la voix|de un ton])"
      - (tu (es|parles)|vous (êtes|parlez)|c'est) [beaucoup] [trop] fort
      - "[parle|parlez] pas (si|aussi) fort"
      - (arrête de|arrêtez de|pas la peine de|pas besoin de) (crier|hurler)|crie pas
    keywords:
      - moins fort|trop fort|plus bas|chuchot*|cries|hurles|moins de bruit
      - <volume> + <lower>
      - arrêt*|pas + (si|aussi) fort + [<speech>]
      - baiss*
      - <volume> + fort|haut|élevé
      - mal|casses + oreilles
      - plus doucement
      - plus (discret|discrète)
    around: [<speech>|<volume>|<adjust>|oreilles|bruit|doucement]
  brief:
    everyday:
      - "[<want>] ((sois|soyez|être) [plus] (bref|concis)|(fais|faites|faire) [plus] court|parl* moins|abrèg*)"
      - (tu parles|vous parlez) trop|moins de (blabla|bla bla|détails)
    keywords:
      - plus court
      - court|courtes|bref|concis|moins de + réponses|phrases|narration|explications|commentaires|blabla
    around: [<speech>|<adjust>|explications|phrases]
  full:
    everyday:
      - "[<want>] (racont* (tout|plus)|parl* davantage)|plus de (détails|ambiance|narration)"
      - version (longue|complète)
    keywords:
      - plus de|complète|complètes|longue + narration|détails|commentaires|ambiance|explications|descriptions
  who_plays:
    everyday:
      - qui [est ce qui] (joue|participe|est (là|dans la partie|dans le jeu|en jeu|à table|à la table|autour de la table))
      - (qui sont|c'est qui|quels sont) les (joueurs|participants)|ya qui [dans la partie]
      - <tell> (les joueurs|la liste des joueurs|le ordre des joueurs)|combien de joueurs|on est combien
      - combien (on est|sommes nous)|est ce que <name> (joue|est dans la partie)
      - qui est dans <game>
    keywords:
      - qui|noms|prénoms|liste|combien|cit* + joueurs|participants|inscrit|inscrits|à jouer|(fait|font) partie (du jeu|de la partie)
      - noms|prénoms + tout le monde|tous|nos|joueurs
      - combien + on est|nous sommes|personnes
      - tous les joueurs|les participants|nos (noms|prénoms)
      - qui + table
    around: [soir|table|reste|nom|ordre|list*|présents]
  done:
    say:
      - (je ai|c'est) (vu|lu|noté|retenu|mémorisé)|bien (reçu|noté)|(tu peux|vous pouvez) [la] cacher
      - cache (la|ma carte)
