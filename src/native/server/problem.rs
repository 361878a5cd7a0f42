//! Refusals as pages, and forms whose size has been checked.

use std::collections::HashMap;

use axum::Form;
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::html;

use super::layout;
use crate::engine::letters::clean;
use crate::engine::round::LONGEST_LINE;
use crate::messages;
use crate::native::output;
use crate::native::rooms::Refused;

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
    pub fn new(status: StatusCode, text: &str) -> Self {
        Self { status, text: text.to_owned() }
    }

    /// There is no such page.
    pub fn not_found() -> Self {
        Self::new(
            StatusCode::NOT_FOUND,
            "There is no such page or room. Check the link, or ask for the code.",
        )
    }

    /// A rate has been passed.
    pub fn too_fast() -> Self {
        Self::new(
            StatusCode::TOO_MANY_REQUESTS,
            "That is too many tries from this network. Wait a minute, or use the room's link.",
        )
    }
}

impl From<anyhow::Error> for Problem {
    /// A refusal is told to whoever asked. Any other error may name files, so only the host's
    /// terminal gets it.
    fn from(error: anyhow::Error) -> Self {
        match error.downcast() {
            Ok(Refused(text)) => Self { status: StatusCode::UNPROCESSABLE_ENTITY, text },
            Err(error) => {
                output::notice(&format!("{error:#}"));
                Self::new(
                    StatusCode::SERVICE_UNAVAILABLE,
                    "That could not be saved, so it did not count. Please try again.",
                )
            }
        }
    }
}

impl IntoResponse for Problem {
    fn into_response(self) -> Response {
        let body = html! {
            h1 { "Sorry" }
            p role="alert" { (self.text) }
            p {
                "Go back to try again, or "
                a href="/" { "join a room" }
                "."
            }
        };
        (self.status, layout::page("Sorry", "narrow", body)).into_response()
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
        let too_long = || Problem::new(StatusCode::PAYLOAD_TOO_LARGE, messages::TOO_LONG);
        let Form(fields) = Form::<HashMap<String, String>>::from_request(request, state)
            .await
            .map_err(|error| match error.status() {
                StatusCode::PAYLOAD_TOO_LARGE => too_long(),
                status => Problem::new(status, "That form could not be read."),
            })?;
        let checked = |(name, text): (String, String)| {
            (text.len() <= LONGEST_LINE).then(|| (name, clean(&text).into_owned()))
        };
        fields.into_iter().map(checked).collect::<Option<_>>().map(Self).ok_or_else(too_long)
    }
}
