-- Version 1. docs/saved-data.md describes each column.

CREATE TABLE hosts (
    port INTEGER PRIMARY KEY,
    key TEXT NOT NULL
) STRICT;

CREATE TABLE rooms (
    id TEXT PRIMARY KEY,
    port INTEGER NOT NULL REFERENCES hosts,
    open INTEGER NOT NULL,
    setup TEXT NOT NULL
) STRICT;

CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    token TEXT NOT NULL,
    name TEXT NOT NULL
) STRICT;

CREATE TABLE moves (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    step INTEGER NOT NULL,
    line TEXT,
    PRIMARY KEY (player, step)
) STRICT, WITHOUT ROWID;
