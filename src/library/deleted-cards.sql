-- Gives the saved cards that have left a list the last text that they had in it, on any device.
-- The parameters are the list's id and its address. A file that is here goes by its own text.
UPDATE cards SET (answer, clue) = (last.answer, last.clue)
FROM (
    SELECT card, content ->> 'answer' AS answer, ifnull(content ->> 'clue', '') AS clue, max(stamp)
    FROM card_edits WHERE list = ?1 AND content IS NOT NULL GROUP BY card
) AS last
WHERE deck = (SELECT id FROM decks WHERE address IN (?2, 'elsewhere:' || ?2))
  AND kept_id = last.card AND NOT listed AND (cards.answer, cards.clue) != (last.answer, last.clue)
