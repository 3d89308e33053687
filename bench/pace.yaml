# The scripts of bench/pace.py: all that the players say, by where the count starts.

players:
  en: [Ann, Bob, Cy, Dee, Eve, Flo, Gus, Hal]
  fr: [Anne, Bob, Zoé, Léa, Hugo, Inès, Tom, Paul]

rows:
  launch to the first deal, in one sentence:
    from: launch
    en: ["Agent Trouble with Ann, Bob and Cy, three rounds of five minutes, with the box", "yes", "no", ready]
    fr: ["Agent Trouble avec Anne, Bob et Zoé, trois manches de cinq minutes, avec la boîte", oui, non, prêt]
  launch to the first deal, answering only what is asked:
    from: launch
    en: [Agent Trouble, "Ann, Bob and Cy", "yes", "no", "yes", "no", ready]
    fr: [Agent Trouble, "Anne, Bob et Zoé", oui, non, oui, non, prêt]
  rematch to the deal, with a change:
    from: rematch
    en: ["same again, but two rounds of five minutes", "yes", ready]
    fr: ["la revanche, mais deux manches de cinq minutes", oui, prêt]
  conviction among 8, with the box:
    from: accusation
    deal: cards
    en: [I accuse Bob, Ann, we all agree, "yes", "it was Bob, at the beach"]
    fr: [j'accuse Bob, Anne, on est tous d'accord, oui, "c'était Bob, à la plage"]
  conviction among 8, when gm deals:
    from: accusation
    deal: phones
    en: [I accuse Bob, Ann, we all agree, "yes"]
    fr: [j'accuse Bob, Anne, on est tous d'accord, oui]
  time up among 8, with the box:
    from: time up
    deal: cards
    en: [we all say Bob, "yes", "it was Bob, at the beach"]
    fr: [on dit tous Bob, oui, "c'était Bob, à la plage"]
  time up among 8, when gm deals:
    from: time up
    deal: phones
    en: [we all say Bob, "yes"]
    fr: [on dit tous Bob, oui]
