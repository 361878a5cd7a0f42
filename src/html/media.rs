//! Pictures, sounds and emoji as clues.

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use maud::{Markup, html};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

use crate::engine::deck::Card;
use crate::messages::{Messages, text};

/// Gives the address of a picture or a sound, by its name.
pub type Address<'a> = &'a dyn Fn(&str) -> String;

/// What kind of file a picture or a sound is. It is never one that a browser would run.
pub fn content_type(name: &str) -> &'static str {
    match &*name.rsplit('.').next().unwrap_or_default().to_lowercase() {
        "jpg" | "jpeg" => "image/jpeg",
        "png" => "image/png",
        "gif" => "image/gif",
        "webp" => "image/webp",
        "avif" => "image/avif",
        "svg" => "image/svg+xml",
        "mp3" => "audio/mpeg",
        "oga" | "ogg" | "opus" | "spx" => "audio/ogg",
        "m4a" => "audio/mp4",
        "aac" => "audio/aac",
        "flac" => "audio/flac",
        "wav" => "audio/wav",
        "weba" => "audio/webm",
        "mp4" | "m4v" | "mov" => "video/mp4",
        "webm" | "mkv" => "video/webm",
        "ogv" => "video/ogg",
        _ => "application/octet-stream",
    }
}

/// An address that holds the file itself.
pub fn data_address(name: &str, bytes: &[u8]) -> String {
    format!("data:{};base64,{}", content_type(name), BASE64_STANDARD.encode(bytes))
}

/// Some pictures and sounds. If it `plays`, the first sound does so at once.
pub fn files(messages: Messages, names: &[String], address: Address, plays: bool) -> Markup {
    let first_sound = names.iter().find(|name| plays && Card::is_sound(name));
    html! {
        @if !names.is_empty() {
            div.media {
                @for name in names {
                    @if Card::is_film(name) {
                        video src=(address(name)) controls playsinline
                            autoplay[Some(name) == first_sound] aria-label=(text!(messages, "sound")) {}
                    } @else if Card::is_sound(name) {
                        audio src=(address(name)) controls preload="none"
                            autoplay[Some(name) == first_sound] aria-label=(text!(messages, "sound")) {}
                    } @else {
                        img src=(address(name)) alt=(text!(messages, "picture"));
                    }
                }
            }
        }
    }
}

/// Whether a clue is only an emoji or a few, and so a picture.
pub fn is_emoji(clue: &str) -> bool {
    clue.chars().count() <= 16
        && clue.contains(|c: char| c.general_category() == GeneralCategory::OtherSymbol)
        && !clue.contains(char::is_alphanumeric)
}
