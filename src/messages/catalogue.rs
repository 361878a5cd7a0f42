//! The Fluent catalogue, and the macros that look a message up in it.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

/// The English catalogue, read once and never changed.
static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let checked = "the embedded catalogue is checked by every test";
    let source = include_str!("../../data/locales/en.ftl").to_owned();
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().expect(checked)]);
    // Fluent would put invisible direction marks around each value, which scripts would see.
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(source).expect(checked)).expect(checked);
    bundle
});

/// Puts facts into words. Its methods are in the files beside this one.
#[derive(Clone, Copy)]
pub struct Messages {
    /// Whether an option is named by its field on a form, and not by its flag.
    names_fields: bool,
}

impl Messages {
    /// English, for a terminal.
    pub const ENGLISH: Self = Self { names_fields: false };

    /// The same language, for a page on which options are fields of a form.
    pub const fn for_forms(self) -> Self {
        Self { names_fields: true }
    }

    /// The message `id` with its values filled in. Call it through [`text`].
    pub fn format<'v>(
        self,
        id: &str,
        values: impl IntoIterator<Item = (&'v str, FluentValue<'v>)>,
    ) -> String {
        let mut arguments: FluentArgs = values.into_iter().collect();
        arguments.set("naming", if self.names_fields { "fields" } else { "flags" });
        let pattern = ENGLISH.get_message(id).and_then(|message| message.value());
        let Some(pattern) = pattern else { return id.to_owned() };
        ENGLISH.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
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
