# A round of questions for bench.following. Model-written, with no sight of the code.
en:
  players: [Priya, Tom, Kwame, Lucia, Hannah]
  turns:
    - {by: Priya, to: Tom, question: "Tom, what brings you here today?", answer: "Work, unfortunately."}
    - {by: Tom, to: Lucia, question: "What are you wearing right now, Lucia?", answer: "Something comfortable and warm."}
    - {by: Lucia, to: Kwame, question: "Okay, um, Kwame, is it noisy here?", answer: "Only at the busy times."}
    - {by: Kwame, to: Hannah, question: "My question is for Hannah. Do you eat here?", answer: "When I get the chance."}
    - {by: Hannah, to: Priya, question: "So tell me, Priya, who pays you?", answer: "Same people who pay Tom."}
    - {by: Priya, to: Kwame, question: "Kwame, do you agree with what Lucia said?", answer: "Mostly, yes."}
    - {by: Kwame, to: Tom, question: "Would you bring children here, Tom?", answer: "Not my own."}
    - {by: Tom, to: Hannah, question: "Right, Hannah, how did you get here?", answer: "It was a long trip."}
    - {by: Hannah, to: Lucia, question: "If you look up, Lucia, what do you see?", answer: "Nothing very exciting."}
    - {by: Lucia, to: Priya, question: "I'll ask Priya. How does it smell?", answer: "A bit stale, honestly."}
    - {by: Priya, to: Tom, question: "Kwame seemed nervous. Tom, are you nervous here?", answer: "Only on my first day."}
    - {by: Tom, to: Kwame, question: "How late do you stay, Kwame?", answer: "Later than Hannah does."}
    - {by: Kwame, to: Lucia, question: "Hey Lucia, is it expensive?", answer: "I never see the bill."}
    - {by: Lucia, to: Hannah, question: "This one's for Hannah. Any animals around?", answer: "I really hope not."}
    - {by: Hannah, to: Tom, question: "And you, Tom, do you like your boss?", answer: "We get along fine."}
    - {by: Tom, to: Priya, question: "Priya, what's in your pockets?", answer: "Keys and a pen."}
    - {by: Priya, to: Lucia, question: "Could you sleep here, Lucia, if you had to?", answer: "Badly, but yes."}
    - {by: Lucia, to: Kwame, question: "Let's see, Kwame, what's the worst part?", answer: "The waiting, like Priya knows."}
    - {by: Kwame, to: Hannah, question: "Do you come here often, Hannah?", answer: "Nearly every day."}
    - {by: Hannah, to: Priya, question: "Over to Priya. Will you be back tomorrow?", answer: "I have no choice."}
fr:
  players: [Camille, Youssef, Margot, Thierry, Fatou]
  turns:
    - {by: Camille, to: Youssef, question: "Youssef, tu viens souvent ici ?", answer: "Plus que je voudrais."}
    - {by: Youssef, to: Margot, question: "Tu portes quoi aux pieds, Margot ?", answer: "Des chaussures solides."}
    - {by: Margot, to: Fatou, question: "Alors, euh, Fatou, il fait chaud ?", answer: "Ça dépend des jours."}
    - {by: Fatou, to: Thierry, question: "Ma question est pour Thierry. On mange bien ?", answer: "Franchement, pas terrible."}
    - {by: Thierry, to: Camille, question: "Dis-moi, Camille, qui te paie ?", answer: "Le même patron que Margot."}
    - {by: Camille, to: Fatou, question: "Fatou, t'es d'accord avec ce qu'a dit Youssef ?", answer: "Oui, en gros."}
    - {by: Fatou, to: Margot, question: "T'amènerais ta grand-mère ici, Margot ?", answer: "Elle détesterait ça."}
    - {by: Margot, to: Thierry, question: "Bon, Thierry, t'es venu comment ?", answer: "À pied, comme toujours."}
    - {by: Thierry, to: Youssef, question: "Par la fenêtre, Youssef, tu vois quoi ?", answer: "Pas grand-chose."}
    - {by: Youssef, to: Camille, question: "Je demande à Camille. Ça sent quoi ?", answer: "Un peu le renfermé."}
    - {by: Camille, to: Margot, question: "Thierry est louche. Margot, tu finis tard ?", answer: "Souvent, oui."}
    - {by: Margot, to: Fatou, question: "C'est dangereux ici, Fatou ?", answer: "Moins pour moi que pour Camille."}
    - {by: Fatou, to: Youssef, question: "Eh Youssef, ça coûte cher ?", answer: "Moi, je paie rien."}
    - {by: Youssef, to: Thierry, question: "Celle-là est pour Thierry. Y a des animaux ?", answer: "J'espère bien que non."}
    - {by: Thierry, to: Margot, question: "Et toi, Margot, tu aimes ton chef ?", answer: "On se supporte."}
    - {by: Margot, to: Camille, question: "Camille, t'as quoi dans les poches ?", answer: "Des clés et un stylo."}
    - {by: Camille, to: Youssef, question: "Tu dormirais ici, Youssef, s'il le fallait ?", answer: "Mal, mais oui."}
    - {by: Youssef, to: Fatou, question: "Voyons, Fatou, c'est quoi le pire ?", answer: "L'attente, Thierry le sait."}
    - {by: Fatou, to: Thierry, question: "Y a du monde le dimanche, Thierry ?", answer: "Autant qu'en semaine."}
    - {by: Thierry, to: Camille, question: "À Camille maintenant. Tu reviens demain ?", answer: "J'ai pas le choix."}
