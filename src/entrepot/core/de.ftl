## The language

language-name = Deutsch
# "lower" if a good or a unit loses its capital within a sentence, and "kept" if not.
common-nouns = kept
number = { $amount }
list-and = und
list-or = oder

## Forms of a name, where the glossary does not spell them out
##
## A gender is m, f, n or pl. A name that takes no article, as "England", has none.
## `oblique` is a weak masculine ("Kolonisten"), `dative` a plural ("Niederlanden") and `genitive`
## what follows "des".

form-into = in { TERM($of, form: "the-acc") }
form-dative = { TERM($of, form: "oblique") }
form-genitive = { $gender ->
    [f] { $name }
    [pl] { $name }
   *[other] { $name }s
}
form-a = { $gender ->
    [m] ein { $name }
    [f] eine { $name }
    [n] ein { $name }
    [pl] { $name }
   *[other] ein { $name }
}
form-a-acc = { $gender ->
    [m] einen { TERM($of, form: "oblique") }
    [f] eine { TERM($of, form: "oblique") }
    [n] ein { TERM($of, form: "oblique") }
    [pl] { TERM($of, form: "oblique") }
   *[other] ein { TERM($of, form: "oblique") }
}
form-a-dat = { $gender ->
    [m] einem { TERM($of, form: "dative") }
    [f] einer { TERM($of, form: "dative") }
    [n] einem { TERM($of, form: "dative") }
    [pl] { TERM($of, form: "dative") }
   *[other] einem { TERM($of, form: "dative") }
}
form-the = { $gender ->
    [m] der { $name }
    [f] die { $name }
    [n] das { $name }
    [pl] die { $name }
   *[other] { $name }
}
form-the-acc = { $gender ->
    [m] den { TERM($of, form: "oblique") }
    [f] die { TERM($of, form: "oblique") }
    [n] das { TERM($of, form: "oblique") }
    [pl] die { TERM($of, form: "oblique") }
   *[other] { TERM($of, form: "oblique") }
}
form-the-dat = { $gender ->
    [m] dem { TERM($of, form: "dative") }
    [f] der { TERM($of, form: "dative") }
    [n] dem { TERM($of, form: "dative") }
    [pl] den { TERM($of, form: "dative") }
   *[other] { TERM($of, form: "dative") }
}
form-the-gen = { $gender ->
    [m] des { TERM($of, form: "genitive") }
    [f] der { TERM($of, form: "genitive") }
    [n] des { TERM($of, form: "genitive") }
    [pl] der { TERM($of, form: "genitive") }
   *[other] { TERM($of, form: "genitive") }
}
form-your = { $gender ->
    [m] dein { $name }
    [f] deine { $name }
    [n] dein { $name }
    [pl] deine { $name }
   *[other] dein { $name }
}
form-your-acc = { $gender ->
    [m] deinen { TERM($of, form: "oblique") }
    [f] deine { TERM($of, form: "oblique") }
    [n] dein { TERM($of, form: "oblique") }
    [pl] deine { TERM($of, form: "oblique") }
   *[other] dein { TERM($of, form: "oblique") }
}
form-your-dat = { $gender ->
    [m] deinem { TERM($of, form: "dative") }
    [f] deiner { TERM($of, form: "dative") }
    [n] deinem { TERM($of, form: "dative") }
    [pl] deinen { TERM($of, form: "dative") }
   *[other] deinem { TERM($of, form: "dative") }
}
form-your-gen = { $gender ->
    [m] deines { TERM($of, form: "genitive") }
    [f] deiner { TERM($of, form: "genitive") }
    [n] deines { TERM($of, form: "genitive") }
    [pl] deiner { TERM($of, form: "genitive") }
   *[other] deines { TERM($of, form: "genitive") }
}

## Ids

word-a_place = ein Ort
word-citizen = Bürger
word-colonist = Kolonist

## Files and requests that cannot be used

runaway = Die Folgen dieses Befehls würden nie enden, deshalb wurde er zurückgenommen. Das ist ein Fehler im Spiel, das immer wieder hierauf zurückkam: { $what }.
did-you-mean = Meintest du „{ $name }“?
use-one-of = Zur Wahl stehen: { $choices }
none-to-choose = Es steht nichts zur Wahl.
file-is-folder = { $file }: Das ist ein Ordner, keine Datei
file-unreadable = { $file }: nicht lesbar: { $cause }
file-name-a-file-not-folder = { $file }: Das ist ein Ordner; gib den Namen einer Datei an
file-name-a-file-not-device = { $file }: Das ist ein Gerät oder eine Pipe; gib den Namen einer Datei an
file-too-large = { $file }: Die Datei überschreitet die Grenze von { $most } MiB
file-not-text = { $file }: Das ist kein Text; speichere die Datei als UTF-8
file-not-valid = { $file }: kein gültiges { $syntax }: { $cause }
file-not-a-table = { $file }: Erwartet wird ein { $syntax }-Objekt mit benannten Schlüsseln
file-number-too-long = { $file }: Eine Zahl hat mehr als { $most } Ziffern
file-too-deep = { $file }: Tabellen und Listen sind tiefer als { $most } verschachtelt
