-- Version 1. docs/saved-data.md describes each column.

CREATE TABLE decks (
    id INTEGER PRIMARY KEY,
    address TEXT NOT NULL,
    part TEXT NOT NULL,
    name TEXT NOT NULL,
    options TEXT NOT NULL,
    fingerprint INTEGER NOT NULL,
    seed INTEGER,
    UNIQUE (address, part)
) STRICT;

CREATE TABLE positions (
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    pile INTEGER NOT NULL,
    position INTEGER NOT NULL,
    PRIMARY KEY (deck, pile)
) STRICT, WITHOUT ROWID;

CREATE TABLE cards (
    id INTEGER PRIMARY KEY,
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    answer TEXT NOT NULL,
    clue TEXT NOT NULL,
    listed INTEGER NOT NULL DEFAULT 1,
    UNIQUE (deck, answer, clue)
) STRICT;

CREATE TABLE rounds (
    id INTEGER PRIMARY KEY,
    card INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
    reversed INTEGER NOT NULL,
    game TEXT NOT NULL,
    time INTEGER NOT NULL,
    day INTEGER NOT NULL,
    won INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    misses INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    grade INTEGER
) STRICT;

CREATE INDEX rounds_by_card ON rounds (card);

CREATE TABLE schedules (
    card INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
    reversed INTEGER NOT NULL,
    stability REAL NOT NULL,
    difficulty REAL NOT NULL,
    reviews INTEGER NOT NULL,
    grade INTEGER NOT NULL,
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    due_day INTEGER NOT NULL,
    PRIMARY KEY (card, reversed)
) STRICT, WITHOUT ROWID;
