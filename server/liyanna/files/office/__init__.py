"""Office Open XML (ECMA-376), edited in place.

Libraries that load a workbook into objects drop what they have no object for, such as charts, when they save it.
Here zipfile and expat find the text, and every other byte is copied.
"""
