# Defaults for every conversation in and below this folder.
scoring: outcome  # any calls that leave the same world are right, and a false reply fails
