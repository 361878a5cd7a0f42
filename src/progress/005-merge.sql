-- Version 5. docs/saved-data.md describes each column.

ALTER TABLE decks ADD list TEXT;
ALTER TABLE decks ADD hides_list INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decks ADD list_checksum INTEGER;
ALTER TABLE rounds ADD stamp INTEGER;
ALTER TABLE rounds ADD started_from TEXT;
ALTER TABLE schedules ADD replayed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE presets ADD version INTEGER NOT NULL DEFAULT 0;
ALTER TABLE dailies ADD time INTEGER NOT NULL DEFAULT 0;

CREATE TABLE undone_rounds (
    card INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
    reversed INTEGER NOT NULL,
    stamp INTEGER NOT NULL,
    PRIMARY KEY (card, reversed, stamp)
) STRICT, WITHOUT ROWID;

CREATE TABLE taken_back (
    card INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
    reversed INTEGER NOT NULL,
    synonym TEXT NOT NULL,
    times INTEGER NOT NULL,
    PRIMARY KEY (card, reversed, synonym)
) STRICT, WITHOUT ROWID;

CREATE TABLE settings (stamp INTEGER PRIMARY KEY, value TEXT NOT NULL) STRICT;
