"""A story and a scenario, as the public interface gives them."""

WRECK = """
[stories.wreck]
title = "A wreck on the sands"
text = "Fishermen have found a strongbox."
when = [{ fact = "turn", at_least = 3 }]

[[stories.wreck.choices]]
text = "Keep it"
deeds = [{ do = "gold", amount = 500 }]

[[stories.wreck.choices]]
text = "Seek its owner"
"""

LANDFALL = '''
[scenario]
name = "Landfall"
ruleset = "classic"
turns = 10
legend = { "~" = "ocean", "." = "plains", "^" = "hills", ">" = "sea_lane" }
map = """
~~~~~~~~~>
~~...~~~~>
~~..^.~~~>
~~....~~~>
~~~~~~~~~>
"""
win = [{ fact = "settlements", at_least = 1 }]

[scenario.nations.england]
gold = 250
units = [{ type = "colonist", at = [3, 2] }, { type = "caravel", at = [6, 2] }]
'''


def written(folder, text, name="mod.toml"):
    path = folder / name
    path.write_bytes(text.encode())
    return path
