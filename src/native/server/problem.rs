//! Why a request is refused, and the page that says so.

use std::sync::Arc;

use axum::Extension;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};

use super::frame;
use crate::html::layout::{self, SLOT};
use crate::messages::{Messages, text};
use crate::native::error::{Error, Refused};
use crate::native::output;

/// Why a request was not met.
#[derive(Clone)]
pub struct Problem {
    /// The answer's status.
    pub status: StatusCode,
    /// Words what to tell the person, in their language.
    pub text: Arc<dyn Fn(Messages) -> String + Send + Sync>,
}

/// What a handler gives.
pub type Answer = Result<Response, Problem>;

impl Problem {
    /// A problem with this status and text.
    pub fn new(
        status: StatusCode,
        text: impl Fn(Messages) -> String + Send + Sync + 'static,
    ) -> Self {
        Self { status, text: Arc::new(text) }
    }

    /// There is no such page.
    pub fn not_found() -> Self {
        Self::new(StatusCode::NOT_FOUND, |messages| text!(messages, "not-found"))
    }

    /// A rate has been passed.
    pub fn too_fast() -> Self {
        Self::new(StatusCode::TOO_MANY_REQUESTS, |messages| text!(messages, "too-fast"))
    }

    /// Its page, with a link that leads on to `path`.
    pub fn page(&self, messages: Messages, path: &str, label: String) -> (StatusCode, Markup) {
        let link = html! { a href=(path) { (label) } };
        let body = html! {
            h1 { (text!(messages, "sorry")) }
            p role="alert" { ((self.text)(messages)) }
            p { (layout::around(text!(messages, "go-back-or", link = SLOT), link)) }
        };
        (self.status, frame::page(messages, text!(messages, "sorry"), "narrow", body))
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
                return Self::new(StatusCode::GONE, |messages| text!(messages, "room-unplayable"));
            }
            _ => {
                output::notice(&error.to_string());
                return Self::new(StatusCode::SERVICE_UNAVAILABLE, |messages| {
                    text!(messages, "not-saved")
                });
            }
        };
        Self::new(status, move |messages| error.message(messages))
    }
}

impl IntoResponse for Problem {
    /// The guards paint its page, since they know who is asking.
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}
