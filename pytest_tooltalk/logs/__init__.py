"""Reads other programs' messages, from a log file or from live objects."""
