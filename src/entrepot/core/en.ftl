## The language

language-name = English
# "lower" if a good or a unit loses its capital within a sentence, and "kept" if not.
common-nouns = lower
number = { $amount }
list-and = and
list-or = or

## Forms of a name, where the glossary does not spell them out

form-a = { $initial ->
    [a] an { $name }
    [e] an { $name }
    [i] an { $name }
    [o] an { $name }
    [u] an { $name }
   *[other] a { $name }
}

## Ids

word-a_place = a place
word-citizen = citizen
word-colonist = colonist
