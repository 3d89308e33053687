"""Reads what people really say, when it is no sentence of the compact grammar.

The rule is that a reading must account for the sentence's main words. One that nearly does is
offered as a question, and is never carried out. In the order in which a sentence meets them:

- `vocabulary` loads grammars/<lang>/*.tolerant.yaml, and `templates` matches what it holds;
- `lattice` lists what each word may be, with `names` for players and the game's things;
- `segments` cuts the words into the fewest known phrases;
- `sentence` knows its clauses and its main words;
- `second_thoughts` drops what the speaker took back;
- `answers`, `commands`, `keywords` and `whole` each find one kind of meaning, and `new_names`
  the words that no grammar has;
- `reading` tries them in turn.
"""
