-- Version 7. docs/saved-data.md describes each column.

ALTER TABLE anki_cards ADD note INTEGER;
ALTER TABLE anki_cards ADD anki_deck INTEGER;
ALTER TABLE anki_cards ADD turned INTEGER NOT NULL DEFAULT 0;

CREATE TABLE anki_decks (
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    anki_deck INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    turn INTEGER NOT NULL,
    options TEXT NOT NULL,
    PRIMARY KEY (deck, anki_deck)
) STRICT, WITHOUT ROWID;
