# How players put a question to each other, so that gm can tell whose turn it is.
# Each is a regular expression, matched against a clause in lower case with no punctuation.

# What may come before the name of someone who is being called.
around: >-
  so|ok|okay|right|alright|well|now|and|then|hey|um|uh|er|oh|yes|yeah|no|my turn|tell me|say|what about you|how about you|you|over to you|i'll ask|i ask|i'm asking|(?:a |my )?question (?:is )?(?:for|to)|over to|let's see|this one's for|this is for
# How a question opens.
asking: >-
  (?:wh(?:at|o|y|en|ere|ich)|how|(?:do|does|did|would|could|can|will|should|have|are|were|is|was)(?:n't)? (?:you|your|we|it|there|this|the|they|people)|tell (?:me|us)|describe|any)\b
# The sign that it is put to someone.
you: \byour?\b
# After one of these, a name is talked about, and not called.
about: >-
  of|about|with|to|for|from|like|than|is|it's|was|and|or|ask|asked|trust|believe|suspect|accuse|hear|see|saw|think|tell|told|mean|that
