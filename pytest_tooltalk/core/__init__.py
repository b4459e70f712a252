"""The values that pass from one step to the next: conversation, scenario, transcript, verdict, run result."""
