# By what is expected, then by what is meant. Model-written and model-labelled, and among
# the examples: these guard against regressions, and measure nothing. `heard` imitates a recognizer.

typed:
  yes_no:
    yes: >-
      ah mais carrément / ouais allez / je pense que oui / ben
      oui évidemment / tu sais quoi, oui / je suis d'accord avec Margaux / ça me fait de la peine
      mais je suis d'accord / coupable à cent pour cent / ouais, aucun doute / oui pourquoi pas / je
      dirais que oui / pour moi c'est oui / désolée mon petit Tom mais oui / oui mon chéri, je crois
      bien / de ouf / grave, il est trop chelou / c'est clairement lui l'espion / je vais voter oui
      / non attends, en fait oui / j'hésitais mais oui / désolé Tom, je vote pour / ouais il savait
      même pas ce qu'on portait / tout à fait, monsieur / moi je suis pour / oui c'est ce que j'ai
      dit / je valide / ouais on est sûrs / c'est bien ça / oui annule-la / oui c'est le VIP / j'en
      ai bien peur / à mille pour cent / ouais, en taule / je vous suis / bien sûr que oui / elle a
      raison / ouais moi aussi j'avais des doutes / c'est exact, merci / oui et je change pas d'avis
      / ça me va / bon, ça m'embête, mais d'accord / mets-en / oh que oui / évidemment que c'est lui
      / ouais ouais c'est sûr / j'approuve / ok pour moi / hélas oui / pas de doute / aucun doute
      c'est lui / je dis pas non / pourquoi pas / il est pas innocent / non mais c'est clairement
      lui / non attends oui / je pense pas qu'il soit innocent / pas d'objection / aucune objection
      / je suis pas contre / non pardon je voulais dire oui / c'est pas faux / impossible qu'il soit
      innocent
    no: >-
      nan il est clean / non je pense pas que ce soit lui / même pas en rêve / franchement je crois
      pas / je vais devoir dire non / non non non non / désolée Margaux, je te suis pas / il est
      innocent, laissez-le / j'y crois pas une seconde / oui, non, pardon, je veux dire non /
      absolument pas, sa réponse était parfaite / moi je vote contre / pas pour moi / je préfère pas
      / non mon chéri, c'est un gentil garçon / c'est sûrement pas Tom / euh, non / ça m'étonnerait
      / c'est pas ça / non c'est pas ce que j'ai dit / non non, je veux changer / vous vous trompez
      de personne / je pense qu'il est innocent / je le sens pas / nan, trop évident / j'allais dire
      oui mais non / je pense pas que ce soit elle / pas vraiment, non / oh que non / non c'est le
      microfilm / je ne suis pas de cet avis / nan je lui fais confiance / non on continue /
      pantoute / bof, non / pour moi c'est pas lui / non je suis pas sûre / ouais
      je pense pas que ce soit lui / ok il est bizarre mais non / bien sûr qu'il est pas l'espion /
      bien sûr que non / ouais, non / je suis d'accord il est bizarre mais je vote non / je crois
      pas que ce soit ça / c'est pas exact / il est clairement pas coupable / j'aimerais dire oui
      mais non / ok non / oui attends non / je suis sûr qu'il est innocent / évidemment que c'est
      pas lui / carrément pas / je pense pas qu'il soit coupable / je valide pas / je confirme pas
      du tout / ça me va pas / je suis pas pour / je le pense pas / je te suis pas du tout /
      j'approuve pas / je maintiens pas / je suis absolument pas d'accord
    nothing: >-
      oui maman j'arrive / oui je descends /
      t'as voté quoi / dis oui / allez Inès, dis non / si je dis oui c'est fini / je sais pas, t'en
      penses quoi / elle a dit oui / tu vas dire oui / attends je réfléchis / je suis pas encore sûr
      / pourquoi il dirait ça / c'est à qui après / tu votes toujours non / dis pas oui / tu veux
      une autre bière / oui je veux bien un café / j'ai pas décidé / c'est lui ou Inès / faut qu'on
      soit tous d'accord / c'est un oui ça ? / il va dire non / je vous jure que c'est pas moi /
      vous faites une grosse erreur / c'est ridicule / je dirais oui s'il avait pas parlé du sable /
      t'es sûre / bon, j'en étais où / oh ça va / t'es d'accord toi / Margaux a voté oui la dernière
      fois / réponds oui / faut dire oui ou non / bonne question / ok ok calme-toi / réfléchis bien
      Inès / oui Inès qu'est-ce qu'il y a / je suis pas l'espion les gars / vous êtes d'accord /
      c'est grave / il fait chaud ici non / c'est pas facile
    repeat: >-
      pardon c'était quoi la question / tu peux redire / attends, c'est qui l'accusé
  player:
    player Nicolas: >-
      c'était moi, Nicolas / Nicolas à l'appareil / ben moi, Nicolas / je pars sur Nicolas / c'est
      obligé c'est Nicolas / Nicolas, évidemment / je mise sur Nicolas / je pense que c'est plutôt
      Nicolas / Tom, non pardon, Nicolas / pas Tom, Nicolas / Nico / désolé mec mais Nicolas /
      Nicolas, il était beaucoup trop vague / je vais devoir désigner Nicolas / euh Nicolas je
      suppose / c'était Nicolas depuis le début / ma voix va à Nicolas /
      moi, Nicolas, c'est moi qui accuse / je sais pas, Nicolas ? / allez, Nicolas / pour moi c'est
      Nicolas / j'ai un gros doute sur Nicolas / Nicolas sans hésiter / je pensais à Tom mais je
      vais dire Nicolas / mon prénom c'est Nicolas / je soupçonne le petit Nicolas / Nicolas à cause
      de sa réponse sur la bouffe / ça peut être que Nicolas / je reste sur Nicolas / non, j'ai dit
      Nicolas / c'est Nicolas l'espion, j'en suis sûre / ah c'est moi, pardon, Nicolas / à mon avis
      c'est Nicolas / Nicolas, il est trop chelou / mes soupçons se portent sur Nicolas / moi je dis
      Nicolas
    nothing: >-
      Nicolas, c'est à toi / t'as choisi qui Tom / c'est soit Tom soit Inès / je fais confiance à
      Nicolas / dis ton nom Tom / Tom a voté pour Inès / votez pas pour moi / c'était toi Nicolas /
      si c'est Tom je mange mon chapeau / dépêche-toi Inès / j'arrive pas à choisir / Tom, passe-moi
      le stylo / pourquoi tout le monde soupçonne Tom / ça peut pas être Margaux / merci Tom / je
      suis d'accord avec Inès / et toi Nicolas / Inès pense que c'est Tom / bien joué Tom / vas-y
      Tom / Tom arrête de rire / j'étais à côté de Tom / tu devrais voter Tom / je vote pas pour Tom
      / Tom connaissait le lieu / à toi Margaux / j'hésite entre Tom et Inès
    cancel: >-
      laisse tomber, j'ai rien dit / pardon, fausse alerte / non je retire / annule, on rigolait /
      oublie ça
    player Tom: >-
      pas Inès, Tom / Inès est innocente, c'est Tom / je fais confiance à Inès donc Tom / c'est pas
      Margaux c'est Tom / Tom pas Inès / désolé Inès, Tom / Inès a dit Margaux mais moi je dis Tom /
      Tom parce qu'Inès connaissait le lieu / comme Inès je vote Tom / Tom, désolé Tom
  ready:
    ready: >-
      ouais c'est bon pour nous / on est tous prêts / c'est parti mon kiki / tout le monde a regardé
      / quand tu veux / ouais, lance le chrono / on a tous vu nos cartes / je crois que tout le
      monde est prêt / allez, on y va / allez go / on est fin prêts / vas-y envoie / oui oui on est
      prêts, dépêche / ok tu peux lancer / les cartes sont distribuées / bon, on attaque / on est
      parés / on a fini de discuter, on vote / pardon, prête / nous sommes prêts, merci / let's go /
      ça y est on est bons / on a nos cartes / c'est tout bon / en voiture Simone / on est chauds là
      / tu peux y aller
    nothing: >-
      tout le monde est prêt ? / attends, pas encore / Tom est pas prêt / attends j'ai pas regardé /
      prête, Inès ? / dis-moi quand t'es prêt / deux secondes / presque / qui distribue / faut dire
      prêt quand t'as vu / lance pas tout de suite / j'ai pas de carte / on sera prêts dans une
      minute / vous êtes prêts / est-ce que tout le monde a vu sa carte / le dîner est prêt / va
      chercher les chaises / je cherche mes lunettes / c'est bon ces chips / on commence par qui
  location:
    location beach: >-
      je crois que c'est la plage / la plage, je pense / la plage, c'est mon dernier mot / on est à
      la plage non / ça doit être la plage avec toutes ces histoires de sable / allez je tente la
      plage / la banque, non attends, la plage / c'est le bord de mer / je vais partir sur la plage
      / ma réponse c'est la plage / ah c'était la plage / on était tous à la plage / pas la banque,
      la plage / sûrement la plage / je suis presque sûr qu'on est à la plage / la plage, parce que
      Tom a parlé de crème solaire / euh, la plage peut-être / vous êtes à la plage / j'ai envie de
      dire la plage / ce serait pas la plage par hasard / ça sent la plage / aucune idée donc je dis
      la plage / y a écrit plage sur la carte / le lieu c'était la plage / à mon avis on est sur une
      plage
    nothing: >-
      c'est pas la plage / la plage ou la banque / t'as dit plage / j'adore la plage / on a eu le
      casino la dernière fois / lui dis pas / t'étais quoi Tom / il va dire la banque / si c'est le
      zoo je hurle / j'hésite entre l'hôtel et le spa / deux secondes / il trouvera jamais / la
      caserne de pompiers / je bosse dans une banque / chut dis pas hôpital / oh c'est dur
    list_locations: >-
      tu peux me lire la liste / c'est quoi les choix déjà / redis les lieux s'il te plaît / il me
      faut la liste / y a quoi dans la liste déjà
  fight:
    fight win: >-
      je l'ai eu / oui j'ai gagné / il est KO / je l'ai défoncé / victoire pour moi / le garde a
      perdu / c'est gagné / je l'ai mis au tapis / j'ai perdu, non attends, j'ai gagné / victoire
      facile / je gagne avec un cinq / c'est moi qui l'emporte / j'ai pas perdu / il a perdu / je
      croyais avoir perdu mais j'ai gagné
    fight lose: >-
      il m'a battu / perdu celui-là / je me suis fait éclater / le garde a gagné malheureusement /
      non, perdu / c'est une défaite / il m'a assommée / j'ai pas gagné / j'ai pris une raclée /
      hélas j'ai perdu / je me suis fait avoir / je l'ai pas battu / je croyais avoir gagné mais
      j'ai perdu / il a gagné / j'ai failli gagner mais il m'a eu / je gagne pas / je l'ai pas eu
    fight tie: >-
      on est à égalité / c'est match nul / ex aequo / même chiffre / personne gagne / on dirait une
      égalité / on a trois tous les deux donc égalité / égalité parfaite
    nothing: >-
      t'as gagné / qui gagne en cas d'égalité / si je perds je le lâche / j'espère que je gagne / il
      a tiré quoi le garde / tu vas perdre / je joue quelle carte / il me faut un quatre pour gagner
      / t'as perdu la dernière fois aussi
  room:
    room storage: >-
      je cours au stockage / le stockage je suppose / disons la salle de stockage / je me planque
      dans la réserve / je me barre au stockage / le tunnel, non, le stockage / dans la salle de
      stockage s'il te plaît / je vais me cacher dans la réserve / je me replie vers le stockage /
      le stockage, c'est le plus près
    nothing: >-
      tu peux aller au tunnel / la salle de bal est libre ? / pas le tunnel / je peux aller où / y a
      un garde au stockage / va à la radio Tom / c'est laquelle le télex
  talk:
    about_location bank: >-
      maître du jeu la banque figure sur la liste
    rule_scoring: >-
      maître du jeu comment est calculé le score
    which_round: >-
      maître du jeu c'est la dernière manche ?
    last_round: >-
      maître du jeu dernière manche / maître du jeu on finit cette manche et on arrête
    one_more_round 2: >-
      maître du jeu on en fait encore deux manches
    remove_time 1: >-
      maître du jeu une minute de moins
    remove_time 2: >-
      maître du jeu réduis le temps de deux minutes
    add_time 2: >-
      maître du jeu rallonge la manche de deux minutes
    leave Tom: >-
      maître du jeu Tom doit filer / maître du jeu Tom arrête pour ce soir
    join Patrick: >-
      maître du jeu tu peux compter Patrick aussi / maître du jeu Patrick jouera la prochaine manche
    accuse Tom: >-
      bon, moi j'accuse Tom / je veux accuser Tom / ça suffit, j'accuse Tom / je vais accuser Tom /
      je souhaite accuser formellement Tom d'être l'espion / on vote contre Tom / je demande un vote
      contre Tom / Tom, je t'accuse / arrête le chrono, j'accuse Tom / j'accuse Tom, il esquive
      toutes les questions / désolée Tom mais je t'accuse / j'accuse Inès, non attends, Tom / je
      porte une accusation contre Tom / j'utilise mon accusation sur Tom / j'accuse Tom parce que sa
      réponse tient pas debout / je dénonce Tom / maître du jeu je pense que c'est Tom et je veux un
      vote / maître du jeu je peux accuser Tom / maître du jeu on voudrait voter contre Tom /
      j'accuse le petit Tom / attendez, je vais accuser Tom / c'est Tom, j'accuse Tom / j'accuse,
      euh, Tom / y en a marre, j'accuse Tom / j'accuse Tom direct / j'accuse Tom, qui me suit /
      allez hop j'accuse Tom, il est trop louche / j'accuse Tom pas Inès / désolé Inès j'accuse Tom
      / j'accuse Inès, enfin Tom
    reveal: >-
      bon ok, je suis l'espion / je suis l'espion et je sais où on est / je voudrais me révéler /
      bon vous m'avez eu, c'est moi l'espion / en fait c'est moi l'espionne / stop, je suis
      l'espion, je veux deviner le lieu / c'est moi, je suis l'espion / je me dévoile / je tombe le
      masque / maître du jeu je suis l'espion et j'aimerais tenter ma chance / l'espion c'est moi /
      j'avoue, je suis l'espion / maître du jeu
      je connais le lieu / je vais tenter de deviner le lieu / surprise, c'était moi l'espion /
      autant vous le dire, je suis l'espionne / les gars je suis l'espion / je suis l'espion, je
      tente le lieu / j'suis l'espion
    time_left: >-
      on a encore combien de temps / il nous reste combien de minutes / reste combien de temps / il
      reste quoi au chrono / maître du jeu encore longtemps / maître du jeu c'est bientôt fini /
      maître du jeu ça dit quoi le chrono / hé maître du jeu on a le temps / combien de temps il
      nous reste là / maître du jeu pourriez-vous nous dire le temps restant / il reste combien de
      temps dans la manche / il reste combien de temps maître du jeu / combien de temps qu'il reste
    scores: >-
      maître du jeu c'est quoi le score / maître du jeu qui est en tête / on en est où des scores /
      maître du jeu tu peux nous donner les points / maître du jeu j'ai combien de points / maître
      du jeu rappelle-nous les scores / maître du jeu c'est moi qui gagne / on peut avoir les scores
      s'il te plaît
    pause: >-
      maître du jeu attends une minute / maître du jeu on peut faire une pause / on peut mettre le
      jeu en pause deux secondes / maître du jeu arrête le temps, on sonne à la porte / maître du
      jeu mets pause je vais aux toilettes / maître du jeu laisse-nous cinq minutes / stoppe le
      chrono s'il te plaît / maître du jeu petite pause / maître du jeu temps mort / maître du jeu
      deux secondes / maître du jeu attends
    resume: >-
      maître du jeu on est de retour / maître du jeu enlève la pause / allez on reprend la partie /
      maître du jeu tu peux relancer / maître du jeu on continue / maître du jeu bon, on en était
      où, on reprend / maître du jeu c'est reparti / remets le chrono s'il te plaît / maître du jeu
      la pause est finie / maître du jeu tout le monde est là, vas-y
    repeat: >-
      maître du jeu redis ça / maître du jeu j'ai pas entendu / maître du jeu hein quoi / maître du
      jeu vous pourriez répéter s'il vous plaît / maître du jeu encore une fois / maître du jeu
      comment / maître du jeu on a rien compris
    list_locations: >-
      maître du jeu y a quoi comme lieux / maître du jeu relis-nous les lieux / tu peux lister tous
      les lieux / maître du jeu on pourrait être où / maître du jeu rappelle-moi les endroits
      possibles / c'est quoi les lieux possibles
    rules: >-
      maître du jeu ça marche comment ce jeu / maître du jeu rappelle-nous les règles / maître du
      jeu tu peux expliquer comment on joue / maître du jeu mamie a jamais joué, tu peux lui
      expliquer
    help: >-
      maître du jeu qu'est-ce que je peux dire / maître du jeu j'ai besoin d'aide / maître du jeu je
      dois faire quoi / maître du jeu tu comprends quoi comme commandes
    louder: >-
      maître du jeu on t'entend pas / maître du jeu monte un peu le volume / maître du jeu un peu
      plus fort s'il te plaît / maître du jeu tu parles trop bas
    quieter: >-
      maître du jeu c'est un peu fort / maître du jeu baisse un peu / maître du jeu moins fort, le
      bébé dort
    slower: >-
      maître du jeu ralentis un peu / maître du jeu tu parles trop vite / maître du jeu pas si vite
    faster: >-
      maître du jeu accélère un peu / maître du jeu tu peux parler un peu plus vite / maître du jeu
      t'es trop lent
    quit: >-
      maître du jeu on arrête pour ce soir / maître du jeu termine la partie / maître du jeu on va
      s'arrêter là / maître du jeu je veux quitter / maître du jeu on a plus envie de jouer / maître
      du jeu stop, on va se coucher
    void: >-
      maître du jeu faut recommencer cette manche / maître du jeu quelqu'un a vu ma carte,
      redistribue / maître du jeu on annule cette manche / maître du jeu cette manche compte pas /
      maître du jeu on peut refaire la manche
    undo: >-
      maître du jeu annule ça / maître du jeu c'était une erreur, reviens en arrière / maître du jeu
      oups, annule le dernier truc
    reveal beach: >-
      je suis l'espion et je pense qu'on est à la plage / je suis l'espion, c'est la plage ?
    about_round: maître du jeu qui était l'espion à la dernière manche
    nothing: >-
      maître du jeu Tom ne quitte pas la partie /
      maître du jeu Tom ne part pas / maître du jeu Tom et Inès ne partent pas /
      maître du jeu on est à Paris /
      je crois que Tom est l'espion / j'ai bien envie d'accuser Tom / je vais peut-être accuser Tom
      / quelqu'un devrait accuser Tom / tu m'accuses / j'allais accuser Tom / j'accuse personne pour
      l'instant / m'oblige pas à t'accuser / tu crois que je suis l'espion / mais oui bien sûr, je
      suis l'espion / donc maintenant je suis l'espion / moi je suis l'espion ? / et si j'étais
      l'espion / j'étais l'espion à la dernière manche / j'aimerais bien être l'espion / tu bosses
      ici depuis combien de temps / tu mets combien de temps pour venir / t'as combien de temps pour
      manger / Tom, il reste combien de temps / t'as beaucoup de pauses / j'ai besoin d'une pause
      dans ce boulot / on fera une pause après la manche / le maître du jeu a dit quatre minutes /
      demande au maître du jeu / il est marrant ce maître du jeu / qui gagne le match / tu peux
      redire Inès / pardon j'ai pas entendu / parle plus fort Tom / j'accuse Tom d'avoir fini les
      chips / j'accuse Tom à chaque fois / j'accuserais bien Tom / Tom m'a accusé la dernière fois /
      je sais où on est / bon on continue / c'est à qui / on a combien de temps pour déjeuner /
      c'est moi qui fais le ménage / je vote pour une pizza / je suis le directeur / j'appelle Tom /
      arrête / le temps passe vite ici / je vais demander à Tom / je suis l'espion, je rigole / je
      pourrais deviner le lieu / j'accuse le coup / on accuse toujours Tom / il reste combien de
      bières / maître du jeu tu veux une bière / maître du jeu c'est Tom l'espion ? / maître du jeu
      il se passe quoi si j'accuse Tom / maître du jeu mets pas en pause / je me dévoile pas
  mission:
    move radio: >-
      je file à la radio / je me faufile dans la salle radio / direction la salle radio / je vais
      aller en salle radio / bon alors moi je pars à la radio / je crois que je vais passer par la
      salle radio / je fonce vers la radio / je traverse le couloir jusqu'à la salle radio / je vais
      au tunnel, non attends, à la radio / première action, je vais en salle radio / Margaux se
      déplace dans la salle radio / je remonte à la radio maintenant / je voudrais me rendre à la
      salle radio s'il vous plaît / je me glisse discrètement dans la salle radio / maître du jeu
      mets-moi dans la salle radio / je sors du tunnel et je vais à la radio / j'avance mon pion
      dans la salle radio / je m'en vais à la radio / j'vais à la radio
    move radio + call_helicopter: >-
      je me faufile jusqu'à la radio et j'appelle l'hélico / je vais en salle radio, puis je fais
      venir l'hélicoptère / je file à la radio pour appeler l'hélico
    move jamming + activate + end_turn: >-
      je vais dans la salle de brouillage, je l'active et je finis mon tour / j'entre au brouillage
      et je l'utilise, et voilà c'est à toi
    take_objective + end_turn: >-
      je chope l'objectif et j'ai fini / je ramasse l'objectif, à toi Tom
    call_helicopter: >-
      je fais venir l'hélico / j'appelle l'hélico par radio / je demande l'hélicoptère
    activate: >-
      j'active la pièce / j'utilise la salle / je vais l'activer / je déclenche l'effet de la salle
    jam: >-
      je mets le jeton ici / je place mon jeton de brouillage / je brouille les communications
    take_objective: >-
      je vais prendre l'objectif / je le ramasse / je pique la carte objectif / je prends la carte
      du garde / je m'empare de l'objectif / je la garde
    look_at_objective: >-
      je jette un œil à l'objectif / je regarde la carte / je vais vérifier l'objectif
    send_data: >-
      je transmets la disquette / je balance les données / envoi des données / j'envoie les données
      depuis ma planque
    decode: >-
      je commence à casser le code / je lance le décodage du microfilm / je vais décoder / je
      m'attaque au microfilm
    deliver: >-
      je livre les secrets / je remets les documents au pilote / je dépose les secrets d'État dans
      l'hélico
    escort tunnel: >-
      j'emmène le VIP au tunnel / je ramène le VIP jusqu'au tunnel / je vais au tunnel avec le VIP
    end_turn: >-
      j'ai terminé / c'est bon pour moi / à toi Tom / à toi de jouer / je m'arrête là / c'est tout
      pour moi / et voilà, fin de tour / fini, à toi / j'ai fini, vas-y Tom / je passe la main /
      rien d'autre, fin du tour / tour terminé / je passe mon tour / je peux plus rien faire / Tom
      c'est à toi
    where_guards: >-
      ils sont où les gardes maintenant / maître du jeu y a des gardes dans quelles salles / y a
      combien de gardes sur le plateau / maître du jeu y a des gardes dans le coin
    status: >-
      maître du jeu fais-nous un récap / maître du jeu c'est quoi la situation / maître du jeu on en
      est où / maître du jeu un petit point s'il te plaît
    where_agents: >-
      maître du jeu je suis dans quelle salle / maître du jeu où est tout le monde / maître du jeu
      rappelle-moi où on est
    alert_level: >-
      on est à combien d'alerte / maître du jeu l'alarme en est où / c'est quoi le niveau d'alerte
      là
    whose_turn: >-
      maître du jeu qui joue /
      c'est à qui là / maître du jeu c'est mon tour
    nothing: >-
      je vais peut-être aller à la radio / tu devrais aller à l'héliport / je suis allé au tunnel au
      dernier tour / pourquoi t'es allé dans la salle de bal / je vais gagner / va à la radio alors
      / j'appellerai l'hélico au prochain tour / t'as fini / c'est ton tour ? / tu peux pas prendre
      l'objectif / faut que j'arrive à l'héliport / j'aimerais bien pouvoir envoyer les données / je
      vais à la cuisine / je vais dans la salle de bain / il va vers le tunnel / la salle radio est
      à côté de la salle de bal / j'allais prendre l'objectif / je peux aller à l'héliport d'ici /
      j'écoute beaucoup la radio / je prends un gâteau / si tu finis ton tour je le prends / va pas
      au tunnel / je pense à la radio / je pourrais appeler l'hélico / dépêche c'est à toi / je peux
      pas aller à l'héliport / je déteste le stockage / je veux l'objectif / j'ai pas fini / je
      devrais aller au tunnel / je dois y aller / je passerai par le tunnel / je prendrais bien
      l'objectif / je le garde pour plus tard / j'activerai la radio après
    move tunnel: >-
      je vais au tunnel pas à la radio / je vais de la radio au tunnel / je passe par la salle de
      bal pour aller au tunnel / j'appelle l'hélico non attends je vais au tunnel
  briefing:
    skip: >-
      on sait déjà installer / passe tout ça / tout est déjà en place / on a déjà joué, saute
      l'intro / on peut passer la mise en place / pas besoin d'expliquer, on connaît
    ready: >-
      ok c'est fait / ouais ça c'est fait / étape suivante s'il te plaît / tout est mélangé / les
      pions sont sur le plateau / on est en position
  alert_card:
    alert_card 2 radio: >-
      c'est un deux, salle radio / j'ai tiré un deux dans la salle radio / salle radio, deux / deux
      et c'est la radio / euh, la carte dit 2, salle radio / trois, non pardon, deux, radio
  again:
    review: >-
      on change les réglages
    leave Tom: >-
      Tom s'en va
    join Patrick: >-
      Patrick nous rejoint

