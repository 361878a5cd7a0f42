-- Version 6. docs/saved-data.md describes each column.

CREATE TABLE mark_book (
    id INTEGER PRIMARY KEY,
    kind TEXT NOT NULL,
    parent INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    value TEXT
) STRICT;

CREATE INDEX mark_book_by_parent ON mark_book (parent, kind);
