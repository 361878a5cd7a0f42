//! A link as a QR code.

use maud::{Markup, PreEscaped, html};
use qrcode::render::svg;
use qrcode::{EcLevel, QrCode};

use crate::messages::{Messages, text};

/// The code of a link, unless that is too long for one. It has the least error correction, so that its
/// squares are as large as they can be.
pub fn code(messages: Messages, link: &str) -> Option<Markup> {
    let drawing =
        QrCode::with_error_correction_level(link, EcLevel::L).ok()?.render::<svg::Color>().build();
    // The drawing holds only squares, and none of the link's text.
    let element = PreEscaped(&drawing[drawing.find("<svg")?..]);
    Some(html! { div.qr role="img" aria-label=(text!(messages, "qr-code")) { (element) } })
}
