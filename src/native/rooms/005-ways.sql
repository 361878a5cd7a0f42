-- Version 5. docs/saved-data.md describes each column.

ALTER TABLE moves ADD COLUMN answer_by TEXT;
