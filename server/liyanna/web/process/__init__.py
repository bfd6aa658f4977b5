"""The running server: gunicorn or waitress, logs and metrics."""
