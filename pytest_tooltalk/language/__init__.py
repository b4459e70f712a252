"""The only reader of prose: numbers, times, sentences and words."""
