"""The real app, plus a route with a bug that quotes the user's text."""

from flask import request

from liyanna.web.admission.lanes import in_turn
from wsgi import app


@app.post("/crash")
def crash():
    text = request.get_data(as_text=True)
    try:
        return in_turn(1, lambda: {}[text])
    except KeyError as error:
        raise ValueError(text) from error
