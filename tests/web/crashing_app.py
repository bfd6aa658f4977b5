"""The real app, plus a route with a bug that quotes the user's text."""

from flask import request

from liyanna.web.admission.cost import Cost
from liyanna.web.admission.gate import perform
from wsgi import app


@app.post("/crash")
def crash():
    text = request.get_data(as_text=True)
    try:
        return perform(Cost(1), lambda: {}[text])
    except KeyError as error:
        raise ValueError(text) from error


def escape(environ, start_response, inner=app.wsgi_app):
    """A failure that Flask never sees, and that the server logs with the URL."""
    if environ["PATH_INFO"].startswith("/escape/"):
        raise LookupError(environ["PATH_INFO"])
    return inner(environ, start_response)


app.wsgi_app = escape