heard:
  talk:
    time_left: >-
      Mettre du jeu, il nous reste combien de temps ? / Mètre du jeu, on en est ou du chrono. /
      Maître du jeux on à encore combien de temps / Maitre de jeu combien de minute il reste
    accuse Inès: >-
      Bon, je vais accusé Inès. / Je voudrais accusez Inesse. / Ça suffit j'accuse Ines elle et trop
      louche / Je demande un vote contre Iness
    accuse Margaux: >-
      Moi je lance un vote contre Margot. / Ok j'accuse Margo parce qu'elle ment
    reveal: >-
      Bon ok, ces moi l'espion. / Je suis l'espion est je c'est où on est.
  player:
    player Nicolas: >-
      Je pense que sait Nicola. / Ses forcément Nicolas / Je vais voté pour Nicola / Tom non attend
      Nicolas
  yes_no:
    yes: >-
      Ouais grave ses lui. / Je suis tout à fait d'accords. / Oui ces définitif
    no: >-
      Nan je crois pas. / Je pense pas que se soit lui / Il et innocent / Sait pas lui
    nothing: >-
      Nom. / Droite. / Avance. / Gauche. / On sait pas. / Ouïe / Quel nom
  ready:
    ready: >-
      On et tous près. / Ouais tout le monde à vu sa carte / On peut y allez
  location:
    location beach: >-
      Je pense qu'on et à la plage. / Sa doit être la plage
  mission:
    move radio + call_helicopter: >-
      Je me faufile jusqu'à la radio est j'appelle l'hélico.
    end_turn: >-
      Voilà, à toit Tom. / Ces tout pour moi
  fight:
    fight win: >-
      J'ai gagner facilement
