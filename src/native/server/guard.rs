//! What every request must pass: its rate, its origin and, on the host's pages, the key.

use std::collections::HashMap;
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
use super::{Site, WORDS, lock};
use crate::messages::text;
use crate::native::rooms::secret;

/// How long one request may take, from its headers to its answer.
const PATIENCE: Duration = Duration::from_secs(300);

/// Headers on every answer.
const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; style-src 'self' 'unsafe-inline'; script-src 'self'; \
         connect-src 'self'; img-src data:; form-action 'self'; base-uri 'none'; \
         frame-ancestors 'none'",
    ),
    // The host's key is in the path, which must never be passed on.
    (header::REFERRER_POLICY, "strict-origin"),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    // The back button must show the round as it is now.
    (header::CACHE_CONTROL, "no-store"),
];

/// Something that may be done only so often.
#[derive(Clone, Copy, Eq, Hash, PartialEq)]
pub enum Rate {
    /// Any request from one address, which a whole school may share.
    Requests(IpAddr),
    /// Wrong join codes from one address.
    WrongCodes(IpAddr),
    /// Wrong join codes from anywhere.
    AllWrongCodes,
}

impl Rate {
    /// How many may come at once, and how many more each second.
    fn allowance(self) -> (f64, f64) {
        match self {
            Self::Requests(_) => (30_000.0, 10_000.0),
            Self::WrongCodes(_) => (200.0, 2.0),
            Self::AllWrongCodes => (1000.0, 10.0),
        }
    }
}

/// How much of each allowance was used up, and when.
#[derive(Default)]
pub struct Rates(HashMap<Rate, (f64, Instant)>);

impl Rates {
    /// What is used up of an allowance now.
    fn used(rate: Rate, (used, at): (f64, Instant)) -> f64 {
        (used - at.elapsed().as_secs_f64() * rate.allowance().1).max(0.0)
    }

    /// Whether there is room for one more.
    pub fn allows(&self, rate: Rate) -> bool {
        self.0.get(&rate).is_none_or(|&state| Self::used(rate, state) + 1.0 <= rate.allowance().0)
    }

    /// Counts one more.
    pub fn count(&mut self, rate: Rate) {
        if self.0.len() == self.0.capacity() {
            self.0.retain(|&rate, &mut state| Self::used(rate, state) > 0.0);
        }
        let used = self.0.get(&rate).map_or(0.0, |&state| Self::used(rate, state));
        self.0.insert(rate, (used + 1.0, Instant::now()));
    }
}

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

/// Checks a request's rate and origin, and adds the headers to its answer.
pub async fn every_request(
    State(site): State<Arc<Site>>,
    Extension(ip): Extension<IpAddr>,
    request: Request,
    next: Next,
) -> Response {
    let allowed = {
        let mut rates = lock(&site.rates);
        let allowed = rates.allows(Rate::Requests(ip));
        if allowed {
            rates.count(Rate::Requests(ip));
        }
        allowed
    };
    let mut response = if !allowed {
        Problem::too_fast().into_response()
    } else if request.method() == Method::POST && is_from_another_site(request.headers()) {
        Problem::new(StatusCode::FORBIDDEN, text!(WORDS, "other-site")).into_response()
    } else {
        let late =
            |_| Problem::new(StatusCode::REQUEST_TIMEOUT, text!(WORDS, "too-slow")).into_response();
        tokio::time::timeout(PATIENCE, next.run(request)).await.unwrap_or_else(late)
    };
    response
        .headers_mut()
        .extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

/// Lets only the host's key through. To anyone else its pages do not exist.
pub async fn host_only(State(site): State<Arc<Site>>, request: Request, next: Next) -> Response {
    let offered = request.uri().path().split('/').nth(2).unwrap_or_default();
    let is_host = secret::matches(offered, &lock(&site.rooms).key);
    if is_host { next.run(request).await } else { Problem::not_found().into_response() }
}
