# What table talk is allowed to sound like, so that a recognizer need not force it into a command.

# Each rule turns a command into its near miss: negated, questioned, or about someone else.
rewrites:
  - ["^je suis ", ["je ne suis pas ", "je suis pas ", "tu es ", "il est ", "elle est ", "qui est ", "j'étais ", "si je suis "]]
  - ["^c'est moi ", ["c'est toi ", "c'est lui ", "c'est elle ", "c'est pas moi ", "c'est qui "]]
  - ["^c'est ", ["c'est pas ", "ce n'est pas "]]
  - ["^j'(\\w+) ", ['je n''\1 pas ', 'j''\1 pas ', 'tu \1 ', 'si j''\1 ']]
  - ["^je (?!suis)(\\w+) ", ['je ne \1 pas ', 'je \1 pas ', 'si je \1 ']]
  - ['\baccuse ', ["amuse ", "excuse "]]

# What people say while they listen. In the middle of talk, these alone are no answer.
nods: [ouais, ok, okay, bon, voilà, ah, oh, euh, ben, bah]

# Other ways a name may be said than the model thinks.
name_variants: []

# What may stand before an apostrophe, and the word that it is short for. Where Vosk lacks
# "j'accuse", it listens for "j accuse", "je accuse" or "accuse".
elisions:
  {c: ce, d: de, j: je, l: le, m: me, "n": ne, s: se, t: te, qu: que, jusqu: jusque, quelqu: quelque}

# What a big recognizer writes for a command that is said fast, and the command.
respellings:
  - ['(?<=jeu),? (à nul?|un nul?|à New York)\b', ', annule']
  - ['^(À|Un) nul?(?=\W*$)', Annule]
  - ['^[Dd]u (?=[aeéiou])', 'deux ']  # no French "du" comes before a vowel
  - ['^0(?=\d)', '0 ']  # the zero was said, and is a number of its own

# Everyday words, each a sentence of its own.
words: >
  de la le les un une des du au aux et ou mais donc car que qui quoi où quand comment pourquoi
  combien quel quelle je tu il elle on nous vous ils elles me te se moi toi lui eux leur y en ce
  cet cette ces ça cela mon ton son ma ta sa mes tes ses notre votre à dans sur sous avec sans
  pour par chez vers entre depuis avant après pendant ne pas plus jamais rien personne tout tous
  toute très trop peu bien mal mieux beaucoup assez aussi encore déjà toujours souvent parfois
  ici là maintenant hier demain aujourd'hui alors puis si comme même autre vraiment peut-être
  être avoir faire dire aller voir savoir pouvoir vouloir venir prendre mettre parler manger boire
  jouer suis es est sommes êtes sont était étais été ai as a avons avez ont avait fait fais dit
  dis va vais vas vu vois sais sait peux peut veux veut faut viens vient prends pense crois trouve
  aime passe reste regarde attends parle porte travaille connais c'est j'ai t'as qu'il qu'on n'est
  d'un l'air temps jour soir nuit matin heure minute fois an chose gens homme femme ami enfant
  monde vie eau main tête maison travail argent question réponse tour jeu partie carte nom mot
  idée raison bon bonne grand petit beau vieux nouveau vrai faux sûr chaud froid drôle bizarre
  premier dernier deux trois quatre cinq dix oui non ouais merci pardon bonjour voilà ah oh hein
