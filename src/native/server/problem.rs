//! What is read of a request, and refusals as pages.

use std::collections::HashMap;

use axum::extract::{FromRequest, Request};
use axum::http::header::COOKIE;
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Form};
use maud::{Markup, html};

use super::{WORDS, frame};
use crate::engine::round::LONGEST_LINE;
use crate::html::fields::Fields;
use crate::html::layout::{self, SLOT};
use crate::messages::text;
use crate::native::error::{Error, Refused};
use crate::native::output;

/// Why a request was not met.
#[derive(Clone)]
pub struct Problem {
    /// The answer's status.
    pub status: StatusCode,
    /// What to tell the person.
    pub text: String,
}

/// What a handler gives.
pub type Answer = Result<Response, Problem>;

impl Problem {
    /// A problem with this status and text.
    pub fn new(status: StatusCode, text: String) -> Self {
        Self { status, text }
    }

    /// There is no such page.
    pub fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, text!(WORDS, "not-found"))
    }

    /// A rate has been passed.
    pub fn too_fast() -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, text!(WORDS, "too-fast"))
    }

    /// Its page, with a link that leads on to `path`.
    pub fn page(&self, path: &str, label: String) -> (StatusCode, Markup) {
        let link = html! { a href=(path) { (label) } };
        let body = html! {
            h1 { (text!(WORDS, "sorry")) }
            p role="alert" { (self.text) }
            p { (layout::around(text!(WORDS, "go-back-or", link = SLOT), link)) }
        };
        (self.status, frame::page(text!(WORDS, "sorry"), "narrow", body))
    }
}

impl From<Error> for Problem {
    /// A refusal is told to whoever asked. Any other error may name files, so only the host's
    /// terminal gets it.
    fn from(error: Error) -> Self {
        let status = match error {
            Error::Refused(Refused::NoSuchRoom | Refused::NoSuchPlayer) => StatusCode::NOT_FOUND,
            Error::Refused(_) => StatusCode::UNPROCESSABLE_ENTITY,
            Error::DamagedRoom { .. } => {
                return Self::new(StatusCode::GONE, text!(WORDS, "room-unplayable"));
            }
            _ => {
                output::notice(&error.to_string());
                return Self::new(StatusCode::SERVICE_UNAVAILABLE, text!(WORDS, "not-saved"));
            }
        };
        Self::new(status, error.message(WORDS))
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let (status, page) = self.page("/", text!(WORDS, "join-link"));
        (status, Extension(self), page).into_response()
    }
}

/// The values of a browser's cookies of one name.
pub fn cookies<'h>(headers: &'h HeaderMap, name: &str) -> impl Iterator<Item = &'h str> {
    let lines = headers.get_all(COOKIE).into_iter().filter_map(|header| header.to_str().ok());
    lines
        .flat_map(|line| line.split(';'))
        .filter_map(move |cookie| cookie.trim().strip_prefix(name)?.strip_prefix('='))
}

impl<S: Send + Sync> FromRequest<S> for Fields {
    type Rejection = Problem;

    async fn from_request(request: Request, state: &S) -> Result<Self, Problem> {
        let too_long = || Problem::new(StatusCode::PAYLOAD_TOO_LARGE, text!(WORDS, "too-long"));
        let Form(fields) = Form::<HashMap<String, String>>::from_request(request, state)
            .await
            .map_err(|error| match error.status() {
                StatusCode::PAYLOAD_TOO_LARGE => too_long(),
                status => Problem::new(status, text!(WORDS, "unreadable-form")),
            })?;
        if fields.values().any(|value| value.len() > LONGEST_LINE) {
            return Err(too_long());
        }
        Ok(Self::new(fields))
    }
}
