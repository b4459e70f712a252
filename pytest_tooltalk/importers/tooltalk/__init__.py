"""Imports the conversations that were published with the ToolTalk paper."""
