"""Judges a free-text argument by rules. `lexical.examine` is the way in."""
