"""gunicorn reads this file from the working directory. Set `LIYANNA_*` variables to change what it says."""

from liyanna.web.process.runner import gunicorn_settings

globals().update(gunicorn_settings())
