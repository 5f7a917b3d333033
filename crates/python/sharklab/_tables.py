"""Rows of results, for a terminal, a notebook, a spreadsheet and a data frame."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from html import escape
from os import PathLike
from pathlib import Path
from typing import Any, Generic, TypeVar

from . import _native

Row = TypeVar("Row")
Record = dict[str, Any]


def saved(text: str, path: str | PathLike[str] | None) -> str:
    """Gives `text` back, and writes it to `path` if there is one."""
    if path is not None:
        Path(path).write_bytes(text.encode())
    return text


def html_table(records: Sequence[Record], columns: Sequence[str], notes: Sequence[str] = ()) -> str:
    """The `columns` that have any value."""
    shown = [column for column in columns if any(record[column] is not None for record in records)]
    head = "".join(f"<th>{escape(column)}</th>" for column in shown)
    rows = ("".join(f"<td>{escape(_cell(record[column]))}</td>" for column in shown) for record in records)
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    remarks = "".join(f"<p>{escape(note)}</p>" for note in notes)
    # The classes keep a notebook from reading dollar signs as mathematics.
    table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
    return f'<div class="tex2jax_ignore mathjax_ignore">{table}{remarks}</div>'


def _cell(value: object) -> str:
    if isinstance(value, list):
        return "; ".join(map(str, value))
    return "" if value is None else str(value)


class Table(Generic[Row]):
    """Rows that can be taken in turn, by their place, or by the name of their strategy or heuristic."""

    def __init__(
        self,
        rows: Sequence[Row],
        records: Sequence[Record],
        *,
        names: Sequence[str],
        shown: Sequence[str],
        text: str,
        notes: Sequence[str],
    ) -> None:
        self.rows = list(rows)
        self.notes = list(notes)
        self._records, self._names, self._shown, self._text = records, names, shown, text

    def __len__(self) -> int:
        return len(self.rows)

    def __iter__(self) -> Iterator[Row]:
        return iter(self.rows)

    def __contains__(self, key: object) -> bool:
        return key in self.rows or any(record[name] == key for record in self._records for name in self._names)

    def __getitem__(self, key: int | str) -> Row:
        if not isinstance(key, str):
            return self.rows[key]
        found = [row for row, record in zip(self.rows, self._records) if key in (record[name] for name in self._names)]
        if len(found) != 1:
            raise KeyError(f"{len(found)} rows are named {key!r}; go through the table to see each")
        return found[0]

    def to_records(self) -> list[Record]:
        """A dictionary of plain values for each row, as `pandas.DataFrame` takes them."""
        return [dict(record) for record in self._records]

    def to_csv(self, path: str | PathLike[str] | None = None) -> str:
        """The records as a CSV, which is also written to `path`."""
        lines = [list(record) for record in self._records[:1]] + [list(record.values()) for record in self._records]
        cells = ([(_cell(value), isinstance(value, (str, list))) for value in line] for line in lines)
        return saved("".join(map(_native.csv_row, cells)), path)

    def __repr__(self) -> str:
        return "\n".join([self._text.rstrip(), *map(_native.printable, self.notes)])

    def _repr_html_(self) -> str:
        return html_table(self._records, self._shown, self.notes)
