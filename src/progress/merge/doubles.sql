-- Has a round count once that two decks both have, since each took it from one history: Anki's, or an earlier
-- release's. It stays in both, for their schedules. Rounds without stamps may share a second by chance, so they are
-- taken for the same only if most of one deck's are.
WITH sides AS (
    SELECT cards.id AS card, deck, min(answer, clue) AS low, max(answer, clue) AS high,
           ifnull(list, address) || part AS deck_key
    FROM main.cards JOIN main.decks ON decks.id = deck
), shared AS (
    SELECT * FROM (SELECT *, count(*) OVER (PARTITION BY low, high) AS decks FROM sides) WHERE decks > 1
), doubles AS MATERIALIZED (
    SELECT * FROM (
        SELECT id, stamp, deck, first_value(deck) OVER (PARTITION BY low, high, time, game, stamp ORDER BY deck_key) AS first
        FROM shared CROSS JOIN main.rounds USING (card) WHERE NOT copied
    ) WHERE deck != first
), of_one_history AS (
    SELECT deck, first FROM doubles AS pair GROUP BY deck, first HAVING count(*) * 2 > (
        SELECT min(total(deck = pair.deck), total(deck = pair.first))
        FROM main.cards JOIN main.rounds ON card = cards.id
        WHERE deck IN (pair.deck, pair.first) AND stamp IS NULL AND NOT copied
    )
)
UPDATE main.rounds SET copied = 1
WHERE id IN (SELECT id FROM doubles WHERE stamp IS NOT NULL OR (deck, first) IN (SELECT * FROM of_one_history))
