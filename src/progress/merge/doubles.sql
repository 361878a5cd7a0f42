-- Has a round count once that two decks both have. It stays in both, for their schedules.

-- A round that has moved to another list on one device comes back to its old one from another.
UPDATE main.rounds SET copied = 1 WHERE id IN (
    SELECT id FROM (
        SELECT rounds.id, row_number() OVER (PARTITION BY stamp, game ORDER BY ifnull(list, address), part, kept_id) AS place
        FROM main.rounds CROSS JOIN main.cards ON cards.id = card CROSS JOIN main.decks ON decks.id = deck
        WHERE NOT copied
          AND stamp IN (SELECT stamp FROM main.rounds WHERE stamp AND NOT copied GROUP BY stamp HAVING count(*) > 1)
    ) WHERE place > 1
);

-- Two decks may each have taken over one history that has no stamps: Anki's, or an earlier release's. Such rounds may
-- share their text and their second by chance, so they are taken for the same only if most of one deck's are.
WITH sides AS (
    SELECT cards.id AS card, deck, min(answer, clue) AS low, max(answer, clue) AS high,
           ifnull(list, address) || part AS deck_key
    FROM main.cards JOIN main.decks ON decks.id = deck
), shared AS (
    SELECT * FROM (SELECT *, count(*) OVER (PARTITION BY low, high) AS decks FROM sides) WHERE decks > 1
), doubles AS MATERIALIZED (
    SELECT * FROM (
        SELECT id, deck, first_value(deck) OVER (PARTITION BY low, high, time, game ORDER BY deck_key) AS first
        FROM shared CROSS JOIN main.rounds USING (card) WHERE stamp IS NULL AND NOT copied
    ) WHERE deck != first
), of_one_history AS (
    SELECT deck, first FROM doubles AS pair GROUP BY deck, first HAVING count(*) * 2 > (
        SELECT min(total(deck = pair.deck), total(deck = pair.first))
        FROM main.cards JOIN main.rounds ON card = cards.id
        WHERE deck IN (pair.deck, pair.first) AND stamp IS NULL AND NOT copied
    )
)
UPDATE main.rounds SET copied = 1
WHERE id IN (SELECT id FROM doubles WHERE (deck, first) IN (SELECT * FROM of_one_history));
