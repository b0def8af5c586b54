"""The same rows, in each of the containers that people keep them in."""

import csv
import io

import openpyxl
import pandas as pd


def xlsx_of(*sheets):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(list(row))
    book.save(data)
    return data.getvalue()


def delimited(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(rows)
    return text.getvalue().encode()


def typed(rows, separator):
    return "\n".join(separator.join(filter(None, row)) for row in rows).encode()


TABLES = {
    "csv": lambda rows: delimited(rows, ","),
    "semicolons": lambda rows: delimited(rows, ";"),
    "tabs": lambda rows: delimited(rows, "\t"),
    "xlsx": xlsx_of,
    "frame": lambda rows: pd.DataFrame([dict(enumerate(row)) for row in rows]),
}
CONTAINERS = TABLES | {
    "dashes": lambda rows: typed(rows, " - "),
    "colons": lambda rows: typed(rows, ": "),
    "lines in a sheet": lambda rows: xlsx_of([[" – ".join(filter(None, row))] for row in rows]),
}
