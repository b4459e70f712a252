"""Reads YAML and JSON files into values that know their lines."""
