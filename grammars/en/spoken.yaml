# How written things are said, for the voice and for hearing the names of places and players.
# Each rule is [pattern, replacement], and they apply in order. With a list of replacements, gm says
# the first and understands them all. {form number} puts digits or a Roman numeral into words: the
# forms are numbering, numbering-verbose, numbering-year, ordinal and digits.
# Signs and emoji that no rule names are not said.

# Abbreviations.
- ['\b([A-Z])\.([A-Z])\.([A-Z])\.([A-Z])\b(?:\.(?= ?\S))?', '\1-\2-\3-\4']
- ['\b([A-Z])\.([A-Z])\.([A-Z])\b(?:\.(?= ?\S))?', '\1-\2-\3']
- ['\b([A-Z])\.([A-Z])\b(?:\.(?= ?\S))?', '\1-\2']
- ['\b((?!The |At |In |To |Of |Was |Is |And |Or )[A-Z]\w+|\d+\w\w) St\b(?!\.? \w+''s)(?:\.(?= ?\S))?',
   ['\1 Street', '\1 Saint']]
- ['\b(?:St|ST)\b\.?(?=[ -]\w)', Saint]
- ['\b([A-Z]\w+) Dr\b(?!\.? [A-Z])', '\1 Drive']
- ['(?i)\bDr\b\.?(?= \w)', Doctor]
- ['(?i)\bMr\b\.?', Mister]
- ['(?i)\bMrs\b\.?', Missus]
- ['\bMs\b\.?', Miz]
- ['\b(?:Mt|MT)\b\.?(?= \w)', Mount]
- ['\bFt\b\.?(?= \w)', Fort]
- ['\bProf\b\.?(?= [A-Z])', Professor]
- ['\bCapt\b\.?', Captain]
- ['\bSgt\b\.?', Sergeant]
- ['\bLt\b\.?', Lieutenant]
- ['\bGen\.(?= [A-Z])', General]
- ['\bCol\.(?= [A-Z])', Colonel]
- ['\bRev\.(?= [A-Z])', Reverend]
- ['\bJr\b', Junior]
- ['\bSr\b', Senior]
- ['(?<=\w )Ave\b(?! Maria)', Avenue]
- ['\bRd\b', Road]
- ['\bBlvd\b', Boulevard]
- ['\bSq\b', Square]
- ['\bDept\b(?:\.(?= [a-z]))?', Department]
- ['\bBros\b\.?', Brothers]
- ['\bLtd\b', Limited]
- ['(?i)\bvs\b\.?', versus]
- ['\betc\b', et cetera]
- ['(?i)\bw/ ?', 'with ']
- ['\bHQ\b', [HQ, headquarters]]
- ['\bWW ?(?:II|2)\b', World War 2]
- ['\bWW ?(?:I|1)\b', World War 1]
- ['\bStn\b', Station]

# Other spellings.
- ['(?i)\b(?:gaol|jail)', [jail, gaol]]
- ['(?i)\ba(?:ero|ir)plane', ['\g<0>', airplane, aeroplane]]
- ['(?i)(theat|cent|met|lit|fib|sab|spect)(?:re|er)(?=s?\b)', ['\g<0>', '\1er', '\1re']]
- ['(?i)\b(harb|parl|col|arm|lab|neighb|hon|flav|hum)ou?r(?=s?\b|y|hood)', ['\g<0>', '\1or', '\1our']]
- ['(?i)\b(?:tyre|tire)', ['\g<0>', tire, tyre]]
- ['(?i)\b(?:doughnut|donut)', ['\g<0>', donut, doughnut]]
- ['(?i)\bjewell?e?ry', ['\g<0>', jewelry, jewellery]]

# Signs.
- ['(?:\bNo\.|\bN[°º]|№|#) ?(?=\d{2,}|\d\b(?! [a-z]))', 'number ']
- ['\$ ?1\b(?![.,]\d)', 1 dollar]
- ['\$ ?(\d+(?:[.,]\d+)*)', ['\1 dollars', '\1 dollar']]
- ['£ ?(\d+(?:[.,]\d+)*)', ['\1 pounds', '\1 pound']]
- ['€ ?(\d+(?:[.,]\d+)*)|(\d+) ?€', ['\1\2 euros', '\1\2 euro']]
- ['(?<=\w) ?& ?(?=\w)| ''n''? ', [' and ', ' n ']]
- ['\+', ' plus ']
- ['=', ' equals ']
- ['@', ' at ']
- ['%', ' percent ']
- ['°', ' degrees ']
- ['½', ' and a half ']
- ['²', ' squared ']
- ['(?<=\w) ?[❤♥]\ufe0f? ?(?=\w)', ' love ']
- [' ?(?:[(–—|]| - ) ?', ', ']

# Roman numerals. A lone I, V or X is one only after a word that calls for it.
# With (?x), spaces in a pattern are only layout, and [ ] stands for a real one.
- ['(?x) \b((?i: Henry | Edward | George | William | Richard | Charles | James | Elizabeth | Louis | Philip
     | Napoleon | Ramses | Ramesses | Paul | Pius | Leo | Benedict | Nicholas | Alexander | Catherine)
     | (?:King | Queen | Pope | Emperor | Tsar) [ ] \w+) [ ] ([XV][IVX]*|I[IVX]+|I(?=''s|[.,]|$))\b',
   ['\1 the {ordinal \2}', '\1 {numbering \2}']]
- ['\b((?i:War|Part|Act|Chapter|Episode|Level|Mark|Saturn|Apollo|Vatican)) ([IV])\b(?![''-])(?! [a-z])', '\1 {numbering \2}']
- ['\b(?!XXX\b)([IVX]{2,})(?:th)?(?= (?i:century))', '{ordinal \1}']
- ['(?<=\w )(?!XXX\b)([IVX]{2,})\b', ['{numbering \1}', 'the {ordinal \1}']]

# Numbers.
- ['(?<=\d),(?=\d{3}\b)', '']
- ['(?i)\b(\d+)(?:st|nd|rd|th)\b', '{ordinal \1}']
- ['\b(\d\d)([2-9]0)''?s\b', ['{numbering \1} {numbering \2}~s', '{numbering \2}~s']]
- ['\b(\d\d[01]0)''?s\b', '{numbering-year \1}s']
- ['''?\b([2-9]0)''?s\b', '{numbering \1}~s']
- ['y~s', ies]
- ['\b(\d\d?):00\b', '\1 o''clock']
- ['\b(\d\d?):(\d\d)\b', '\1 \2']
- ['(?<=\d)\.(\d+)', ' point {digits \1}']
- ['(?<=\d)(?=[^\W\d])|(?<=[^\W\d])(?=\d)', ' ']
- ['\b007\b', [double oh seven, oh oh seven, zero zero seven]]
- ['\b0(\d)\b', ['oh \1', 'zero \1', '\1']]
- ['\b(0\d+|\d{10,})\b', '{digits \1}']
- ['\b(1[1-9]\d\d|20\d\d)\b', ['{numbering-year \1}', '{numbering-verbose \1}', '{numbering \1}']]
- ['\b([1-9])(0)([1-9])\b', ['\1 oh \3', '{numbering-verbose \g<0>}', '{numbering \g<0>}']]
- ['\b([1-9])([1-9]\d)\b', ['{numbering-verbose \g<0>}', '\1 \2', '{digits \g<0>}']]
- ['\d+', '{numbering \g<0>}']
