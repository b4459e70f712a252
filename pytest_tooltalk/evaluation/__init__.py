"""Joins running and scoring: takes a scenario to its run result."""
