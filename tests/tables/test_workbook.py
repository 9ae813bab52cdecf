import datetime

import openpyxl
import pandas as pd
import pytest

from keras_offmask.errors import OffmaskError
from keras_offmask.tables import open_table, workbook, write_table
from tests.helpers.tables import rows_of, saved


def workbook_at(path, hidden=(), **sheets):
    book = openpyxl.Workbook()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
    book.save(path)
    return path


def test_the_table_is_found_on_its_sheet_and_keeps_its_types(tmp_path):
    data = [["May"], [], [None, "text", 2024], [None, "007", 7], [], [None, "a_x000D_\nb", None]]
    path = workbook_at(tmp_path / "a.xlsx", ["old"], notes=[["Read me"]], old=data, data=data)
    assert rows_of(path) == [["text", "2024"], ["007", 7], ["a\r\nb", None]]


def test_texts_on_several_sheets_are_ambiguous(tmp_path):
    path = workbook_at(tmp_path / "a.xlsx", may=[["text"]], june=[["text"]])
    with pytest.raises(OffmaskError, match="several sheets: may, june"):
        open_table(path)


def test_another_kind_of_file_is_refused(tmp_path):
    with pytest.raises(OffmaskError, match="not an Excel workbook"):
        open_table(saved(tmp_path / "a.xlsx", "text\nhi\n"))


def test_strings_are_never_formulas_and_long_ids_keep_their_digits(tmp_path):
    day = datetime.datetime(2024, 5, 1)
    row = ["=1+1", "#N/A", 0.25, 1234567890123456789, day, day.replace(tzinfo=datetime.UTC)]
    write_table([pd.DataFrame([row], columns=["=a", *"bcdef"])], tmp_path / "a.xlsx")
    header, cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active.rows
    assert [cell.data_type for cell in (header[0], *cells)] == list("sssnsds")
    expected = ["=1+1", "#N/A", 0.25, "1234567890123456789", day, "2024-05-01 00:00:00+00:00"]
    assert [cell.value for cell in cells] == expected


@pytest.mark.parametrize(
    ("texts", "message"),
    [(["a" * 32_768], "32,767 characters"), (["😀" * 16_384], "row 2"), (["a"] * 3, "3 rows")],
)
def test_what_excel_cannot_hold_is_refused(tmp_path, monkeypatch, texts, message):
    monkeypatch.setattr(workbook, "MOST_ROWS", 3)
    with pytest.raises(OffmaskError, match=message):
        write_table([pd.DataFrame({"text": texts})], tmp_path / "a.xlsx")
    assert list(tmp_path.iterdir()) == []
