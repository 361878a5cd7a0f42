-- Whether a database's lists have a stamp that would overflow, or a card or a name that is not clean text.
-- The parameter is the last stamp.
WITH limits (control) AS (SELECT '*[' || char(1, 45, 31, 127, 45, 159) || ']*')
SELECT EXISTS (SELECT * FROM changes WHERE stamp NOT BETWEEN 0 AND ?1)
OR EXISTS (SELECT * FROM settings WHERE stamp NOT BETWEEN 0 AND ?1)
OR EXISTS (SELECT * FROM mark_book WHERE stamp NOT BETWEEN 0 AND ?1)
OR EXISTS (
    SELECT * FROM list_edits
    WHERE stamp NOT BETWEEN 0 AND ?1 OR (property GLOB '*language' OR property = 'name') AND value ->> '$' GLOB control
)
OR EXISTS (
    SELECT * FROM card_edits
    WHERE stamp NOT BETWEEN 0 AND ?1 OR card <= 0
       OR content IS NOT NULL AND ifnull(content ->> 'answer', '') = ''
       OR EXISTS (SELECT * FROM json_tree(content) WHERE atom GLOB control)
       OR EXISTS (SELECT * FROM json_tree(nullif(in_file, '')) WHERE atom GLOB control)
)
FROM limits
