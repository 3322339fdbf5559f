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

## Files and requests that cannot be used

runaway = What follows from that order would never end, so it was taken back. This is a fault in the game, which kept coming back to { $what }.
did-you-mean = Did you mean "{ $name }"?
use-one-of = Use one of: { $choices }
none-to-choose = There is none to choose from.
file-is-folder = { $file }: this is a folder, not a file
file-unreadable = { $file }: cannot be read: { $cause }
file-name-a-file-not-folder = { $file }: this is a folder; give the name of a file
file-name-a-file-not-device = { $file }: this is a device or a pipe; give the name of a file
file-too-large = { $file }: the file is larger than the limit of { $most } MiB
file-not-text = { $file }: this is not text; save it as UTF-8
file-not-valid = { $file }: not valid { $syntax }: { $cause }
file-not-a-table = { $file }: expected a { $syntax } object with named keys
file-number-too-long = { $file }: a number has more than { $most } digits
file-too-deep = { $file }: tables and lists are nested more than { $most } deep
