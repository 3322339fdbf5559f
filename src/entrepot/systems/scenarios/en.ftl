## Goals

scenarios-limit = By the end of turn { $turn }.
scenarios-anywhere = a settlement, { $goal }
