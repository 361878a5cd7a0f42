//! What all of a player's pages are painted with.

use maud::{Markup, html};

use super::layout::Page;
use super::media::Address;
use crate::class::{Purpose, Screen, Teams};
use crate::engine::saying::Saying;
use crate::messages::{Messages, text};

/// Paints one player's pages. A form's `guess` field is a line of input, its `answer` is one that was
/// tapped, its `do` names another move, and a form with none of them goes on to the next round.
pub struct Painter<'a> {
    /// The language.
    pub messages: Messages,
    /// The player's name, if they have given one.
    pub name: &'a str,
    /// What stands at the top of each page: their name with a way to leave, or the list's name.
    pub badge: Markup,
    /// What they are told or offered before their first move.
    pub greeting: Markup,
    /// What takes the place of their score, if they have a mark to hand in.
    pub mark: Option<Markup>,
    /// What their device may say in this round.
    pub saying: Option<Saying>,
    /// Whether it says each word after its verdict.
    pub says_words: bool,
    /// Something to tell them first, such as why their last form was refused.
    pub alert: Option<&'a str>,
    /// Hidden fields for each form that makes a move.
    pub hidden_fields: Markup,
    /// What they are playing for.
    pub purpose: Purpose,
    /// Whether they have finished what was set, and gone on to the cards that they missed.
    pub is_practising: bool,
    /// Whether they may go on to the cards that they missed.
    pub may_practise: bool,
    /// Whether the page fills a projector.
    pub is_large: bool,
    /// The teams that take turns, if there are any.
    pub teams: Option<Teams>,
    /// Where pictures and sounds are.
    pub media: Address<'a>,
}

impl Painter<'_> {
    /// The page of one of a pupil's screens.
    pub fn screen(&self, screen: &Screen) -> Page {
        match screen {
            Screen::Round(view) => self.playing(view),
            Screen::ChooseWay => self.choose_way(),
            Screen::List(cards) => self.list(cards),
            Screen::ConfirmGiveUp => self.confirm_give_up(),
            Screen::HandedIn => self.handed_in(),
            Screen::Paused => self.waiting(text!(self.messages, "test-paused")),
            Screen::Hidden => self.hidden(),
            Screen::SoFar(summary) if self.is_practising => self.summary(summary),
            Screen::SoFar(summary) => self.summary_so_far(summary),
            Screen::Summary(summary) => self.summary(summary),
        }
    }

    /// A form that makes one move.
    pub(super) fn form(&self, class: &str, inside: Markup) -> Markup {
        html! { form method="post" class=(class) { (self.hidden_fields) (inside) } }
    }
}
