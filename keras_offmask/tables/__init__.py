"""Users' files, read and written as streams of small data frames."""

from keras_offmask.tables.reading import Table, open_table
from keras_offmask.tables.writing import check_destination, count_writable, write_table

__all__ = ["Table", "check_destination", "count_writable", "open_table", "write_table"]
