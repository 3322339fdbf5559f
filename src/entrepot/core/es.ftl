## The language

language-name = Español
# "lower" if a good or a unit loses its capital within a sentence, and "kept" if not.
common-nouns = lower
number = { $amount }
list-and = { $next_sound ->
    [i] e
   *[other] y
}
list-or = { $next_sound ->
    [o] u
   *[other] o
}

## Forms of a name, where the glossary does not spell them out
##
## A gender is m, f, mpl or fpl. A name that takes no article, as "Inglaterra", has none.

form-a = { $gender ->
    [m] un { $name }
    [f] una { $name }
    [mpl] unos { $name }
    [fpl] unas { $name }
   *[other] un { $name }
}
form-the = { $gender ->
    [m] el { $name }
    [f] la { $name }
    [mpl] los { $name }
    [fpl] las { $name }
   *[other] { $name }
}
form-of = { $gender ->
    [m] del { $name }
    [f] de la { $name }
    [mpl] de los { $name }
    [fpl] de las { $name }
   *[other] de { $name }
}
form-to = { $gender ->
    [m] al { $name }
    [f] a la { $name }
    [mpl] a los { $name }
    [fpl] a las { $name }
   *[other] a { $name }
}
form-your = { $gender ->
    [m] tu { $name }
    [f] tu { $name }
    [mpl] tus { $name }
    [fpl] tus { $name }
   *[other] tu { $name }
}

## Ids

word-a_place = un lugar
word-citizen = ciudadano
word-colonist = colono

## Files and requests that cannot be used

runaway = Las consecuencias de esa orden no acabarían nunca, así que se ha deshecho. Es un fallo del juego, que volvía una y otra vez a { $what }.
did-you-mean = ¿Querías decir «{ $name }»?
use-one-of = Usa uno de estos: { $choices }
none-to-choose = No hay nada que elegir.
file-is-folder = { $file }: es una carpeta, no un archivo
file-unreadable = { $file }: no se puede leer: { $cause }
file-name-a-file-not-folder = { $file }: es una carpeta; indica el nombre de un archivo
file-name-a-file-not-device = { $file }: es un dispositivo o una tubería; indica el nombre de un archivo
file-too-large = { $file }: el archivo supera el límite de { $most } MiB
file-not-text = { $file }: no es texto; guárdalo como UTF-8
file-not-valid = { $file }: no es { $syntax } válido: { $cause }
file-not-a-table = { $file }: se esperaba un objeto { $syntax } con claves
file-number-too-long = { $file }: un número tiene más de { $most } cifras
file-too-deep = { $file }: hay tablas y listas anidadas a más de { $most } niveles
