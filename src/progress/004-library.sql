-- Version 4. docs/saved-data.md describes each column.

CREATE TABLE changes (
    list INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    kind TEXT NOT NULL,
    undoes INTEGER,
    PRIMARY KEY (list, stamp)
) STRICT, WITHOUT ROWID;

CREATE TABLE list_edits (
    list INTEGER NOT NULL,
    property TEXT NOT NULL,
    stamp INTEGER NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (list, property, stamp)
) STRICT, WITHOUT ROWID;

CREATE TABLE card_edits (
    list INTEGER NOT NULL,
    card INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    replaces INTEGER,
    place REAL NOT NULL,
    content TEXT,
    in_file TEXT,
    PRIMARY KEY (list, card, stamp)
) STRICT, WITHOUT ROWID;

-- Two cards of a kept list may have the same text, and SQLite cannot alter a table's UNIQUE.
CREATE TABLE new_cards (
    id INTEGER PRIMARY KEY,
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    answer TEXT NOT NULL,
    clue TEXT NOT NULL,
    listed INTEGER NOT NULL DEFAULT 1,
    preset INTEGER NOT NULL DEFAULT 0,
    kept_id INTEGER NOT NULL DEFAULT 0,
    UNIQUE (deck, kept_id, answer, clue)
) STRICT;
INSERT INTO new_cards SELECT id, deck, answer, clue, listed, preset, 0 FROM cards;
DROP TABLE cards;
ALTER TABLE new_cards RENAME TO cards;

ALTER TABLE anki_cards ADD anki_id INTEGER;
ALTER TABLE anki_cards ADD place INTEGER NOT NULL DEFAULT 0;
