//! The page with something to start from: a hand-out's cards, or only a language.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use maud::{PreEscaped, html};
use serde::{Deserialize, Serialize};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use super::media::data_address;
use crate::class::{Assignment, Files};
use crate::messages::Messages;

/// What the page's start is put between.
const SLOT: [&str; 2] = [r#"<script id="start" type="application/json">"#, "</script>"];

/// What a page starts from. It is in the page as JSON.
#[derive(Default, Deserialize, Serialize)]
pub struct Start {
    /// The tag of the interface's language, if it is not the browser's.
    pub interface: Option<String>,
    /// The cards to play at once, if it is a hand-out.
    pub handout: Option<Handout>,
}

/// Cards for a pupil to take away.
#[derive(Deserialize, Serialize)]
pub struct Handout {
    /// What a browser keeps the pupil's moves under.
    pub id: String,
    /// What is played.
    pub assignment: Assignment,
    /// Each picture and sound as an address that holds it, by its name.
    pub media: BTreeMap<String, String>,
    /// Whether it reports its score to a learning platform.
    pub is_scorm: bool,
}

impl Handout {
    /// A hand-out of an assignment with its files. The random number becomes its id.
    pub fn new(assignment: &Assignment, files: &Files, is_scorm: bool, random_number: u64) -> Self {
        let media =
            files.iter().map(|(name, bytes)| (name.clone(), data_address(name, bytes))).collect();
        Self {
            id: format!("{random_number:016x}"),
            assignment: assignment.for_handing_out(),
            media,
            is_scorm,
        }
    }
}

impl Start {
    /// A start in a language, or else in the browser's.
    pub fn new(interface: Option<Messages>, handout: Option<Handout>) -> Self {
        Self { interface: interface.map(|messages| messages.tag().to_owned()), handout }
    }

    /// The file to hand out, made from the `whole` page: HTML, or a SCORM 1.2 zip.
    pub fn file(&self, whole: &str) -> std::io::Result<Vec<u8>> {
        // With no `<` in it, nothing in a list can end the script that it stands in.
        let json = serde_json::to_string(self)?.replace('<', "\\u003c");
        let [open, close] = SLOT;
        let page =
            whole.replacen(&format!("{open}null{close}"), &format!("{open}{json}{close}"), 1);
        let Some(handout) = self.handout.as_ref().filter(|handout| handout.is_scorm) else {
            return Ok(page.into_bytes());
        };
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, text) in [("imsmanifest.xml", manifest(handout)), ("index.html", page)] {
            zip.start_file(
                name,
                SimpleFileOptions::default().compression_method(CompressionMethod::Stored),
            )?;
            zip.write_all(text.as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

/// Whether a file that starts with this text is the page, or a hand-out.
pub fn is_page(start: &str) -> bool {
    start.starts_with("<!DOCTYPE html>")
        && start.contains(r#"<meta name="generator" content="guesswork page">"#)
}

/// Whether a file that starts with this text is one of our SCORM packages.
pub fn is_package(start: &str) -> bool {
    start.starts_with("PK") && start.contains(r#"<manifest identifier="guesswork-"#)
}

/// What tells a learning platform that a package is one page, which gives a score.
fn manifest(handout: &Handout) -> String {
    let title = html! { title { (handout.assignment.deck_name().name) } };
    let xml = html! {
        (PreEscaped(r#"<?xml version="1.0" encoding="UTF-8"?>"#))
        manifest identifier={ "guesswork-" (handout.id) } version="1"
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
