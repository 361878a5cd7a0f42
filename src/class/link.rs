//! An assignment as a link to send, with whatever may keep it from arriving whole.

use super::assignment::Assignment;
use super::options::ClassOptions;
use crate::decks::{DeckError, LoadedDeck};
use crate::formats::link::Site;
use crate::session::Notice;

/// The most characters in a link that school platforms take whole.
pub const LONGEST_SAFE: usize = 2000;

/// A link that has been made.
pub struct SentLink {
    /// The link, unless its cards are past the limit.
    pub address: Option<String>,
    /// What it plays.
    pub assignment: Assignment,
    /// If it is too long, how many of its cards would make one that is not.
    pub fewer: Option<usize>,
    /// How many cards its list has, if that is more than can be set and it has as many as can.
    pub out_of: Option<usize>,
    /// Whether its list has pictures or sounds, which no link holds.
    pub lacks_media: bool,
}

impl SentLink {
    /// A link on a site to the cards that the options deal. `interface` is the tag of the language that pupils
    /// see, and `notify` hears of cards that are passed over. `random_number` draws the cards if the options set
    /// the rounds. Otherwise the link is the same each time, so that a pupil who is sent it again keeps their work.
    pub fn deal(
        options: &ClassOptions,
        loaded: &LoadedDeck,
        site: &Site,
        interface: Option<&str>,
        random_number: u32,
        notify: impl FnMut(Notice),
    ) -> Result<Self, DeckError> {
        let drawn = if options.game.rounds.is_some() { random_number } else { 0 };
        let random_number = options.homework.unwrap_or(drawn);
        let dealt = Assignment::deal_cards(options, loaded, false, random_number.into(), notify)?;
        let all = dealt.rounds();
        Ok(Self {
            out_of: Some(loaded.deck.len())
                .filter(|&cards| all as u64 == options.most_rounds() && cards > all),
            lacks_media: loaded.deck.cards().any(|card| card.has_media()),
            ..Self::of(dealt.for_handing_out(), site, interface)
        })
    }

    /// The link on a site of an assignment that is for handing out.
    pub fn of(assignment: Assignment, site: &Site, interface: Option<&str>) -> Self {
        let address_of = |cards: &Assignment| Some(site.link(&cards.link(interface).pack()?));
        let is_safe = |address: &Option<String>| {
            address.as_ref().is_some_and(|link| link.len() <= LONGEST_SAFE)
        };
        let fits =
            |count: &usize| is_safe(&address_of(&assignment.first(*count).for_handing_out()));
        let address = address_of(&assignment);
        let counts: Vec<usize> = (1..assignment.rounds()).collect();
        Self {
            fewer: if is_safe(&address) { None } else { Some(counts.partition_point(fits)) },
            address,
            out_of: None,
            lacks_media: !assignment.media().is_empty(),
            assignment,
        }
    }
}
