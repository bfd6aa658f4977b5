"""The training pairs of the two Singlish networks."""
