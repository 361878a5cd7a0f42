//! A collection's decks and presets, and the options that those give the cards of each deck.

use std::collections::BTreeMap;

use prost::Message;
use rusqlite::{Connection, Result, Row};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::collection::{UNIT, in_json, setting};

/// The limits of more decks than this, one inside the other, are not looked at.
const MOST_LEVELS: usize = 20;

/// A deck.
pub struct StoredDeck {
    /// Its name, with `::` between the levels.
    pub name: String,
    /// What it has of its own.
    pub own: NormalDeck,
}

/// `decks.kind`.
#[derive(Message)]
struct DeckKind {
    #[prost(message, optional, tag = "1")]
    normal: Option<NormalDeck>,
}

/// A deck that is not filtered. What it says outranks its preset.
#[derive(Message)]
pub struct NormalDeck {
    /// The id of its preset.
    #[prost(int64, tag = "1")]
    pub preset: i64,
    #[prost(uint32, optional, tag = "6")]
    reviews: Option<u32>,
    #[prost(uint32, optional, tag = "7")]
    new: Option<u32>,
    #[prost(float, optional, tag = "10")]
    retention: Option<f32>,
}

/// The settings that some decks share, as `deck_config.config` has them.
#[derive(Message)]
pub struct Preset {
    #[prost(float, repeated, tag = "3")]
    weights_4: Vec<f32>,
    #[prost(float, repeated, tag = "5")]
    weights_5: Vec<f32>,
    #[prost(float, repeated, tag = "6")]
    weights_6: Vec<f32>,
    #[prost(uint32, tag = "9")]
    new: u32,
    #[prost(uint32, tag = "10")]
    reviews: u32,
    #[prost(uint32, tag = "16")]
    longest: u32,
    #[prost(bool, tag = "27")]
    buries_new: bool,
    #[prost(bool, tag = "28")]
    buries_due: bool,
    /// The chance of recall at which a card falls due.
    #[prost(float, optional, tag = "37")]
    pub retention: Option<f32>,
    /// The chance of recall that the intervals of Anki's older scheduler are taken to have had.
    #[prost(float, optional, tag = "40")]
    pub past_retention: Option<f32>,
}

impl Preset {
    /// The learner's own weights for the newest version of FSRS that they have any for.
    pub fn weights(&self) -> &[f32] {
        let versions = [&self.weights_6, &self.weights_5, &self.weights_4];
        versions.into_iter().find(|weights| !weights.is_empty()).map_or(&[], Vec::as_slice)
    }
}

/// How the cards of one deck are reviewed. This is stored as JSON.
#[derive(Clone, Default, Deserialize, Serialize)]
#[serde(default)]
pub struct Options {
    /// The daily limits of the deck, and of each that it is in.
    pub limits: Vec<Limit>,
    /// Whether a new card may come though the limit on reviews is reached.
    pub new_passes_limit: bool,
    /// Whether a new card waits for another day than the other cards of its note.
    pub buries_new: bool,
    /// Whether one that is due does.
    pub buries_due: bool,
    /// The longest interval, in days.
    pub longest: Option<u32>,
    /// The deck's own retention, which outranks its preset's.
    pub retention: Option<f32>,
}

/// The most cards in a day from one deck, with all those that are in it.
#[derive(Clone, Copy, Deserialize, Serialize)]
pub struct Limit {
    /// The deck's id.
    pub deck: i64,
    /// The most new cards.
    pub new: u32,
    /// The most reviews.
    pub reviews: u32,
}

/// A number in JSON that is whole, and not negative.
fn count(value: &Value) -> Option<u32> {
    value.as_u64().map(|count| count.try_into().unwrap_or(u32::MAX))
}

