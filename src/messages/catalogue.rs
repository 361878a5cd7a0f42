//! The Fluent catalogues, and the macros that look a message up in them.

use std::sync::{Arc, LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The tag and the text of each language's catalogue. English is the first.
pub(super) const LOCALES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// Line mode's own messages.
pub(super) const LINE_MODE: &str = include_str!("../../data/line-mode.ftl");

/// The other messages that are never translated.
pub(super) const ONLY_IN_ENGLISH: &str = include_str!("../../data/english.ftl");

/// Each catalogue, read when it is first needed and never changed.
static CATALOGUES: [OnceLock<Bundle>; LOCALES.len()] = [const { OnceLock::new() }; LOCALES.len()];

/// The English messages that any game needs.
static ENGLISH: LazyLock<Arc<FluentResource>> =
    LazyLock::new(|| parsed([LOCALES[0].1, LINE_MODE].concat()));

/// Those with [`ONLY_IN_ENGLISH`], which a game in line mode never has to read.
static UNTRANSLATED: LazyLock<Bundle> =
    LazyLock::new(|| bundle(LOCALES[0].0, [ENGLISH.clone(), parsed(ONLY_IN_ENGLISH.to_owned())]));

/// Messages of one language, ready to be filled in.
type Bundle = FluentBundle<Arc<FluentResource>>;

/// Why reading a catalogue cannot fail.
const CHECKED: &str = "the catalogues are checked by a test";

/// The messages in the text of a catalogue.
fn parsed(text: String) -> Arc<FluentResource> {
    Arc::new(FluentResource::try_new(text).expect(CHECKED))
}

/// Some messages in the language with this tag.
fn bundle(tag: &str, resources: impl IntoIterator<Item = Arc<FluentResource>>) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![tag.parse().expect(CHECKED)]);
    bundle.set_use_isolating(false);
    for resource in resources {
        bundle.add_resource(resource).expect(CHECKED);
    }
    bundle
}

/// The catalogue at a place in [`LOCALES`].
fn catalogue(locale: usize) -> &'static Bundle {
    CATALOGUES[locale].get_or_init(|| {
        let (tag, text) = LOCALES[locale];
        let mut bundle =
            bundle(tag, [if locale == 0 { ENGLISH.clone() } else { parsed(text.to_owned()) }]);
        // The invisible direction marks around each value are needed only in such text. Scripts would see them.
        bundle.set_use_isolating(locale > 0 && text.contains("interface-direction = rtl"));
        bundle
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
        let called = |tag: &str| Self::all().find(|words| words.tag().eq_ignore_ascii_case(tag));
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
            .map(catalogue)
            .chain(std::iter::once_with(|| &*UNTRANSLATED))
            .find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?)));
        let Some((bundle, pattern)) = found else { return id.to_owned() };
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }
}

/// A message by its id, with named values. A test checks each use against the catalogue.
macro_rules! text {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format($id, [$((stringify!($name), $value.into())),*])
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
