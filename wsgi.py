"""The entry point of `gunicorn wsgi:app`, which takes its settings from gunicorn.conf.py."""

from liyanna.web.app import app_from_environment

app = app_from_environment()
