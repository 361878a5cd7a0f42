-- Whether a database has a value that would overflow, could not be read back or would act on a terminal, or has
-- anything but plain tables.
-- The parameter is the last stamp.
WITH limits (most, control) AS (SELECT 1 << 40, '*[' || char(1, 45, 31, 127, 45, 159) || ']*')
SELECT EXISTS (
    SELECT * FROM rounds
    WHERE day NOT BETWEEN -most AND most OR stamp NOT BETWEEN 0 AND ?1 OR grade NOT BETWEEN 1 AND 4
       OR reversed NOT IN (0, 1) OR game NOT IN ('review', 'quiz', 'puzzle', 'title')
) OR EXISTS (
    SELECT * FROM schedules
    WHERE min(first_day, last_day, due_day) < -most OR max(first_day, last_day, due_day) > most
       OR reviews NOT BETWEEN 0 AND 1 << 30 OR grade NOT BETWEEN 1 AND 4 OR reversed NOT IN (0, 1)
       OR stability NOT BETWEEN 0 AND most OR difficulty NOT BETWEEN 0 AND 10
)
OR EXISTS (SELECT * FROM undone_rounds WHERE stamp NOT BETWEEN 0 AND ?1)
OR EXISTS (SELECT * FROM taken_back WHERE times NOT BETWEEN 0 AND most)
OR EXISTS (SELECT * FROM presets WHERE version NOT BETWEEN 0 AND most OR retention NOT BETWEEN 0.4 AND 1)
OR EXISTS (SELECT * FROM positions WHERE pile NOT BETWEEN 0 AND 0xffffffff OR position NOT BETWEEN 0 AND most)
OR EXISTS (SELECT * FROM dailies WHERE place NOT BETWEEN 0 AND 2)
OR EXISTS (SELECT * FROM anki_cards WHERE checksum NOT BETWEEN 0 AND 0xffffffff)
OR EXISTS (SELECT * FROM anki_decks WHERE turn NOT BETWEEN 0 AND 23)
OR EXISTS (SELECT * FROM cards WHERE kept_id < 0 OR answer GLOB control OR clue GLOB control)
OR EXISTS (SELECT * FROM cards WHERE kept_id > 0 GROUP BY deck, kept_id HAVING count(*) > 1)
OR EXISTS (SELECT * FROM synonyms WHERE synonym GLOB control)
OR EXISTS (SELECT * FROM decks WHERE list NOT GLOB 'list:*')
OR EXISTS (SELECT * FROM sqlite_schema WHERE type NOT IN ('table', 'index') OR rootpage = 0)
FROM limits
