//! A room's pictures and sounds. Their names are random, so a browser can fetch only those that it
//! has been shown.

use std::ops::Range;
use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header::{ACCEPT_RANGES, CACHE_CONTROL, CONTENT_RANGE, CONTENT_TYPE, RANGE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;

use super::problem::{Answer, Problem};
use super::site::{Site, in_background, lock};
use crate::html::media::content_type;

/// `GET /r/{room}/media/{name}`.
pub async fn file(
    State(site): State<Arc<Site>>,
    Path((room, name)): Path<(String, String)>,
    headers: HeaderMap,
) -> Answer {
    let about = [
        (CONTENT_TYPE, content_type(&name)),
        (ACCEPT_RANGES, "bytes"),
        (CACHE_CONTROL, "private, max-age=3600"),
    ];
    let bytes = in_background(move || lock(&site.media).file(&room, &name))
        .await??
        .ok_or_else(Problem::not_found)?;
    let Some(part) = range(&headers, bytes.len()) else {
        return Ok((about, bytes).into_response());
    };
    let range = [(CONTENT_RANGE, format!("bytes {}-{}/{}", part.start, part.end - 1, bytes.len()))];
    Ok((StatusCode::PARTIAL_CONTENT, about, range, bytes[part].to_vec()).into_response())
}

/// The part of a file that is asked for, if one is. Safari plays no sound that cannot be had in parts.
fn range(headers: &HeaderMap, size: usize) -> Option<Range<usize>> {
    let (first, last) =
        headers.get(RANGE)?.to_str().ok()?.strip_prefix("bytes=")?.split_once('-')?;
    let end = if last.is_empty() {
        size
    } else {
        last.parse::<usize>().ok()?.saturating_add(1).min(size)
    };
    let start = first.parse().ok()?;
    if start < end { Some(start..end) } else { None }
}
