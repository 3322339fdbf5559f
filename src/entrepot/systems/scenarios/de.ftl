## Goals

scenarios-limit = Bis zum Ende von Runde { $turn }.
scenarios-anywhere = eine Siedlung, { $goal }
