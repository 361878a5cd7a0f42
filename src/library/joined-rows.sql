-- Gives one list the rows of another's cards, as if the two had always been one. The parameters are their ids, and the
-- stamp that rows as a file first had them are below. No file of the first has these cards, so an update leaves them.
INSERT OR IGNORE INTO card_edits
SELECT ?1, card, stamp, replaces, place, content, NULL FROM card_edits AS other
WHERE list = ?2 AND (
    stamp > ?3 OR NOT EXISTS (SELECT * FROM card_edits WHERE list = ?1 AND card = other.card AND stamp < ?3)
)
