//! What every request must pass: its rate, its origin and, on the host's pages, the key.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Extension;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{HeaderMap, Method, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::problem::Problem;
use super::rates::Rate;
use super::site::{Site, lock};
use super::{HOST_MESSAGES, host_path};
use crate::messages::{Messages, text};
use crate::native::rooms::secret;

/// How long one request may take, from its headers to its answer.
const PATIENCE: Duration = Duration::from_secs(300);

/// Headers on every answer that does not have its own.
const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'self' 'unsafe-inline'; script-src 'self'; \
         connect-src 'self'; img-src 'self' data:; media-src 'self'; form-action 'self'; \
         base-uri 'none'; frame-ancestors 'none'",
    ),
    // The host's key is in the path, which must never be passed on.
    (header::REFERRER_POLICY, "strict-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // The back button must show the round as it is now.
    (header::CACHE_CONTROL, "no-store"),
];

/// Whether a browser says that another site made it send this.
fn is_from_another_site(headers: &HeaderMap) -> bool {
    let text =
        |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
    match (text("sec-fetch-site"), text("origin")) {
        (Some(site), _) => !matches!(site, "same-origin" | "none"),
        (None, Some(origin)) => origin.split_once("://").map(|(_, host)| host) != text("host"),
        (None, None) => false,
    }
}

/// Checks a request's rate and origin, finds its language, and adds the headers to its answer.
pub async fn every_request(
    State(site): State<Arc<Site>>,
    Extension(ip): Extension<IpAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let wanted =
        request.headers().get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let messages = site
        .interface
        .unwrap_or_else(|| Messages::preferred(wanted.unwrap_or_default().split(',')));
    request.extensions_mut().insert(messages);
    let is_allowed = lock(&site.rates).take(Rate::Requests(ip), Instant::now());
    let mut response = if !is_allowed {
        Problem::too_fast().into_response()
    } else if request.method() == Method::POST && is_from_another_site(request.headers()) {
        Problem::new(StatusCode::FORBIDDEN, |messages| text!(messages, "other-site"))
            .into_response()
    } else {
        let late = |_| {
            Problem::new(StatusCode::REQUEST_TIMEOUT, |messages| text!(messages, "too-slow"))
                .into_response()
        };
        tokio::time::timeout(PATIENCE, next.run(request)).await.unwrap_or_else(late)
    };
    if let Some(problem) = response.extensions_mut().remove::<Problem>() {
        response = problem.page(messages, "/", text!(messages, "join-link")).into_response();
    }
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

/// Lets only the host's key through. To anyone else its pages do not exist. The host's problems lead
/// back to the host's page.
pub async fn host_only(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let key = request.uri().path().split('/').nth(2).unwrap_or_default().to_owned();
    if !secret::matches(&key, &lock(&site.rooms).key) {
        return Problem::not_found().into_response();
    }
    let mut response = next.run(request).await;
    match response.extensions_mut().remove::<Problem>() {
        Some(problem) => problem
            .page(HOST_MESSAGES, &host_path(&key), text!(HOST_MESSAGES, "host-link"))
            .into_response(),
        None => response,
    }
}
