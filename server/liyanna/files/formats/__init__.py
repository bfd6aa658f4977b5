"""One reader to a format. Each has `read(source)`, which gives pieces; `layout.FORMATS` lists them."""
