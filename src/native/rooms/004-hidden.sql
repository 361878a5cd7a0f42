-- Version 4. docs/saved-data.md describes each column.

ALTER TABLE headings ADD hidden INTEGER NOT NULL DEFAULT 0;
