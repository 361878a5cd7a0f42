//! A hand-out as a SCORM 1.2 package, for a learning platform.

use std::io::{Cursor, Write};

use maud::{PreEscaped, html};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

/// Whether a file that starts with this text is one of our SCORM packages.
pub fn is_package(start: &str) -> bool {
    start.starts_with("PK") && start.contains(r#"<manifest identifier="guesswork-"#)
}

/// What tells a learning platform that a package is one page, which gives a score.
fn manifest(id: &str, name: &str) -> String {
    // Of the characters that XML forbids, clean text can hold only these.
    let name = name.replace(['\u{fffe}', '\u{ffff}'], "");
    let title = html! { title { (name) } };
    let xml = html! {
        (PreEscaped(r#"<?xml version="1.0" encoding="UTF-8"?>"#))
        manifest identifier={ "guesswork-" (id) } version="1"
            xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
            xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2" {
            metadata { schema { "ADL SCORM" } schemaversion { "1.2" } }
            organizations default="course" {
                organization identifier="course" { (title) item identifier="item" identifierref="page" { (title) } }
            }
            resources {
                resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html" {
                    file href="index.html" {}
                }
            }
        }
    };
    xml.into_string()
}

/// The package of the hand-out with an id and a name, given its page.
pub fn package(id: &str, name: &str, page: String) -> std::io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in [("imsmanifest.xml", manifest(id, name)), ("index.html", page)] {
        zip.start_file(
            name,
            SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
        )?;
        zip.write_all(text.as_bytes())?;
    }
    Ok(zip.finish()?.into_inner())
}
