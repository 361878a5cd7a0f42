-- Version 4. docs/saved-data.md describes each column.

CREATE TABLE overlaps (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    test TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    PRIMARY KEY (room, test)
) STRICT, WITHOUT ROWID;
