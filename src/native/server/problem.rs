//! Refusals as pages, and forms whose size has been checked.

use std::collections::HashMap;

use axum::Form;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::html;

use super::{WORDS, frame};
use crate::engine::letters::clean;
use crate::engine::round::LONGEST_LINE;
use crate::html::layout::{self, SLOT};
use crate::messages::text;
use crate::native::error::Error;
use crate::native::output;

/// Why a request was not met.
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
}

impl From<Error> for Problem {
    /// A refusal is told to whoever asked. Any other error may name files, so only the host's
    /// terminal gets it.
    fn from(error: Error) -> Self {
        if let Error::Refused(refused) = error {
            return Self::new(StatusCode::UNPROCESSABLE_ENTITY, refused.message(WORDS));
        }
        output::notice(&error.to_string());
        Self::new(StatusCode::SERVICE_UNAVAILABLE, text!(WORDS, "not-saved"))
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let link = html! { a href="/" { (text!(WORDS, "join-link")) } };
        let body = html! {
            h1 { (text!(WORDS, "sorry")) }
            p role="alert" { (self.text) }
            p { (layout::around(text!(WORDS, "go-back-or-join", link = SLOT), link)) }
        };
        (self.status, frame::page(text!(WORDS, "sorry"), "narrow", body)).into_response()
    }
}

/// The fields of a form or a query, each cleaned and within the limit.
pub struct Fields(HashMap<String, String>);

impl Fields {
    /// A field, which may be empty, if it was sent.
    pub fn sent(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// A field, if it holds anything.
    pub fn filled(&self, name: &str) -> Option<&str> {
        self.sent(name).filter(|text| !text.is_empty())
    }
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
        Ok(Self(
            fields.into_iter().map(|(name, value)| (name, clean(&value).into_owned())).collect(),
        ))
    }
}
