//! `link`: a list as a link that plays it on a site.

use super::class_game;
use super::printing::print_lines;
use crate::class::SentLink;
use crate::decks::{DeckError, DeckProblem};
use crate::formats::ReadOptions;
use crate::messages::{Messages, english};
use crate::native::cli::class::LinkFlags;
use crate::native::error::{Misuse, Result};
use crate::native::output::notice;
use crate::native::system;

/// Prints the link. Whatever may keep it from arriving whole goes to standard error.
pub fn run(LinkFlags { decks, site, pupils }: LinkFlags) -> Result<()> {
    let source = class_game::source(&decks, &pupils.class)?.ok_or(Misuse::OptionsNeedDeck)?;
    let (mut loaded, options) = class_game::load_for_pupils(&source, &pupils)?;
    loaded.name_by_tags(&ReadOptions::from(pupils.class.read.clone()).tags);
    let interface = pupils.interface.messages.map(Messages::tag);
    let mut notices = Vec::new();
    let notify = |passed| notices.push(Messages::ENGLISH.notice(&passed));
    let link = match SentLink::deal(
        &options,
        &loaded,
        &site,
        interface,
        system::random_number()? as u32,
        notify,
    ) {
        Err(DeckError { problem: DeckProblem::NeedsMedia, .. }) => {
            return Err(Misuse::NoLink(english!("link-needs-media")).into());
        }
        link => link?,
    };
    notices.extend(class_game::sentence_notice(&loaded, &link.assignment));
    let mut warnings = Messages::ENGLISH.link_warnings(&link);
    if let Some(count @ 1..) = link.fewer {
        let seed = link.assignment.seed().to_string();
        warnings.push(english!("link-fewer-flag", count = count, seed = seed));
    }
    let address = link.address.ok_or_else(|| Misuse::NoLink(warnings.join(" ")))?;
    print_lines(vec![address])?;
    notices.iter().chain(&warnings).for_each(|line| notice(line));
    Ok(())
}
