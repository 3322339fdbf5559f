language-name = English
# "lower" if a good or a unit loses its capital within a sentence, and "kept" if not.
common-nouns = lower
total-of = Total: { $figure }
