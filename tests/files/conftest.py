import pytest

from liyanna.files import Layout, texts_in, with_texts


@pytest.fixture
def rewrite():
    """Rewrites a file with its texts in capitals, which shows just what a reader offers for conversion."""

    def rewrite(content, format, *columns, change=str.upper, **layout):
        data, where = content.encode(), Layout(format, columns, **layout)
        return with_texts(data, where, [change(text) for text in texts_in(data, where)]).decode()

    return rewrite
