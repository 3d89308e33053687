# Keys that an earlier release read and this one does not. A user's file may still have them.
# By file, with dots between the levels. A star stands for anything.

grammars/questions.yaml: [borrowed, asked_for]
grammars/*/*.yaml: [prompts]
grammars/*/*.tolerant.yaml: [other_matters, neutral, intents.add_seconds]
voices/*/agent-trouble.yaml: [lines.mark, lines.refused.time_stays]
voices/*/agent-trouble.screen.yaml: [lines.shown.last_no, lines.shown.last_abstains]
voices/*/danger-zone.yaml: [lines.guard_added, lines.pile_emptied, lines.guard_recalled]
voices/*/danger-zone.screen.yaml: [lines.game_opened]
data/demo/*.yaml: [rounds]
voices/*/setup.yaml: [lines.ask.virtual, lines.ask.another, lines.greeting.another, lines.chosen.another_no]
voices/*/setup.screen.yaml: [lines.ask.another]
