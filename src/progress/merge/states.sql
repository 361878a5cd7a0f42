-- The part of a merge that needs no rounds. deck_pairs and card_pairs give our id for each of theirs.

-- Of a suspension or a synonym, the side that has taken it back more often knows best.
CREATE TEMP TABLE leads AS
SELECT card, reversed, synonym, sum(times) AS their_lead FROM (
    SELECT ours AS card, reversed, synonym, times FROM theirs.taken_back JOIN card_pairs ON theirs = card
    UNION ALL SELECT card, reversed, synonym, -times FROM main.taken_back
) GROUP BY card, reversed, synonym;

DELETE FROM main.suspensions
WHERE (card, reversed, '') IN (SELECT card, reversed, synonym FROM leads WHERE their_lead > 0);
INSERT OR IGNORE INTO main.suspensions
SELECT ours, reversed FROM theirs.suspensions JOIN card_pairs ON theirs = card
EXCEPT SELECT card, reversed FROM leads WHERE their_lead < 0 AND synonym = '';

DELETE FROM main.synonyms
WHERE (card, reversed, synonym) IN (SELECT card, reversed, synonym FROM leads WHERE their_lead > 0);
INSERT OR IGNORE INTO main.synonyms
SELECT ours, reversed, synonym FROM theirs.synonyms JOIN card_pairs ON theirs = card
EXCEPT SELECT card, reversed, synonym FROM leads WHERE their_lead < 0;

INSERT INTO main.taken_back
SELECT ours, reversed, synonym, times FROM theirs.taken_back JOIN card_pairs ON theirs = card WHERE true
ON CONFLICT DO UPDATE SET times = excluded.times WHERE excluded.times > times;
DROP TABLE leads;

-- What Anki said last counts.
UPDATE main.cards SET preset = other.preset
FROM card_pairs JOIN theirs.cards AS other ON other.id = theirs
WHERE cards.id = ours AND cards.preset != other.preset
  AND ((SELECT ifnull(max(changed), -1) FROM theirs.anki_cards WHERE card = other.id), other.preset)
    > ((SELECT ifnull(max(changed), -1) FROM main.anki_cards WHERE card = cards.id), cards.preset);

INSERT INTO main.anki_cards
SELECT ours, reversed, changed, checksum, last_logged, suspended, anki_id, place, note, anki_deck, turned
FROM theirs.anki_cards JOIN card_pairs ON theirs = card WHERE true
ON CONFLICT DO UPDATE
SET (changed, checksum, last_logged, suspended, anki_id, place, note, anki_deck, turned)
  = (excluded.changed, excluded.checksum, excluded.last_logged, excluded.suspended, excluded.anki_id, excluded.place,
     excluded.note, excluded.anki_deck, excluded.turned)
WHERE (excluded.changed, excluded.last_logged, excluded.checksum, ifnull(excluded.anki_id, 0),
       ifnull(excluded.note, 0), ifnull(excluded.anki_deck, 0), excluded.turned)
    > (changed, last_logged, checksum, ifnull(anki_id, 0), ifnull(note, 0), ifnull(anki_deck, 0), turned);

INSERT INTO main.anki_decks
SELECT ours, anki_deck, changed, turn, options FROM theirs.anki_decks JOIN deck_pairs ON theirs = deck WHERE true
ON CONFLICT DO UPDATE SET (changed, turn, options) = (excluded.changed, excluded.turn, excluded.options)
WHERE (excluded.changed, excluded.turn, excluded.options) > (changed, turn, options);

INSERT INTO main.presets
SELECT ours, preset, weights, retention, anki_weights, version
FROM theirs.presets JOIN deck_pairs ON theirs = deck WHERE true
ON CONFLICT DO UPDATE
SET (weights, retention, anki_weights, version)
  = (excluded.weights, excluded.retention, excluded.anki_weights, excluded.version)
WHERE (excluded.version, excluded.weights, ifnull(excluded.retention, 0)) > (version, weights, ifnull(retention, 0));

INSERT INTO main.dailies
SELECT date, list, place, ours, outcome, missed, guesses, time
FROM theirs.dailies JOIN deck_pairs ON theirs = deck WHERE true
ON CONFLICT DO UPDATE
SET (deck, outcome, missed, guesses, time)
  = (excluded.deck, excluded.outcome, excluded.missed, excluded.guesses, excluded.time)
WHERE (excluded.time, excluded.outcome, excluded.guesses) < (time, outcome, guesses);

-- Both sides go on to deal in one order, from where the further has got to.
DELETE FROM main.positions WHERE deck IN (
    SELECT ours FROM deck_pairs JOIN theirs.decks AS other ON other.id = theirs JOIN main.decks AS own ON own.id = ours
    WHERE other.seed > own.seed
);
UPDATE main.decks SET seed = other.seed
FROM deck_pairs JOIN theirs.decks AS other ON other.id = theirs
WHERE decks.id = ours AND other.seed IS NOT NULL AND (decks.seed IS NULL OR other.seed > decks.seed);
INSERT INTO main.positions
SELECT ours, pile, position
FROM theirs.positions JOIN deck_pairs ON theirs = deck
     JOIN theirs.decks AS other ON other.id = theirs JOIN main.decks AS own ON own.id = ours
WHERE other.seed = own.seed
ON CONFLICT DO UPDATE SET position = excluded.position WHERE excluded.position > position;
