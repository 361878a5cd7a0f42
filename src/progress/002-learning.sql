-- Version 2. docs/saved-data.md describes each column.

ALTER TABLE decks ADD settled INTEGER NOT NULL DEFAULT 0;
ALTER TABLE decks ADD origin INTEGER REFERENCES decks ON DELETE SET NULL;
ALTER TABLE cards ADD preset INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD from_anki INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rounds ADD copied INTEGER NOT NULL DEFAULT 0;
ALTER TABLE schedules ADD found_ahead INTEGER;

UPDATE decks SET settled = (SELECT ifnull(max(id), 0) FROM cards WHERE deck = decks.id)
WHERE id IN (SELECT deck FROM schedules JOIN cards ON id = card);

-- `part` held the sheet and the columns, and now holds every option that changes the cards.
UPDATE OR IGNORE decks SET part = rtrim(concat_ws(
    char(9),
    iif(instr(part, char(9)), part, part || char(9)),
    ifnull(options ->> 'separator', ''),
    lower(ifnull(options ->> 'encoding', '')),
    CASE options ->> 'header' WHEN 1 THEN 'yes' WHEN 0 THEN 'no' ELSE '' END
), char(9)) WHERE json_valid(options);

CREATE TABLE forgotten (last_card INTEGER NOT NULL) STRICT;
INSERT INTO forgotten VALUES (0);

CREATE TABLE presets (
    deck INTEGER NOT NULL REFERENCES decks ON DELETE CASCADE,
    preset INTEGER NOT NULL,
    weights TEXT NOT NULL,
    retention REAL,
    anki_weights TEXT,
    PRIMARY KEY (deck, preset)
) STRICT, WITHOUT ROWID;

CREATE TABLE suspensions (
    card INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
    reversed INTEGER NOT NULL,
    PRIMARY KEY (card, reversed)
) STRICT, WITHOUT ROWID;

CREATE TABLE synonyms (
    card INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
    reversed INTEGER NOT NULL,
    synonym TEXT NOT NULL,
    PRIMARY KEY (card, reversed, synonym)
) STRICT, WITHOUT ROWID;

CREATE TABLE anki_cards (
    card INTEGER NOT NULL REFERENCES cards ON DELETE CASCADE,
    reversed INTEGER NOT NULL,
    changed INTEGER NOT NULL,
    checksum INTEGER NOT NULL,
    last_logged INTEGER NOT NULL,
    suspended INTEGER NOT NULL,
    PRIMARY KEY (card, reversed)
) STRICT, WITHOUT ROWID;
