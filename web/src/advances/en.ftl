advances-title = Advances
advances-subtitle = Choose any goal. Without one, the cheapest comes next.
advances-trees = Trees
advances-no-progress = No progress
advances-known = Known
advances-current = Under way
advances-planned = Planned
advances-choose = Choose
advances-a-turn = a turn
advances-turns = { $turns ->
        [one] { $turns } turn
       *[other] { $turns } turns
    }
