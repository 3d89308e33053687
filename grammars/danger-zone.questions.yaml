# What the mission adds to questions.yaml.

slots:
  topic: topic

queries: [options_here, still_needed, explain]
interjections: [options_here, still_needed, explain]

danger-zone:
  always: [options_here, still_needed, explain, join, leave, rename]
  mission: [name_room, add_room]
