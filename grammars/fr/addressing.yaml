# How players put a question to each other, so that gm can tell whose turn it is.
# Each is a regular expression, matched against a clause in lower case with no punctuation.

# What may come before the name of someone who is being called.
around: >-
  alors|bon|ben|bah|ok|et|euh|hé|eh|ah|oh|donc|tiens|oui|ouais|non|du coup|dis moi|dites moi|dis donc|dis|à toi|à moi|toi|je demande à|(?:(?:une |ma )?question|celle là|celle ci) (?:est |c'est )?pour|voyons
# How a question opens. Many differ from a statement only by their tune, which is not written.
asking: >-
  (?:est ce|qu'est|comment|pourquoi|combien|où|quand|quel(?:le)?s?|à quelle|que|qui|tu|t'as|t'es|vous|c'est|ça|on|il fait|(?:il )?y a|(?:dis|raconte|décris) (?:moi|nous)|\w+ tu)\b
# The sign that it is put to someone.
you: \b(?:tu|toi|ton|ta|tes|vous|votre)\b|\bt'
# After one of these, a name is talked about, and not called.
about: >-
  de|à|avec|pour|par|sur|chez|comme|que|c'est|est|et|ou|vu|entendu|crois|soupçonnes|accuses|connais|interroges|dire
