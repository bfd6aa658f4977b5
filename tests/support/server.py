"""Starts real gunicorn for a test, exactly as the load tool does."""

from tools.benchmarks.load.server import Server, free_port, running_server, wait_until

__all__ = ["Server", "free_port", "running_server", "wait_until"]
