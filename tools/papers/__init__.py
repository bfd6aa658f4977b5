"""The published systems, rebuilt for comparison. docs/papers.md has the results; nothing here is served."""
