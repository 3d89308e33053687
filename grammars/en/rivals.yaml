# What table talk is allowed to sound like, so that a recognizer need not force it into a command.

# Each rule turns a command into its near miss: negated, questioned, or about someone else.
rewrites:
  - ["^(i am|i'm|it's|it is|we are|we're) ", '\1 not ']
  - ["^(i am|i'm) ", ["you're ", "you are ", "he's ", "she's ", "who's ", "who is ", "am i ", "i was ", "if i'm ", "are you "]]
  - ["^i (?!am)", ["i don't ", "i didn't ", "i won't ", "i never ", "i would ", "i could ", "i might ", "i'll ", "you ", "do you ", "should i ", "why ", "don't "]]
  - ['\baccuse(s?) ', ['choose\1 ', 'amuse\1 ', 'confuse\1 ']]

# What people say while they listen. In the middle of talk, these alone are no answer.
nods: [yeah, yep, yup, okay, ok, right, sure, well, oh, uh, um]

# Other ways a name may be said than the model thinks: many languages sound a final e.
name_variants: [["(?<=[^aeiou])e$", i]]

# What may stand before an apostrophe, and the word that it is short for.
elisions: {}

# What a big recognizer writes for a command that is said fast, and the command.
respellings:
  - ['^IQ\b', I accuse]
  - ['^0(?=\d)', '0 ']  # the zero was said, and is a number of its own

# Everyday words, each a sentence of its own.
words: >
  the be to of and a in that have i it for not on with he as you do at this but his by from they
  we say her she or an will my one all would there their what so up out if about who get which go
  me when make can like time no just him know take people into year your good some could them see
  other than then now look only come its over think also back after use two how our work first
  well way even new want because any these give day most us is are was were been has had did does
  said says got going went made saw thought knew told asked came took am i'm you're he's she's
  it's we're they're that's what's there's who's don't doesn't didn't can't won't isn't aren't
  wasn't wouldn't i'll i'd i've let's here where why very really much many more too never always
  often sometimes maybe still again ever already yet today tonight yesterday last next long
  little big old right wrong sure nice great bad hot cold funny weird true same different own
  thing things something nothing anything everything someone nobody anyone everyone man woman guy
  friend family place home house room door water food drink eat money job hand head night morning
  week hour minute question answer turn round game card name word idea reason kind lot bit part
  tell ask need feel try leave put mean keep let help talk start show hear play run move live
  bring sit stand lose pay meet wait stay wear buy love hate seem sound find call pass open win
  should must might may before between through down off under around while both each few enough
  yes yeah okay oh sorry please thanks hey three four five ten those such else away
