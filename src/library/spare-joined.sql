-- A device that has not heard of a join may remove the list that stayed, as a double. Both lists would then be gone, so
-- that one is put back, by a row that every device makes alike. This runs before the attached database's rows are taken.
WITH edits AS (
    SELECT 'ours' AS side, * FROM main.list_edits UNION ALL SELECT 'theirs', * FROM theirs.list_edits
)
INSERT OR IGNORE INTO main.list_edits
SELECT removal.list, 'removed', removal.stamp + 1, 'false'
FROM edits AS joined JOIN edits AS removal ON removal.list = joined.value ->> '$'
WHERE joined.property = 'joined_to' AND removal.property = 'removed' AND removal.value = 'true'
GROUP BY joined.list, joined.stamp, removal.stamp
HAVING NOT max(joined.side = removal.side)
   -- To have been joined to a third list is no such removal.
   AND (removal.list, removal.stamp) NOT IN (SELECT list, stamp FROM edits WHERE property = 'joined_to')
