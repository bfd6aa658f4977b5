"""What a request must pass before any work is done on it: who is calling, limits, cost and queues."""
