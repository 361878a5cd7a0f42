-- Version 3. docs/saved-data.md describes each column.

CREATE TABLE dailies (
    date TEXT NOT NULL,
    list INTEGER NOT NULL,
    place INTEGER NOT NULL,
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    outcome TEXT NOT NULL,
    missed INTEGER NOT NULL,
    guesses TEXT NOT NULL,
    PRIMARY KEY (date, list, place)
) STRICT, WITHOUT ROWID;
