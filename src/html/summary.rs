//! A player's pages that are no round: the list, the question before giving up, and how they did.

use maud::{Markup, html};

use super::layout::{self, Page, SLOT};
use super::painter::Painter;
use super::{comparison, media, speech};
use crate::class::{Summary, TestAnswer};
use crate::engine::view::Detail;
use crate::messages::text;
use crate::session::{Credit, ShownCard};

impl Painter<'_> {
    /// A page with the player's name at its top.
    pub(super) fn plain(&self, title: String, class: &'static str, inside: Markup) -> Page {
        let body = html! { div.status { (self.badge) } (layout::alert(self.alert)) (inside) };
        Page { title, class, body }
    }

    /// Some cards with their answers.
    fn cards(&self, cards: &[ShownCard]) -> Markup {
        let detail = |detail: &Detail| match detail {
            Detail::Clue(clue) => html! { span.emoji[media::is_emoji(clue)] dir="auto" { (clue) } },
            other => html! { span { (self.messages.detail(other)) } },
        };
        html! {
            ul.words {
                @for card in cards {
                    li {
                        strong { (layout::answer(&card.writing, &card.answer)) }
                        (speech::in_list(self.messages, &card.saying))
                        @for one in &card.details { " " (detail(one)) }
                        (media::files(self.messages, &card.media, self.media, false))
                    }
                }
            }
        }
    }

    /// The list to look at before playing.
    pub(super) fn list(&self, cards: &[ShownCard]) -> Page {
        let messages = self.messages;
        let back = html! { button.primary name="do" value="back" { (text!(messages, "ready")) } };
        let inside = html! {
            h1 { (text!(messages, "look-heading")) }
            (self.greeting)
            (self.cards(cards))
            (self.form("onward", back))
        };
        // It must go from a screen that was left open, once there is a test on these cards.
        self.plain(text!(messages, "look-heading"), "narrow live", inside)
    }

    /// Asks before a card is given up.
    pub(super) fn confirm_give_up(&self) -> Page {
        let messages = self.messages;
        let buttons = html! {
            button.primary name="do" value="back" autofocus { (text!(messages, "keep-playing")) }
            button name="do" value="stop" { (text!(messages, "give-up-yes")) }
        };
        let inside = html! {
            h1 { (text!(messages, "give-up-question")) }
            p { (text!(messages, "give-up-warning")) }
            (self.form("actions", buttons))
        };
        self.plain(text!(messages, "give-up-question"), self.class(), inside)
    }

    /// A test whose marks have not been released.
    pub(super) fn handed_in(&self) -> Page {
        let inside = html! {
            h1 { (text!(self.messages, "handed-in")) }
            p { (text!(self.messages, "wait-for-marks")) }
        };
        self.plain(text!(self.messages, "handed-in"), "narrow live", inside)
    }

    /// A page that only says why they must wait for the teacher.
    pub(super) fn waiting(&self, title: String) -> Page {
        self.plain(title.clone(), "narrow live", html! { h1 { (title) } })
    }

    /// A room whose words are put away, with the way to the room of their test.
    pub(super) fn hidden(&self) -> Page {
        let mut page = self.waiting(text!(self.messages, "hidden-for-test"));
        page.body = html! { (page.body) div.actions { a.button href="/" { (text!(self.messages, "join-heading")) } } };
        page
    }

    /// How a player did, and what to practise.
    pub fn summary(&self, summary: &Summary) -> Page {
        let title = text!(self.messages, "finished");
        let heading = if self.name.is_empty() {
            html! { (title) }
        } else {
            layout::around(
                text!(self.messages, "finished-with-name", name = SLOT),
                html! { bdi { (self.name) } },
            )
        };
        self.summed_up(title, heading, summary, true)
    }

    /// The same for a player who has rounds left.
    pub fn summary_so_far(&self, summary: &Summary) -> Page {
        self.summed_up(
            text!(self.messages, "so-far"),
            html! { (text!(self.messages, "so-far")) },
            summary,
            false,
        )
    }

    /// A summary under a heading. Only work that `is_finished` is praised.
    fn summed_up(
        &self,
        title: String,
        heading: Markup,
        Summary { score, ways, to_practise, answers }: &Summary,
        is_finished: bool,
    ) -> Page {
        let messages = self.messages;
        let leads = self.mark.is_none();
        let practise = html! { button.primary[leads] name="do" value="practise" { (text!(messages, "practise-these")) } };
        let inside = html! {
            h1 { (heading) }
            (self.scoreboard())
            @if score.played == 0 {
                p { (text!(messages, "nothing-finished")) }
            } @else {
                @if let Some(mark) = &self.mark { (mark) } @else {
                    p.score { (messages.score(*score)) }
                    @if let Some(ways) = messages.answered_by(ways) { p.aside { (ways) } }
                }
                // A review lists no cards, since those that were missed come back in it.
                @let is_known = self.is_practising || (score.won == score.played && score.helped == 0);
                @if to_practise.is_empty() && is_known && is_finished {
                    p.cheer { @if self.is_practising { (text!(messages, "all-practised")) } @else { (text!(messages, "nothing-to-practise")) } }
                }
            }
            @if !answers.is_empty() { (self.answers(answers)) }
            @if !to_practise.is_empty() {
                h2 { (text!(messages, "to-practise")) }
                (self.cards(to_practise))
                @if self.may_practise { (self.form("onward", practise)) }
            }
        };
        // A mark may be overruled, and a room that is closed may be opened again.
        let class = if self.is_large { "large live" } else { "narrow live" };
        self.plain(title, class, inside)
    }

    /// Each card of a test, with what was typed for it.
    fn answers(&self, answers: &[TestAnswer]) -> Markup {
        let messages = self.messages;
        html! {
            table {
                thead { tr { th { (text!(messages, "answer")) } th { (text!(messages, "you-wrote")) } th { (text!(messages, "mark")) } } }
                tbody {
                    @for TestAnswer { card, typed, comparison, credit } in answers {
                        @let right = *credit == Some(Credit::Won);
                        tr {
                            th scope="row" { (layout::answer(&card.writing, &card.answer)) }
                            td.typed { bdi { (typed) } }
                            td.right[right].wrong[!right] {
                                @match credit {
                                    Some(Credit::Won) => (text!(messages, "mark-right")),
                                    Some(_) => (text!(messages, "mark-wrong")),
                                    None => (text!(messages, "mark-not-reached")),
                                }
                            }
                        }
                        @if !comparison.is_empty() { tr { td colspan="3" { (comparison::of(messages, &card.writing, comparison)) } } }
                    }
                }
            }
        }
    }
}
