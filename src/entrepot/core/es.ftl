## The language

language-name = Español
# "lower" if a good or a unit loses its capital within a sentence, and "kept" if not.
common-nouns = lower
number = { $amount }
list-and = { $next_two ->
    [hi] e
   *[other] { $next ->
        [i] e
       *[other] y
    }
}
list-or = { $next_two ->
    [ho] u
   *[other] { $next ->
        [o] u
       *[other] o
    }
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
