//! `site`: guesswork as a folder for any web host.

use std::fs;

use super::output_file::{check_output, write_file};
use super::page::WHOLE_PAGE;
use super::printing::print_lines;
use crate::formats::handout::is_page;
use crate::formats::link::{HOME_PAGE, PLAY_PAGE};
use crate::html::handout::{Start, pupils_page};
use crate::messages::english;
use crate::native::cli::class::SiteFlags;
use crate::native::error::{Error, Result};

/// The script that keeps the site for offline use. The name of the release is put in it.
const SERVICE_WORKER: &str = include_str!("../assets/service-worker.js");

/// What a browser needs to know to install the site.
const MANIFEST: &str = include_str!("../assets/manifest.json");

/// The icons, by their names.
const ICONS: [(&str, &[u8]); 2] = [
    ("guesswork-192.png", include_bytes!("../assets/icon-192.png")),
    ("guesswork-512.png", include_bytes!("../assets/icon-512.png")),
];

/// One of the site's files: its name, its content, and what tells one that it may replace.
type File = (&'static str, Vec<u8>, fn(&str) -> bool);

/// Writes the site. Nothing is written if any of its files would replace one of another kind.
pub fn run(SiteFlags { output, interface }: SiteFlags) -> Result<()> {
    let files = files(Start::new(interface.messages, None));
    for (name, _, is_of_the_kind) in &files {
        check_output(&output.join(name), &[], *is_of_the_kind)?;
    }
    fs::create_dir_all(&output).map_err(|cause| Error::CannotWriteOutput(output.clone(), cause))?;
    for (name, bytes, is_of_the_kind) in files {
        write_file(output.join(name), &bytes, &[], is_of_the_kind)?;
    }
    print_lines(vec![english!("site-written", folder = output.display().to_string())])
}

/// The site's files. The service worker is the last, so that it never announces a release that is not all there.
fn files(mut start: Start) -> Vec<File> {
    let parts =
        [WHOLE_PAGE, SERVICE_WORKER, MANIFEST, start.interface.as_deref().unwrap_or_default()];
    let release = format!("{:016x}", twox_hash::XxHash64::oneshot(0, parts.concat().as_bytes()));
    let worker = SERVICE_WORKER.replace("@release", &release);
    start.release = Some(release);
    let home = on_site(&start.page(WHOLE_PAGE), r#"<link rel="manifest" href="manifest.json">"#);
    // Without a manifest, a link that is put on a Home Screen opens as that link.
    let play = on_site(&start.page(pupils_page(WHOLE_PAGE)), "");
    let mut files: Vec<File> = vec![
        (HOME_PAGE, home.into(), is_page),
        (PLAY_PAGE, play.into(), is_page),
        ("manifest.json", MANIFEST.into(), |start| start.contains(ICONS[0].0)),
    ];
    for (name, bytes) in ICONS {
        files.push((name, bytes.into(), |start| start.contains("PNG")));
    }
    files.push(("service-worker.js", worker.into(), |start| start.contains(ICONS[0].0)));
    files
}

/// A page that has icons and `more` in its head, and may use the site's own files.
fn on_site(page: &str, more: &str) -> String {
    let icon = ICONS[0].0;
    let head = format!(
        r#"<link rel="icon" href="{icon}"><link rel="apple-touch-icon" href="{icon}">{more}"#
    );
    page.replacen(r#"<link rel="icon" href="data:,">"#, &head, 1)
        .replacen("worker-src blob:;", "worker-src 'self' blob:; manifest-src 'self';", 1)
        .replacen("img-src data:;", "img-src 'self' data:;", 1)
}