/// The decks, by their ids.
pub fn decks(db: &Connection) -> Result<BTreeMap<i64, StoredDeck>> {
    if let Ok(mut query) = db.prepare("SELECT id, name, kind FROM decks") {
        let deck = |row: &Row| {
            let kind = DeckKind::decode(row.get_ref(2)?.as_bytes().unwrap_or_default());
            let deck = StoredDeck {
                name: row.get::<_, String>(1)?.replace(UNIT, "::"),
                own: kind.unwrap_or_default().normal.unwrap_or_default(),
            };
            Ok((row.get(0)?, deck))
        };
        return query.query_map([], deck)?.collect();
    }
    let deck = |(id, deck): (i64, Value)| {
        let own = NormalDeck {
            preset: deck["conf"].as_i64().unwrap_or_default(),
            reviews: count(&deck["reviewLimit"]),
            new: count(&deck["newLimit"]),
            retention: count(&deck["desiredRetention"]).map(|percent| percent as f32 / 100.0),
        };
        let name = deck["name"].as_str().unwrap_or_default().to_owned();
        (id, StoredDeck { name, own })
    };
    Ok(in_json(db, "decks")?.into_iter().map(deck).collect())
}

/// The presets, by their ids.
pub fn presets(db: &Connection) -> Result<BTreeMap<i64, Preset>> {
    if let Ok(mut query) = db.prepare("SELECT id, config FROM deck_config") {
        let mut presets = BTreeMap::new();
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            if let Ok(preset) = Preset::decode(row.get_ref(1)?.as_bytes().unwrap_or_default()) {
                presets.insert(row.get(0)?, preset);
            }
        }
        return Ok(presets);
    }
    let preset = |(id, config): (i64, Value)| {
        let weights = |key| serde_json::from_value(config[key].clone()).unwrap_or_default();
        let fraction = |key| config[key].as_f64().map(|fraction| fraction as f32);
        let preset = Preset {
            weights_4: weights("fsrsWeights"),
            weights_5: weights("fsrsParams5"),
            weights_6: weights("fsrsParams6"),
            new: count(&config["new"]["perDay"]).unwrap_or(20),
            reviews: count(&config["rev"]["perDay"]).unwrap_or(200),
            longest: count(&config["rev"]["maxIvl"]).unwrap_or(0),
            buries_new: config["new"]["bury"] == true,
            buries_due: config["rev"]["bury"] == true,
            retention: fraction("desiredRetention"),
            past_retention: fraction("sm2Retention"),
        };
        (id, preset)
    };
    Ok(in_json(db, "dconf")?.into_iter().map(preset).collect())
}

/// The options of each deck, by its id.
pub fn options(db: &Connection) -> Result<BTreeMap<i64, Options>> {
    let decks = decks(db)?;
    let presets = presets(db)?;
    let ids: BTreeMap<&str, i64> = decks.iter().map(|(&id, deck)| (&*deck.name, id)).collect();
    let new_passes_limit = setting(db, "newCardsIgnoreReviewLimit") == true;
    let limit_of = |name: &str| {
        let id = *ids.get(name)?;
        let own = &decks[&id].own;
        let preset = presets.get(&own.preset)?;
        let new = own.new.unwrap_or(preset.new);
        let reviews = own.reviews.unwrap_or(preset.reviews);
        Some(Limit { deck: id, new, reviews })
    };
    let mut all = BTreeMap::new();
    for (&id, StoredDeck { name, own }) in &decks {
        let Some(preset) = presets.get(&own.preset) else { continue };
        let above = name.match_indices("::").take(MOST_LEVELS).map(|(at, _)| &name[..at]);
        let limits = above.chain([name.as_str()]).filter_map(limit_of).collect();
        let options = Options {
            limits,
            new_passes_limit,
            buries_new: preset.buries_new,
            buries_due: preset.buries_due,
            longest: Some(preset.longest).filter(|&days| days > 0),
            retention: own.retention,
        };
        all.insert(id, options);
    }
    Ok(all)
}

/// The hour at which the collection's day turns, if it says.
pub fn turn(db: &Connection) -> Option<u8> {
    count(&setting(db, "rollover")).filter(|&hour| hour < 24).map(|hour| hour as u8)
}
