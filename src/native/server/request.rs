//! What a browser sends: its cookies, and the fields of a form.

use std::collections::HashMap;

use axum::Form;
use axum::extract::{FromRequest, Request};
use axum::http::header::COOKIE;
use axum::http::{HeaderMap, StatusCode};

use super::problem::Problem;
use crate::engine::round::LONGEST_LINE;
use crate::html::fields::Fields;
use crate::messages::text;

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
        let too_long =
            || Problem::new(StatusCode::PAYLOAD_TOO_LARGE, |messages| text!(messages, "too-long"));
        let Form(fields) = Form::<HashMap<String, String>>::from_request(request, state)
            .await
            .map_err(|error| match error.status() {
                StatusCode::PAYLOAD_TOO_LARGE => too_long(),
                status => Problem::new(status, |messages| text!(messages, "unreadable-form")),
            })?;
        if fields.values().any(|value| value.len() > LONGEST_LINE) {
            return Err(too_long());
        }
        Ok(fields.into())
    }
}
