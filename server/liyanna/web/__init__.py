"""The HTTP server: app factory, settings, routes and the page."""
