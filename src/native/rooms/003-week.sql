-- Version 3. docs/saved-data.md describes each column.

CREATE TABLE headings (
    room TEXT PRIMARY KEY REFERENCES rooms ON DELETE CASCADE,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    code TEXT NOT NULL,
    board TEXT NOT NULL,
    created INTEGER,
    released INTEGER NOT NULL DEFAULT 0,
    command TEXT
) STRICT;

INSERT INTO headings (room, name, kind, code, board)
SELECT id, ifnull(json ->> '$.deck.name', id), ifnull(json ->> '$.settings.game', 'puzzle'),
       ifnull(json ->> 'code', id), ifnull(json ->> 'board', id)
FROM (SELECT id, iif(json_valid(setup), setup, '{}') AS json FROM rooms);

ALTER TABLE players ADD teams INTEGER;
CREATE INDEX players_by_room ON players (room);

-- "Play on this screen" has always joined under this name.
UPDATE players SET teams = 0 WHERE name = 'The class';

ALTER TABLE moves ADD practice TEXT;

CREATE TABLE overrules (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    place INTEGER NOT NULL,
    is_right INTEGER NOT NULL,
    PRIMARY KEY (player, place)
) STRICT, WITHOUT ROWID;
