//! A room's marks as files: for a spreadsheet, and for the mark book.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header::{CONTENT_DISPOSITION, CONTENT_TYPE};
use axum::response::IntoResponse;

use super::problem::Answer;
use super::site::Site;
use crate::formats::rows::csv_file;
use crate::native::rooms::register::Register;
use crate::native::system;

/// A file of CSV to download, of the `rows` of a room.
async fn download(
    site: Arc<Site>,
    id: &str,
    name: &'static str,
    rows: fn(&Register) -> Vec<Vec<String>>,
) -> Answer {
    let write = move |_: &Site, room: Register| {
        let csv = csv_file(rows(&room));
        let file = format!("attachment; filename=\"{name}-{}.csv\"", room.heading.code);
        Ok(([(CONTENT_TYPE, "text/csv; charset=utf-8"), (CONTENT_DISPOSITION, &file)], csv)
            .into_response())
    };
    site.with_register(id, write).await?
}

/// `GET …/results.csv`.
pub async fn results(
    State(site): State<Arc<Site>>,
    Path((_, id)): Path<(String, String)>,
) -> Answer {
    download(site, &id, "results", Register::results).await
}

/// `GET …/answers.csv`.
pub async fn answers(
    State(site): State<Arc<Site>>,
    Path((_, id)): Path<(String, String)>,
) -> Answer {
    download(site, &id, "answers", Register::answers).await
}

/// `GET …/marks.json`.
pub async fn for_mark_book(
    State(site): State<Arc<Site>>,
    Path((_, id)): Path<(String, String)>,
) -> Answer {
    let write = |_: &Site, room: Register| {
        let now = system::now();
        let date = now.date_at(room.heading.created.unwrap_or(now.time));
        let name = format!("{} - {date}.json", room.title());
        let escaped: String = name.bytes().map(|byte| format!("%{byte:02X}")).collect();
        let file = format!("attachment; filename*=UTF-8''{escaped}");
        ([(CONTENT_TYPE, "application/json"), (CONTENT_DISPOSITION, &file)], room.marks_file())
            .into_response()
    };
    Ok(site.with_register(&id, write).await?)
}
