"""Live dialogues: the loop, the scripted user, and the model user with its checker and fixer."""
