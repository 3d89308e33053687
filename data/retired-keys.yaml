# Keys that an earlier release read and this one does not. A user's file may still have them.
# By file, with dots between the levels. A star stands for anything.

grammars/questions.yaml: [borrowed, asked_for]
grammars/*/*.yaml: [prompts]
voices/*/agent-trouble.yaml: [lines.mark, lines.refused.time_stays]
grammars/*/*.tolerant.yaml:
  [other_matters, neutral, adverbs, amendments, asides, asking_words, chores, clause_starts,
   corrections, dismissals, fillers, first_person, hedges, homophones, negations, other_tenses,
   pet_endings, pivots, preambles, questions, reasons, requests, small_words, spoken_forms, vetoes,
   intents.add_seconds, intents.names, intents.sequence, intents.*.around, intents.*.about,
   intents.*.guess]
voices/*/agent-trouble.screen.yaml: [lines.shown.last_no, lines.shown.last_abstains]
voices/*/danger-zone.yaml: [lines.guard_added, lines.pile_emptied, lines.guard_recalled]
voices/*/danger-zone.screen.yaml: [lines.game_opened]
data/demo/*.yaml: [rounds]
voices/*/setup.yaml: [lines.ask.virtual, lines.ask.another, lines.greeting.another, lines.chosen.another_no]
voices/*/setup.screen.yaml: [lines.ask.another]
