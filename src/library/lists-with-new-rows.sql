-- Each list of which the attached database has a row that we lack, and each that one of those was joined to.
WITH touched AS (
    SELECT list FROM (
        SELECT list, card, stamp FROM theirs.card_edits EXCEPT SELECT list, card, stamp FROM main.card_edits
    )
    UNION SELECT list FROM (
        SELECT list, property, stamp FROM theirs.list_edits EXCEPT SELECT list, property, stamp FROM main.list_edits
    )
)
SELECT list FROM touched
UNION SELECT value ->> '$' FROM (SELECT * FROM main.list_edits UNION ALL SELECT * FROM theirs.list_edits)
WHERE property = 'joined_to' AND value != 'null' AND list IN touched
