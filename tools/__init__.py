"""Training, evaluation and benchmarks, as one command: `python -m tools`."""
