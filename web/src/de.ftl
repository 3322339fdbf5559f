language-name = Deutsch
# "lower" if a good or a unit loses its capital within a sentence, and "kept" if not.
common-nouns = kept
total-of = Summe: { $figure }
