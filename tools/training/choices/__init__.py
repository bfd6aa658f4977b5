"""The model-labelled choices: what the doubtful words of real comments mean. docs/training.md has the method."""
