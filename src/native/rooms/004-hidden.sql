-- Version 4. docs/saved-data.md describes each column.

ALTER TABLE headings ADD hidden_for TEXT;
