"""Files in memory, and workbooks and documents as other programs write them."""

from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import docx
import xlsxwriter

from liyanna.files import Layout, Source, texts_in, with_texts


def source(data, format="text", *columns, **layout):
    return Source(BytesIO(data.encode() if isinstance(data, str) else data), Layout(format, columns, **layout))


def rewritten(data, format, *columns, change=str.upper, **layout):
    """The file with its texts in capitals, which shows just what a reader offers for conversion."""
    texts = texts_in(source(data, format, *columns, **layout))
    return with_texts(source(data, format, *columns, **layout), [change(text) for text in texts])


def workbook(build=None, **sheets):
    """XlsxWriter writes what Excel does, shared strings included. `build` gets the workbook to add to."""
    file = BytesIO()
    with xlsxwriter.Workbook(file, {"in_memory": True}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for number, row in enumerate(rows):
                sheet.write_row(number, 0, row)
        if build:
            build(book)
    return file.getvalue()


def document(*paragraphs, build=None):
    made, file = docx.Document(), BytesIO()
    for paragraph in paragraphs:
        made.add_paragraph(paragraph)
    if build:
        build(made)
    made.save(file)
    return file.getvalue()


def parts_of(data):
    with ZipFile(BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(parts):
    file = BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()
