-- The edits in a list that a later row has hidden without replacing them, each with the card's latest content.
-- The parameters are the list, and the stamp that its rows as its file first had it are below.
SELECT card, stamp, place, content,
       (SELECT content FROM card_edits WHERE (list, card) = (edit.list, edit.card) ORDER BY stamp DESC)
FROM card_edits AS edit
WHERE list = ?1 AND stamp > ?2 AND content IS NOT NULL
  AND EXISTS (SELECT * FROM card_edits WHERE (list, card) = (edit.list, edit.card) AND stamp > edit.stamp)
  AND NOT EXISTS (
      SELECT * FROM card_edits WHERE (list, card) = (edit.list, edit.card) AND stamp > edit.stamp
         AND (replaces = edit.stamp OR content = edit.content)
  )
  -- A row that only moved its card is no edit.
  AND NOT EXISTS (
      SELECT * FROM card_edits AS parent JOIN card_edits AS rival USING (list, card)
      WHERE (list, card, parent.stamp, parent.content) = (edit.list, edit.card, edit.replaces, edit.content)
        AND rival.replaces = parent.stamp AND rival.stamp != edit.stamp
  )
ORDER BY stamp, place
