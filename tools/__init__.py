"""Training, export, evaluation and benchmarks. Run each as `python -m tools.<name>`."""
