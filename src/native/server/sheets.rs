//! Worksheets at addresses of their own. A browser prints a page's address on every copy, so that
//! address has no key in it, and shows the answer key only to the first browser that opens it.

use std::sync::Arc;

use axum::extract::{Path, State};
use axum::http::header::{CONTENT_SECURITY_POLICY, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{Html, IntoResponse, Redirect, Response};

use super::problem::{Answer, Problem};
use super::request::cookies;
use super::site::{Sheet, Site, lock};
use crate::class::{Assignment, Files};
use crate::html::fields::Fields;
use crate::html::form;
use crate::html::worksheet::{self, PRINT_POLICY, Paper};
use crate::messages::{Messages, text};
use crate::native::error::Result;
use crate::native::rooms::secret;

/// Makes and holds the worksheet that a form asks for, and sends the browser to it.
pub fn lead_to(
    site: &Site,
    messages: Messages,
    fields: &Fields,
    assignment: &Assignment,
    files: &Files,
) -> Result<Response> {
    let messages = form::interface_in(fields).unwrap_or(messages);
    let page = worksheet::page(messages, assignment, files, &Paper::asked(fields));
    let id = lock(&site.sheets).add(Sheet { page: page.into_string().into(), reader: None })?;
    Ok(Redirect::to(&format!("/sheet/{id}")).into_response())
}

/// `GET /sheet/{sheet}`.
pub async fn page(
    State(site): State<Arc<Site>>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Answer {
    let may_read = |sheet: &&mut Sheet| {
        sheet.reader.as_ref().is_none_or(|own| {
            cookies(&headers, "sheet").any(|offered| secret::matches(offered, own))
        })
    };
    let mut sheets = lock(&site.sheets);
    let gone = || Problem::new(StatusCode::NOT_FOUND, |messages| text!(messages, "sheet-gone"));
    let sheet = sheets.get(&id).filter(may_read).ok_or_else(gone)?;
    let reader = sheet.reader.get_or_insert(secret::text(secret::KEY)?);
    let cookie = format!("sheet={reader}; Path=/sheet/{id}; HttpOnly; SameSite=Lax");
    let policy = format!(
        "default-src 'none'; style-src 'unsafe-inline'; img-src data:; script-src {PRINT_POLICY}; frame-ancestors 'none'"
    );
    Ok(([(SET_COOKIE, cookie), (CONTENT_SECURITY_POLICY, policy)], Html(sheet.page.clone()))
        .into_response())
}
