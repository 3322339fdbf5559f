## Goals

scenarios-limit = Antes de que acabe el turno { $turn }.
scenarios-anywhere = un asentamiento, { $goal }
