//! The Fluent catalogues, and the macros that look a message up in them.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::engine::settings::Settings;

/// The tag and the text of each language's catalogue. English is the first.
pub(super) const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// The messages that are never translated.
pub(super) const ONLY_IN_ENGLISH: [&str; 2] =
    [include_str!("../../data/line-mode.ftl"), include_str!("../../data/english.ftl")];

/// The messages of one language.
type Catalogue = FluentBundle<FluentResource>;

/// Why reading a catalogue cannot fail.
const CHECKED: &str = "the catalogues are checked by a test";

/// The catalogue at a place in [`LOCALES`], which is read when it is first needed and never changed.
fn catalogue(locale: usize) -> &'static Catalogue {
    static CATALOGUES: [OnceLock<Catalogue>; LOCALES.len()] =
        [const { OnceLock::new() }; LOCALES.len()];
    CATALOGUES[locale].get_or_init(|| {
        let (tag, text) = LOCALES[locale];
        let mut catalogue = Catalogue::new_concurrent(vec![tag.parse().expect(CHECKED)]);
        // Only right-to-left text needs the invisible marks around each value. Scripts would see them.
        catalogue.set_use_isolating(text.contains("interface-direction = rtl"));
        let mut files = vec![text];
        if tag == "en" {
            files.extend(ONLY_IN_ENGLISH);
        }
        for file in files {
            let messages = FluentResource::try_new(file.to_owned()).expect(CHECKED);
            catalogue.add_resource(messages).expect(CHECKED);
        }
        catalogue
    })
}

/// Puts facts into words. Its methods are in the files beside this one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Messages {
    /// The place of its language in [`LOCALES`].
    locale: usize,
    /// Whether an option is named by its field on a form, and not by its flag.
    pub(super) names_fields: bool,
    /// Whether a message is said in its words for a child, where it has any.
    is_gentle: bool,
}

impl Messages {
    /// English, for a terminal.
    pub const ENGLISH: Self = Self { locale: 0, names_fields: false, is_gentle: false };

    /// The same language, for a page on which options are fields of a form.
    pub const fn for_forms(self) -> Self {
        Self { names_fields: true, ..self }
    }

    /// The same language, in the words that suit a game with some settings in a browser.
    pub fn suiting(self, settings: Settings) -> Self {
        Self { is_gentle: settings.is_gentle, ..self }
    }

    /// Every language, for pages.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..LOCALES.len()).map(|locale| Self { locale, ..Self::ENGLISH.for_forms() })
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
        for locale in [self.locale, Self::ENGLISH.locale] {
            let catalogue = catalogue(locale);
            let Some(message) = catalogue.get_message(id) else { continue };
            let gentle = message.get_attribute("gentle").filter(|_| self.is_gentle);
            if let Some(pattern) = gentle.map(|words| words.value()).or(message.value()) {
                return catalogue
                    .format_pattern(pattern, Some(&arguments), &mut Vec::new())
                    .into_owned();
            }
        }
        id.to_owned()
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
