//! The Fluent catalogues, and the macros that look a message up in them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use hashbrown::HashMap;

/// The tag and the text of each language's catalogue. English is the first.
pub(super) const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The messages that are never translated.
pub(super) const ONLY_IN_ENGLISH: [&str; 2] =
    [include_str!("../../data/line-mode.ftl"), include_str!("../../data/english.ftl")];

/// Each catalogue, read when it is first needed and never changed.
static CATALOGUES: [OnceLock<Catalogue>; LOCALES.len()] =
    [const { OnceLock::new() }; LOCALES.len()];

/// A message with those that it quotes, ready to be filled in.
type Bundle = FluentBundle<FluentResource>;

/// Why parsing a message cannot fail.
const CHECKED: &str = "the catalogues are checked by a test";

/// The messages of one language. Each is parsed when it is first used, since parsing them all would
/// be felt at every start.
struct Catalogue {
    tag: &'static str,
    is_right_to_left: bool,
    /// The text of each message, by its id, and what that is parsed into.
    messages: HashMap<&'static str, (&'static str, OnceLock<Box<Bundle>>)>,
}

impl Catalogue {
    /// The catalogue at a place in [`LOCALES`].
    fn at(locale: usize) -> &'static Self {
        CATALOGUES[locale].get_or_init(|| {
            let (tag, text) = LOCALES[locale];
            let files =
                [text].into_iter().chain(ONLY_IN_ENGLISH.into_iter().filter(|_| locale == 0));
            let mut messages = HashMap::with_capacity(800);
            for (id, text) in files.flat_map(messages_in) {
                messages.insert(id, (text, OnceLock::new()));
            }
            Self { tag, is_right_to_left: text.contains("interface-direction = rtl"), messages }
        })
    }

    /// The bundle that has the message `id`, if there is such a message.
    fn bundle(&self, id: &str) -> Option<&Bundle> {
        let (_, parsed) = self.messages.get(id)?;
        Some(parsed.get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![self.tag.parse().expect(CHECKED)]);
            // The invisible direction marks around each value are needed only in such text. Scripts would see them.
            bundle.set_use_isolating(self.is_right_to_left);
            self.add(id, &mut bundle);
            Box::new(bundle)
        }))
    }

    /// Adds a message to a bundle, with those that it quotes.
    fn add(&self, id: &str, bundle: &mut Bundle) {
        let Some(&(text, _)) = self.messages.get(id).filter(|_| !bundle.has_message(id)) else {
            return;
        };
        let parsed = FluentResource::try_new(text.to_owned()).expect(CHECKED);
        bundle.add_resource(parsed).expect(CHECKED);
        for placeable in text.split(['{', '}']).skip(1) {
            self.add(placeable.trim(), bundle);
        }
    }
}

/// The id and the whole text of each message in a file. In Fluent, no other line starts with a letter.
pub(super) fn messages_in(file: &str) -> impl Iterator<Item = (&str, &str)> {
    let line_starts = file.match_indices('\n').map(|(at, _)| at + 1);
    let mut starts = [0]
        .into_iter()
        .chain(line_starts)
        .filter(|&at| file[at..].starts_with(char::is_alphabetic))
        .peekable();
    std::iter::from_fn(move || {
        let text = &file[starts.next()?..starts.peek().copied().unwrap_or(file.len())];
        Some((text.split_once([' ', '='])?.0, text))
    })
}

/// Puts facts into words. Its methods are in the files beside this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Messages {
    /// The place of its language in [`LOCALES`].
    locale: usize,
    /// Whether an option is named by its field on a form, and not by its flag.
    pub(super) names_fields: bool,
}

impl Messages {
    /// English, for a terminal.
    pub const ENGLISH: Self = Self { locale: 0, names_fields: false };

    /// The same language, for a page on which options are fields of a form.
    pub const fn for_forms(self) -> Self {
        Self { names_fields: true, ..self }
    }

    /// Every language, for pages.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(|locale| Self { locale, names_fields: true })
    }

    /// The language with a tag such as `fr` or `pt-BR`, for pages.
    pub fn tagged(tag: &str) -> Option<Self> {
        let whole = tag.trim().split(';').next()?.replace('_', "-");
        let called =
            |tag: &str| Self::all().find(|messages| messages.tag().eq_ignore_ascii_case(tag));
        called(&whole).or_else(|| called(whole.split('-').next()?))
    }

    /// The first of a browser's languages that there is a catalogue for, or else English.
    pub fn preferred<'t>(tags: impl IntoIterator<Item = &'t str>) -> Self {
        tags.into_iter().find_map(Self::tagged).unwrap_or(Self::ENGLISH.for_forms())
    }

    /// The tag of its language.
    pub fn tag(self) -> &'static str {
        LOCALES[self.locale].0
    }

    /// The message `id` with its values filled in, in English if it is not translated. Call it through [`text`].
    pub fn format<'v>(
        self,
        id: &str,
        values: impl IntoIterator<Item = (&'v str, FluentValue<'v>)>,
    ) -> String {
        let mut arguments: FluentArgs = values.into_iter().collect();
        arguments.set("naming", if self.names_fields { "fields" } else { "flags" });
        let found = [self.locale, 0]
            .into_iter()
            .filter_map(|locale| Catalogue::at(locale).bundle(id))
            .find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?)));
        let Some((bundle, pattern)) = found else { return id.to_owned() };
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

/// A message by its id, with named values. A test checks each use against the catalogue.
macro_rules! text {
    ($messages:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $messages.format($id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use text;

/// As [`text`], for the terminal, which is always in English.
macro_rules! english {
    ($($message:tt)*) => {
        $crate::messages::text!($crate::messages::Messages::ENGLISH, $($message)*)
    };
}
pub(crate) use english;
