# Joining, leaving and renaming, in every game. The format is in docs/languages.md.

rules:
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

# Commands with a {name} that is new to the table. Each must be all that is said.
introductions:
  join:
    - "[ya] {name} [qui] [(est (là|arrivé|arrivée)|arrive|vient de arriver) [et] [<he>]] (<joins>) [[et] [<he>] [<sits>] <seat>]"
    - "{name} (est (de retour|revenu|revenue|arrivé|arrivée)|revient [jouer]|vient de arriver|arrive) [dans (la partie|le jeu)]"
    - "[<want>] (ajout*|rajout*|inscri*|accueill*) [un [nouveau] joueur|une [nouvelle] joueuse] {name} [à (la partie|la table)|au jeu] [<seat>]"
    - "[<want>] (ajout*|rajout*|inscri*|accueill*) [un [nouveau] joueur|une [nouvelle] joueuse] {name} [dans (la partie|le jeu)|aux joueurs] [<seat>]"
    - "[on a|ya] [un|une] (nouveau joueur|nouvelle joueuse|retardataire) [c'est|[qui|<he>] se appelle] {name}"
    - (je suis|je me appelle|moi c'est) {name} [et] je (vous rejoins|(veux|voudrais|peux) jouer)
    - "[ya] {name} [qui] (<join_together>)"
  rename:
    - "[<want>] (renomm* {player} [en]|rebaptis* {player} [en]|chang* [le (nom|prénom) de] {player} (en|pour|par)|appel* {player}) {name} [désormais]"
    - "{player} (se appelle [maintenant|désormais|en fait|plutôt]|(veut|préfère) (se appeler|que on le appelle)|devient) {name} [désormais]"

intents:
  join:
    everyday:
      - (quelqu'un [de autre]|un [nouveau] joueur) (<joins>)
      - "[<want>] (ajout*|rajout*) (un [nouveau] joueur|une joueuse|quelqu'un)"
      - "[on a|ya] [un|une] (nouveau joueur|nouvelle joueuse)|je vous rejoins"
    about: [rejoi*|arriv*]
    keywords:
      - nous rejoignent|veulent jouer
      - "{name} + <coming> + [<coming>] + [<seat>] + [<from_next>]"
      - "{name} + (une personne|un joueur|une joueuse|quelqu'un) (en|de) plus + [se appelle]"
    around:
      - nom|appel*|ami|amie|copain|copine|pote|vient|viens|venu|venue|porte|prochaine|manche|partie|jeu
      - table|personne|autre|envie|souhaite|donn*|distribu*|met*|soeur|frère|cousin|cousine|soir
      - commenc*|présente
      - désormais|à partir de|dès|parmi|bienvenue
      - ador*|aim*|ravi|ravie
  leave:
    everyday:
      - "[ya] {player} [qui] (<goes>)"
      - "[<want>] (retir*|enlèv*|supprim*|sor*) {player} [de la (partie|table)|du jeu]"
      - "[<want>] (continu*|jou*) sans {player}"
      - quelqu'un (<goes>)|je (me en vais|vous (quitte|laisse)|dois (partir|y aller)|pars)
    keywords:
      - se en vont|nous quittent|doivent partir
      - "{player} + <going> + [<going>] + [<from_next>|pour (ce soir|aujourd'hui)|de la liste]"
      - "{player} + (plus|pas) envie de jouer|en a marre"
    around:
      - jeu|partie|table|liste|joueurs|prendre|train|bus|métro|taxi|tôt|soir|chez|fatigué|fatiguée|jouer
      - continu*|reste|doit|obligé|obligée|lit|maison|suite
  leave_together:
    everyday: ["[ya] {players} [qui] (<go_together>)"]
    keywords: ["{players} + <going> + [<going>] + [<from_next>|pour (ce soir|aujourd'hui)]"]
    around:
      - jeu|partie|table|liste|joueurs|prendre|train|bus|métro|taxi|tôt|soir|chez|fatigués|jouer
      - continu*|reste|doivent|obligés|lit|maison|suite
  rename:
    everyday:
      - "[<want>] (renomm* {player}|chang* le (nom|prénom) de {player}|chang* (mon|de) (nom|prénom))"
      - "{player} change de (nom|prénom)"
    keywords:
      - "{player} + {name} + nom|prénom|surnom|appel*|renomm*|remplac*|corrig*|modifi*|chang*|en fait|en vrai|préfèr*|appellera|c'est pas + [[de] nom|prénom]"
    around: [plutôt|désormais|à partir de|place|vrai|nouveau|faux|trompé|écri*|met*|pas|dorénavant]
