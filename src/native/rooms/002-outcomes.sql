-- Version 2 keeps what came of each move. docs/saved-data.md describes each column.

ALTER TABLE moves ADD COLUMN was_right INTEGER;
ALTER TABLE moves ADD COLUMN outcome TEXT CHECK (outcome IN ('won', 'lost', 'quit'));
ALTER TABLE moves ADD COLUMN missed INTEGER NOT NULL DEFAULT 0;
