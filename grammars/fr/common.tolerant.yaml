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
  him: lui|elle|{the_accused}
  they: il|elle|{the_accused}
  all: tout le monde|on|nous|chacun|toute la table
  its: c'est|c'était|ce sera|ça sera|ce serait|ça serait|ça va être|ça doit être|ça peut être que
  i_am: je suis|on est|nous sommes
  think: >
    je (pense|crois|suppose|parie|sens|dirais|dis|imagine|sais|me dis|trouve|ai (le impression|le sentiment)|crains) [bien] [que]
    |je suis (sûr|sûre|certain|certaine|persuadé|persuadée|convaincu|convaincue) que|(il me semble|mon instinct me dit|quelque chose me dit|mon petit doigt me dit) [que]
  intend: >
    vais|va|allons|veux|veut|voulons|voudrais|voudrait|voudrions|aimerais|aimerait|aimerions|souhaite|souhaiterais|souhaitons|dois|doit|vais devoir|tiens à
    |(décide|choisis|ai décidé|(suis|me vois) (obligé|obligée|contraint|contrainte)|me permets|vais me permettre|ai le regret) de|compte|préfère
  i_will: "[moi] (je|on|nous) [<intend>] [bien]|(laisse|laissez|permets|permettez) moi [de]"
  i_would: "<i_will>|je (ai envie de|serais (tenté|tentée) de|aurais tendance à|suis (tenté|tentée) de)"
  please: >
    [est ce que] (tu (peux|pourrais|veux bien)|vous (pouvez|pourriez|voulez bien)|on (peut|pourrait)|je (peux|pourrais))
    |(peux|pourrais) tu|(pouvez|pourriez) vous|(peut|pourrait) on|puis je|veuillez|merci de|[c'est] possible de|ya moyen de
  want: "<i_will>|<please>|faut|faudrait|il (me|nous) faut|va falloir|(faut|faudrait) que (on|tu)|[est ce que] (tu|vous)"
  tell: >
    [<want>] [me|nous] (dis|dites|dire|redis|redites|redire|donn*|redonn*|lis|lisez|lire|relis|relisez|relire|rappel*|répèt*|montr*|annonc*|énumèr*|avoir|réentendre|entendre|savoir|connaître|fais|faire|refais|refaire) [<me>]
  moment: "[juste] (un|une|deux|trois|cinq|dix|trente|quelques) [petit|petite|petites] (seconde|secondes|sec|minute|minutes|instant|instants|moment)"
  wait: "(attends|attend|attendez) [<moment>|un peu|voir]|(laisse|laissez|donne|donnez) <me> <moment>"
  friend: >
    mec|meuf|gros|frère|frérot|chef|patron|monsieur|madame|les (gars|amis|copains|filles|gens|enfants|mecs)|mesdames et messieurs|votre honneur
    |(mon|ma) (pote|vieux|vieille|ami|amie|cher|chère|chéri|chérie|grand|grande|gars|coeur|amour|belle|poule|pauvre)
  apology: >
    [je suis] (désolé|désolée|navré|navrée)|(excuse|excusez|pardonne|pardonnez) moi|[avec] [toutes] mes excuses|sans rancune|rien de personnel|le prends pas mal
    |je te (aime|adore) [bien]|à (regret|contrecoeur|contre coeur)|avec [tout] (le respect|regret)|ça me (fait mal|embête) [de le dire]|me en veux pas|déso
  wh: quoi|pourquoi|comment|qui|quand|quel|quelle|quels|quelles|combien|lequel|que est ce (que|qui)|est ce que
  says: dit|dis|dites|dire|dise|dises|disait|dirait|disent|pense|pensait|croit|croyait|prétend|demande|demandé|voté|répondu|crié|veut
  sure: sûr|sûre|sûrs|certain|certaine|certains
  unsure: >
    [je suis] pas [si|trop|très] <sure>|[je] [en] sais (pas|rien) [trop]|[je ai] aucune idée|je hésite|(difficile|dur) à dire|va savoir|je arrive pas à (me décider|choisir)
  agreed: de accord
  convinced: convaincu|convaincue|convaincus|persuadé|persuadée
  ready: prêt|prête|prêts|prêtes|paré|parée|parés|opé
  spy: (le|un|une|notre) (espion|espionne|taupe|traître|intrus|imposteur)|la (taupe|traîtresse)
  dear: (le|la|ce|cette|mon|ma|notre) [petit|petite|cher|chère|pauvre|bon vieux|ami|amie|(fourbe|coquin|coquine|traître|menteur|menteuse) de]|monsieur|madame|mademoiselle
  shady: >
    louche|chelou|suspect|suspecte|bizarre|étrange|coupable|vague|flou|floue|discret|discrète|silencieux|silencieuse|nerveux|nerveuse|évasif|évasive|pas (net|nette|clair|claire)
  innocent: innocent|innocente|clean|réglo|honnête|sincère|des nôtres|hors de cause
  doubt: "[je] ((pense|crois|ai) (pas|plus) [le impression]|doute|suis pas <convinced>) que"
  name: "{a_player}"
  game: le jeu|la partie|ce jeu|cette partie|la mission
  rules: règles|consignes|instructions

wake: ["[hé|eh|hey|dis|dites|salut|bonjour|cher|monsieur [le]|madame [la]] <gm>"]

# Put as a question, it is still meant to be done.
requests: ["<please>|svp|pourquoi pas|et si on|on (fait|dit|se fait|en fait)"]
# With one of these, or a question mark, the sentence is a {question}.
questions: ["<wh>|quels|(est|a|ya|faut|peut|doit|reste) (il|elle|on)|puis je|(dis|dites|rappelle|rappelez) <me>|le droit"]

# A phrase that begins with one of these stands on its own, whatever came before it.
clause_starts: [je|on|nous|moi|il|elle|c'est|c'était|ça|mon|ma|oui|non|mais|donc|alors|ya]

# These may come between any two words of a phrase, and change nothing.
adverbs:
  - >
    vraiment|bien|tout à fait|totalement|complètement|entièrement|absolument|carrément|clairement|franchement|sincèrement|officiellement|formellement
    |solennellement|publiquement|finalement|enfin|donc|alors|maintenant|juste|simplement|déjà|encore|tous|toutes|tous les deux|aussi|quand même|plutôt|assez|très
    |forcément|sûrement|certainement|évidemment|probablement|sans doute|effectivement|parfaitement|malheureusement|hélas|svp|vite|direct|directement|tout de suite
    |grave|trop|super|hyper|archi|fin|[à] cent pour cent|un [petit|tout petit] peu|légèrement|exactement|à peu près|en fait|du coup|ensuite|de abord|définitivement|largement|obligé|obligatoirement|vachement|absolument|tout de même|pourtant|volontiers

fillers:
  - <friend>|<apology> [<friend>|<dear>] [<name>]|pardon [(<friend>|<dear>) [<name>]]
  - >
    ok|bon|ben|alors|allez|donc|et|mais|puis|ensuite|après ça|de abord|voilà|eh|hé|hop|eh (bien|ben)|du coup|en fait|bref|enfin|là|maintenant|tout de suite|écoute|écoutez|tiens|oui
    |svp|merci [beaucoup|bien]|très bien|super|parfait|cool|nickel|mince|zut|merde|putain|flûte|aïe|oups|ouf|youpi|punaise|purée|oh là là|hélas|malheureusement|finalement
    |franchement|honnêtement|sérieusement|officiellement|déjà|encore|vite|juste|petite question|tant pis|tant mieux|voyons [voir]|au fait|dis donc|tu sais quoi|vous savez quoi
    |si (possible|vous permettez|tu permets|je peux|ça (te|vous) dérange pas|tu veux bien|vous voulez bien)|pour (moi|nous)|tout le monde|dans ce cas|cette fois|moi|quoi|un peu|attention|(non|mais) (sérieux|sérieusement|vraiment)|sérieux|mon dieu|bon de accord|zou|go|hop là|ni une ni deux|salut|bonjour|coucou|qui (me suit|est avec moi)|je (te|vous) (le dis|jure|assure)|oh là|ouh là|bon sang|wesh|tabarnak|ma parole

hedges:
  - <think>|<wait>|<moment>
  - >
    <i_would> (dire|avouer|admettre) [que]|(mon (vote|avis|verdict)|ma réponse) (c'est|est) [que]|si (tu veux|vous voulez|tu le dis)|sans vouloir (te|vous) (vexer|offenser) [<name>]|ya pas photo
    |(vu|de après|avec) [tout] ce que (a dit <name>|(<name>|<he>) a dit|vous avez dit|tu as dit)|je suis <sure> à [{a_number}|quatre vingt [dix]] pour cent [que]
    |je veux dire|tu (vois|sais)|pour être (honnête|franc|franche)|à mon avis|selon moi|de après moi|pour ma part|quant à moi|perso|personnellement|en vrai|genre|plutôt
    |probablement|sûrement|sans doute|évidemment|clairement|forcément|vraiment|carrément|bien sûr|à coup sûr|après tout|au final|tout compte fait|réflexion faite|quand même
    |sans (hésiter|hésitation|aucun doute|aucune hésitation)|aucun doute|de loin|pourquoi pas|vas y|(laisse|laissez) moi réfléchir|de (mon|notre) côté|aussi|ici|ma foi
    |[à] cent pour cent|si (il faut|faut|je dois) (choisir|deviner)|c'est (sûr|clair|évident)|en tout cas|de toute façon|grave|bof
    |on dirait [que]|si je me (abuse|trompe pas)|(figure toi|figurez vous)|(mon|ma) [petit|petite] {word}|pas (facile|simple|évident)|tout est réglé|je suis (presque|quasi|quasiment) <sure> [que]|je en suis [presque|quasi] <sure>|sur ce coup [là]|là dessus|pour le moment|c'est obligé|sans surprise|je me trompe peut être|au feeling|pour le coup

corrections:
  - >
    non|[non] (<wait>|pardon|en fait|plutôt|finalement|enfin)|ou plutôt|enfin non|je veux dire|je (rectifie|corrige|me suis (trompé|trompée)|change de avis|ai changé de avis)|correction|oups
amendments:
  - "[non] [non] [mais] [pardon|désolé|désolée|attends|oups] (je (ai dit|avais dit|disais|voulais dire|ai voulu dire)|on a dit)"
pivots: [mais|donc|alors|du coup|bref|mais bon|mais quand même|c'est pour ça que|en tout cas]

dismissals:
  - "[c'est|c'était|je ai|sûrement|surtout] pas [dit] [pour] {player}|(au lieu de|plutôt que|à la place de|sauf) {player}"
  - "(je (pense|crois) pas que (ce soit|c'est)|ça peut pas être) {player}"
  - "{player} est (pas|innocent|innocente|clean|réglo)|je (fais confiance à|crois en) {player}|pas {number}"

reasons:
  - >
    parce que|car|puisque|vu|à cause|<he>|sa (réponse|tête|question|façon)|ses (réponses|questions)|son (regard|sourire|air|histoire)|(regarde|regardez) (le|la|sa|comme)
    |je (ai (vu|entendu|remarqué|senti|un doute|des doutes)|le (ai vu|ai vue|sens|savais|sais)|la sens|lui fais pas confiance)|ça se (voit|sent)|depuis le début
    |[beaucoup|bien] trop (louche|vague|calme|discret|discrète|nerveux|nerveuse|silencieux|silencieuse|bizarre|suspect|suspecte)|avec (sa|ses|son|ta|tes|ton)
    |tu (as hésité|mens|rougis|transpires|bluffes|es (louche|grillé|grillée|cuit|cuite|bizarre))|ta réponse

negations: [pas|jamais|ni|personne|rien|aucun|aucune|sans|pas la peine de|pas besoin de|inutile de]

vetoes:
  - <unsure>
  - >
    si|sauf si|à moins|ou|ça dépend|peut être|éventuellement|imagine|imaginons|supposons|admettons|à condition|au cas où|tant que|je (rigole|plaisante|blague|déconne)
    |c'est une blague|mais bien sûr|soi disant|mon (oeil|cul)|apparemment|paraît|parfois|normalement|généralement|théoriquement|visiblement|mettons|pas encore|pas tout de suite|plus tard|demain|hier|tout à le heure|mouais
    |(la|le|au) (dernière|dernier|prochaine|prochain) (fois|manche|partie|tour)|(la|le|au) (fois|manche|partie|tour) (dernière|dernier|prochaine|prochain|de avant|de après)
  - (le|au|du|un|ce|notre|ton) <gm>|<gm> (a dit|dit|pense|veut|va|a demandé)
  - (<he>|ils|tu|vous|<name>|quelqu'un|tout le monde|qui) [me|te|nous] [a|as|avez|ont|va|vas|avait] <says>
  - est ce que|que est ce (que|qui)|pourquoi|(es|as|veux|peux|penses|crois) tu|(êtes|avez|voulez|pensez) vous|et (toi|vous)|oui et non|tu en (penses|dis)|vous en (pensez|dites)|c'est (qui|quoi)|tu (fais|votes|veux)|tu es <sure>
  - <doubt> <they> (soit|est) ({word}|pas)|(plus|loin de être) (<agreed>|<convinced>)|coupable de|<he> (te|vous) attend|tu (crois|penses|trouves)|vous (croyez|pensez|trouvez)|on (commence|y va) (à|au|chez) {word}|on commence à avoir|(il se passe|ça fait|on fait) quoi|en cas de|({word}|ici|ça) non|({word}|<name>) (est|sont) <ready>|(merci|vas y|hé|eh|salut|écoute|dis donc) <name>|(par|à|pour|avec|de) (qui|quoi)|je allais|c'était un (oui|non)
  # What else goes on at a table.
  - >
    café|bière|bières|vin|verre|boire|pizza|pizzas|part de|chips|gâteau|gâteaux|cacahuètes|sucre|lait|tisane|du thé|un thé|toilettes|wc|salle de bain|salle de bains|cuisine|frigo|la porte|chien|chat|taxi
  # A reply to someone in another room, or on the telephone.
  - (oui|non|ok|<moment>) [<friend>|chéri|chérie] (je|on) (arrive|viens|vient|descends|descend|monte)|allô|(je|on) (te|vous) rappelle|c'est dans (le|la) {word}

asides:
  - <wh>|<says>|tu|vous|toi|te|ton|ta|tes|votre|presque|bientôt|avant|après|dès que|une fois que|pendant|faut|faudrait|sois|soyez
  - réponds|répondez|vote|votez|demande|je (espère|me demande)|essaie|arrête de|seulement|souvent|toujours|de habitude|pourrait|pourrais|aurais|aurait|allais

intents:
  "yes":
    say:
      - oui [oui] [bien sûr]|si si|affirmatif|coupable|confirmé|validé|adjugé|banco|(et|mais) comment|mets en|(<he>|<name>) a raison|(tu as|vous avez) raison|je en ai peur|que oui|ça se tient|tu me étonnes|un peu mon neveu|pour sûr|(tu peux|vous pouvez) valider|ça a (mon vote|ma voix)|que on le (pende|arrête|enferme)|c'est notre (homme|espion|espionne)|je (suis|fais comme) (le groupe|les autres|la majorité)|je penche pour [le] oui
      - "[<i_am>|<i_will> être] <agreed> [avec (ça|toi|vous|lui|elle|<name>|le accusation|les autres)]|<i_will> [le] (confirme|confirmons|confirmer|valide|valider|approuve|maintiens|maintient|persiste [et signe]|plussoie|adhère|accepte)"
      - <i_am> [à fond] (pour|partant|partante|partants|chaud|chaude|<convinced>|<sure>|du même avis|de (ton|votre|son|cet) avis|avec (toi|vous))|je (te|vous|la|le) suis|je en suis <sure>|je me rallie|je suis le mouvement
      - <think> oui|je (le pense|le crois bien|pense aussi|pense pareil|crois aussi)|<i_would> (dis|dire|dirais|vote|voter|réponds) (oui|coupable|pour)
      - (c'est|ce sera|ça sera|ça va être) [un] [grand|gros] oui
      - c'est (ça|cela|exact|correct|vrai|définitif|confirmé|validé|décidé|(mon|notre) dernier mot|ma réponse [finale|définitive])|[mon] dernier mot|réponse (finale|définitive)
      - (<doubt>|impossible que|aucune chance que) <they> (soit|est) <innocent>|<they> est pas <innocent>|(pas de|aucune) objection|pas de doute|je (suis pas contre|dis pas non)|c'est pas faux|non <wait> oui
      - <its> (<him>|toi)|(<they> est|tu es) (coupable|<spy>|grillé|grillée|cuit|cuite|démasqué|démasquée)|c'est (<him>|toi) <spy>
      - on (le|la) (tient|a|arrête|coffre|embarque)|(arrêtez|coffrez|pendez|attrapez) (le|la)|au (cachot|trou|bûcher)|en prison|à mort
      - (vas|allez|allons) y|fonce|foncez|ça (marche|roule|me va|nous va|me convient)|(sans|ya) (aucun|pas de|pas le ombre de un) doute|sans le ombre de un doute|ça fait aucun doute|plutôt deux fois que une|(tu as|vous avez) [tout] (ma voix|mon (soutien|vote|accord))|ça me (paraît|semble) (évident|clair|juste|bien|logique)
    bare:
      - absolument|carrément|exactement|exact|tout à fait|évidemment|bien sûr|bien entendu|bien évidemment|totalement|complètement|clairement|certainement|assurément|parfaitement|effectivement|en effet
      - grave|de ouf|à fond|[à] (cent|mille|deux cents) pour cent|sans (hésiter|hésitation|aucune hésitation)|c'est (sûr|clair|évident|certain)|sûr et certain|sûre et certaine|aucun doute|volontiers|définitivement
    alone:
      - ok|[mais] si|pour|pourquoi pas|forcément|c'est bon|très bien|parfait|entendu|pareil|idem|moi aussi|définitif|je veux bien|avec plaisir|je (pense|crois) [bien]|<they> (ment|bluffe|est (louche|chelou|suspect|suspecte))|bingo|tope là|on y va|c'est parti
  "no":
    say:
      - non [non] [merci]|oui non|[même] pas en rêve|pantoute|(je|on) (préfère|aime mieux|aimerais mieux|veux|veut) pas|que non|négatif|innocent|innocente|(non|pas) coupable|jamais de la vie|hors de question|pas question|que nenni|[ya] aucune chance [que ce soit <him>]|pas une seconde|pas le moins du monde|ça va pas [non|la tête]|sans doute pas|je peux pas (voter [ça|pour|oui|contre <him>]|le accuser|être de accord)|objection|impossible|n'importe quoi
      - (absolument|sûrement|certainement|surtout|clairement|carrément|vraiment|probablement|évidemment) pas|(bien sûr|évidemment|<think>) que non|<think> non
      - je crains de pas être <agreed>|je (le|la) vois pas [du tout] [en] (espion|espionne|coupable)|pas (du tout|à mon avis|selon moi|tout à fait|vraiment|pour moi|cette fois|<him>|<convinced>|trop|tellement|définitif|ça)|[<i_am>] pas [du tout] (<agreed>|<convinced>|pour|chaud|chaude|de (cet|ton|votre) avis)|<i_am> contre
      - "[oui] [je] [le|y] (pense|crois) pas [du tout]|[je] en doute|ça me étonnerait|je (refuse|me oppose|me y oppose|conteste|désapprouve)|(je (confirme|valide|approuve|maintiens|accepte|marche|te suis|vous suis|le sens)|ça (me va|marche|me convient)) pas [du tout|sur ce coup]"
      - "[oui] <doubt> (ce soit|c'est|ça soit|<they> (soit|est|mente)) [<him>|coupable|<spy>]"
      - <i_would> (dis|dire|dirais|vote|voter|réponds) (non|non coupable|innocent|innocente|contre)|je vote pas (pour|contre|oui|ça)|(c'est|ce sera|ça sera|ça va être) [un] [grand|gros] non
      - <its> (faux|une erreur|quelqu'un de autre|pas [du tout] (ça|<him>|vrai|exact|bon|définitif|mon dernier mot|le vip|libre|le bon (nom|lieu)|ce que (je ai|on a) dit|<spy>))|ça peut pas être <him>
      - (<they> est|tu es) (<innocent>|pas (coupable|<spy>))|<they> (dit la vérité|ment pas|y est pour rien|a rien fait|a le air (innocent|innocente|sincère|honnête))
      - je (lui fais confiance|le crois lui|la crois)|(laissez|laisse) (le|la) tranquille|(mauvaise|pas la bonne) personne|(tu te trompes|vous vous trompez)
      - non (<wait>|<unsure>|pas encore)|je (ai changé|change) de avis|(tu as|vous avez) mal (compris|entendu)|<i_will> changer [de (réponse|lieu|avis)]|je me suis (trompé|trompée)
    alone: [jamais|faux|contre|pas moi|sans moi|du tout]
  ready:
    say:
      - "[<i_am>|<all> est|tous] <ready> [à (jouer|commencer|partir|y aller|voter|démarrer|désigner)]|(on est|nous sommes|tout le monde est) (bon|bons|bonnes|bien|ok|chaud|chauds|au point|calés|calées|partants|en place|en position|installés)|je suis (chaud|chaude|ok)"
      - (c'est [tout]|tout est) (bon|ok|parti|prêt|en place)|(on|tu|vous) (peut|peux|pouvez) (y aller|commencer|démarrer|lancer|continuer|jouer|attaquer|voter|enchaîner|passer (à la suite|au vote))|quand (tu veux|vous voulez)
      - on (y va|se y met|commence|démarre|attaque|joue|se lance|enchaîne|continue|vote|passe au vote)|(allons|vas|allez) y|en (avant|route|piste)|feu|go [go] [go]|(envoie|balance) [la (suite|sauce)]|commençons|jouons|que la partie commence|top (départ|chrono)|en voiture [simone]|roule [ma poule]|à l'attaque|au boulot|on y est|on t'écoute
      - (lance|lancez|démarre|démarrez|commence|commencez) (<game>|la manche|le (chrono|vote|minuteur))
    bare: [lance|lancez|démarre|commence|continue|continuez|ça marche|ça roule]
    alone: [oui|bien sûr|carrément|absolument|ça y est]
    around: ["<think>|c'est [fait]|let's"]
  player:
    say:
      - <i_would> (vote|voter|voterais|votons|opte|opter|penche|pencher|pencherais|pars|partir|partirais|mise|miser|miserais|parie|parier|parierais|reste|rester) [pour|contre|sur|vers] [<dear>] {player}
      - je (ai (un [gros] doute|des (doutes|soupçons)) sur|me méfie de|sens pas|(mets|mettrais) (une pièce|ma main à couper|mon billet) sur|(donne|porte) (ma voix|mon vote) (à|sur)) {player}|tout (accuse|désigne) {player}|je vais {word} [sur|pour] {player}
      - <i_would> (dis|dire|dirais|choisis|choisir|désigne|désigner|soupçonne|suspecte|nomme|nommer|prends|prendre|mets|mettre|garde|pointe|pointer|pense à|tente|tenter|propose|maintiens) [<dear>] {player}
      - (mon|ma|mes) (vote|voix|choix|suspect|suspecte|soupçons|réponse|nom|prénom) (c'est|est|va|vont|ira|se porte|se portent|sera|reste) [à|sur|pour|vers|contre] {player}
      - (ça (doit|peut que) être|ça peut être que) {player}|(c'est|c'était) moi [qui (accuse|ai accusé)] {player}|{player} (c'est moi [qui (le accuse|accuse|le ai (accusé|accusée))]|à le appareil|présent|présente)|je me appelle {player}
      - "[<think>] ((<spy>|le (accusateur|accusatrice|coupable)) (<its>|est|était) {player}|{player} (est|était) <spy>|<its> {player} <spy>)"
    bare: ["{player}"]
    around:
      - <its>|ça (pourrait|peut) être
      - >
        je suis|moi même|c'est moi|c'était moi|pour|contre|peut être|<spy>|qui (accuse|ai accusé|le accuse|a accusé)|je le accuse|disons|on va dire|va pour|pareil|toujours|encore
        |ment|bluffe|(est|était|a été|me paraît|me semble|semble|a le air|fait) [beaucoup] [le plus|la plus] <shady>|[qui] (a|avait) la carte [de le] espion|qui (est|était) <spy>|le accusation (vient de moi|est de moi)|comme <name>|(le|la) {word}|ce soit|votre serviteur|qui parlait|par élimination|[c'est] soit <name> soit <name>|je hésite entre <name> et <name>|<dear>
        |[je] sais pas [trop]|aucune idée|[je suis] pas <sure>|au (pif|hasard)|pour vous servir|en personne|qui de autre|depuis le début|je avoue|comme (tout le monde|les autres)
  me:
    bare: ["(c'est|c'était) moi [qui accuse]|moi même"]
  number:
    say: ["(<i_will> [en] (fait|faire|joue|jouer|prend|prendre|met|mettre|dit|dire|part sur|partir sur)|mets [en]|mettez [en]|mettons|faisons|disons|va pour) {number}", "{number} [seule|petites|petite] (manche|manches|minute|minutes)"]
    bare: ["{number}"]
    around: ["peut être|environ|seulement|seule|chacune|par manche|ça (ira|suffit|suffira)|c'est (bien|assez)|<its>"]

  repeat:
    everyday:
      - "[<want>] [me|nous] [le] (répèt*|redis|redire|redites) [<me>] [le|ça|la (question|fin|dernière phrase)|ce que (tu as|vous avez) dit] [<me>] [encore une fois]"
      - (tu as|vous avez) dit quoi|que est ce que (tu as dit|vous avez dit|tu dis|vous dites|tu disais|tu viens de dire|vous venez de dire)|(tu|vous) (disais|disiez|dis quoi|dites)|(c'est|c'était) quoi la question|quelle (est|était) la question|encore une fois|plaît il
      - "[je ai|on a] (pas|rien|mal) (entendu|compris|écouté|suivi|capté) [la question|ce que (tu as|vous avez) dit]|je ai (loupé|raté) [ça|la question|la fin]"
      - on vote (contre|pour|sur) (qui|quoi)|(contre|pour|sur) (qui|quoi) on vote|(c'est qui|qui est|qui est ce) (le accusé|qui est accusé|accusé)|on accuse qui
    alone: [comment|quoi]
    hint: [répèt*|je écoutais pas]
  help:
    everyday:
      - "[<want>] [me|nous] (aide|aides|aidez|aider) [<me>]|[je ai|on a] besoin de aide|au secours|à le aide|un coup de main"
      - (que est ce que|que) (je|on) (peux|peut|dois|doit|suis censé|est censé) [te|vous] (dire|faire|demander)|(je|on) (peux|peut|dois|doit) [te|vous] (dire|faire|demander) quoi|(on fait|je fais|je dis|on dit) quoi|que est ce que (on fait|je fais)
      - (c'est quoi|quelles sont) les (commandes|options)|<i_am> (perdu|perdue|perdus|paumé|paumée|paumés)|(tu sais|vous savez) faire quoi|que est ce que tu (sais faire|comprends)|comment (on fait pour accuser|on accuse|je accuse)
    hint: [aide|commandes|options|quoi (dire|faire)]
  undo:
    everyday:
      - "[<want>] ((reviens|revenez|revenir|revient|retour|retourne|retourner) en arrière|(annul*|défai*|effac*) (le|la|mon|ma) (dernier|dernière) [coup|action|étape|déplacement|vote|truc]|annul* mon (coup|action|déplacement))|marche arrière"
      - "[<want>] annul* [ça]"
    hint: ["(c'était|c'est|je ai fait) une erreur|(je me suis|on se est) (trompé|trompée|trompés|planté|plantée)|(tu as|vous avez) mal (compris|entendu)|c'est pas ce que je (ai dit|voulais)"]
    about: [erreur|tromp*|arrière]
  cancel:
    everyday:
      - "[<want>] (annul*|oubli*|(laisse|laissez|laisser) (tomber|béton)) [ça|tout|ce que je ai dit]"
      - fausse alerte|je ai rien dit|je retire [ce que je ai dit]|je (rigolais|plaisantais|blaguais|déconnais)|on (rigolait|plaisantait|blaguait|déconnait)|c'était (une blague|pour rire|une erreur)|autant pour moi|au temps pour moi
      - personne (accuse|a accusé|a rien dit)|je (ai changé|change) de avis|je (ai accusé|accuse) personne
  stop:
    everyday: ["[<please>] ((arrête|arrêtez|arrêter) de (parler|lire)|te taire|vous taire)|tais toi|taisez vous|chut|silence|la ferme"]
    hint: [ça suffit|on a compris]
    alone: [stop|arrête|arrêtez]
  rules:
    say: ["[<want>] [me|nous] (expliqu*|réexpliqu*|rappel*) [<me>] les <rules> [du jeu]"]
    everyday:
      - (<tell>|c'est quoi|quelles sont) (les <rules>|la règle)|comment (on (joue|y joue)|ça (marche|se joue|fonctionne)|jouer|joue on)|(ça (marche|se joue|fonctionne)|on joue) comment
      - "[<want>] [me|nous] expliqu* [<me>] <game>|(c'est quoi|quel est) le (but|principe) [du jeu]"
    hint: [<rules>|règle|expliqu*|réexpliqu*|jamais joué]
  quit:
    say: ["[<want>] (quitt*|abandonn*) <game>"]
    everyday:
      - "[<want>] (quitt*|abandonn*|(arrêt*|cess*) de jouer|(arrêt*|termin*|stopp*|ferm*|finir|annul*|coup*) <game>|arrêtons nous (là|ici)|[se] arrêt* (là|ici|pour (ce soir|aujourd'hui|de bon))|en (reste|rester) là|(met|mets|mettre|mettez) fin (à la partie|au jeu))"
      - on (a fini de jouer|en a (marre|assez)|veut plus jouer|a plus envie [de jouer]|joue plus|range|remballe|arrête [tout]|(veut|voudrait|aimerait|va) arrêter)|fin (de [la] partie|du jeu)|c'est (fini|tout|terminé) pour (ce soir|aujourd'hui)|(éteins|éteignez|coupe) (toi|tout)
    hint: [au revoir|bonne nuit|on va se coucher|on rentre]
    about: [fin|fini*|termin*|arrêt*]
  scores:
    say:
      - (c'est quoi|quel est|quels sont|où en (est|sont)|ça donne quoi|ça fait combien|<tell>) (le|les) (score|scores|classement) [actuel|actuels]|(le|les) (score|scores) (c'est quoi|ça donne quoi|en (est|sont) où)
      - on en est où (des|du|dans les|au niveau des|niveau|côté) (score|scores|points)|[un] [petit] point [sur les] (score|scores)
    everyday:
      - c'est qui (le premier|la première|en tête)|(qui|c'est qui qui|qui est ce qui) (gagne|mène|perd|domine|est (en train de gagner|en tête|devant|premier|première|dernier|dernière)|a le plus de points)|combien de points|(je ai|on a) combien [de points]|on en est à combien|je en suis où|ça fait combien
    hint: [score|scores|classement|points|totaux]
  invitation:
    everyday: ["comment (on|je) (rejoint|rejoins|se connecte|me connecte)|(le code|le adresse|le lien) (du|des|pour le|pour les) (téléphone|téléphones)"]
    hint: [qr|url|wifi]
  faster:
    everyday:
      - "[<want>] ((parl*|va|aller|allez|lis|lire) (plus (vite|rapidement)|moins lentement)|accélèr*)|(dépêche|active|grouille|magne) toi|dépêchez vous"
      - (tu (es|parles|vas)|vous (êtes|parlez|allez)|c'est) [beaucoup] trop (lent|lente|lentement)
    hint: [plus (vite|rapide|rapidement)|trop (lent|lente|lentement)|moins lentement]
  slower:
    everyday:
      - "[<want>] ((parl*|va|aller|allez|lis|lire) (moins (vite|rapidement)|plus lentement|lentement)|ralenti*)"
      - (tu (es|parles|vas)|vous (êtes|parlez|allez)|c'est|ça va) [beaucoup] trop (vite|rapide)|[parle|parlez] pas (si|aussi) vite
    hint: [moins (vite|rapide)|lentement|trop (vite|rapide)]
  louder:
    everyday:
      - "[<want>] (parl* plus (fort|haut)|(mont*|augment*|hauss*|pouss*) (le (son|volume|ton)|la voix))"
      - (on|je) [te|vous] (entend|entends) (pas|rien|mal|à peine)|(tu parles|vous parlez|c'est) (pas assez fort|trop (bas|doucement|faible))
    hint: [plus fort|pas assez fort|trop (bas|faible)]
    about: [volume|le son|voix]
  quieter:
    everyday:
      - "[<want>] (parl* (moins fort|plus (bas|doucement))|(baiss*|diminu*|rédui*) [le (son|volume|ton)|la voix|de un ton])"
      - (tu (es|parles)|vous (êtes|parlez)|c'est) [beaucoup] [trop] fort|[parle|parlez] pas (si|aussi) fort|(arrête de|arrêtez de|pas la peine de|pas besoin de) (crier|hurler)|crie pas
    hint: [moins fort|trop fort|plus bas|chuchot*]
  brief:
    everyday: ["[<want>] ((sois|soyez|être) [plus] (bref|concis)|(fais|faites|faire) [plus] court|parl* moins|abrèg*)|(tu parles|vous parlez) trop|moins de (blabla|bla bla|détails)"]
    hint: [plus court]
  full:
    everyday: ["[<want>] (racont* (tout|plus)|parl* davantage)|plus de (détails|ambiance|narration)|version (longue|complète)"]
  who_plays:
    everyday:
      - qui [est ce qui] (joue|participe|est (là|dans la partie|dans le jeu|en jeu|à table|à la table|autour de la table))|(qui sont|c'est qui|quels sont) les (joueurs|participants)|ya qui [dans la partie]
      - <tell> (les joueurs|la liste des joueurs|le ordre des joueurs)|combien de joueurs|on est combien|combien (on est|sommes nous)|est ce que <name> (joue|est dans la partie)
    gist: ["qui|noms|prénoms|liste|combien|cit* + joueurs|participants|inscrit|inscrits|à jouer|(fait|font) partie (du jeu|de la partie)"]
