"""The routes of the API, and the shapes of their requests and replies."""
