//! The web front end: pages of plain forms, each post answered by a redirect.

mod board;
mod frame;
mod guard;
mod host;
mod host_room;

mod list_form;
mod listen;
mod pending_list;
mod player;
mod problem;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::from_fn_with_state;
use axum::routing::{get, post};
pub use listen::Listener;

use crate::html;
use crate::messages::Messages;
use crate::native::error::Result;
use crate::native::rooms::Rooms;
use crate::native::rooms::room::Room;

/// How many rounds a room has unless the host says otherwise.
pub const USUAL_ROUNDS: u64 = 10;

/// The language of the pages, on which options are fields of a form.
const WORDS: Messages = Messages::ENGLISH.for_forms();

/// The largest form, in bytes. A field of 4 KiB is three times that once it is encoded.
const LARGEST_FORM: usize = 64 * 1024;

/// What every request shares.
pub struct Site {
    rooms: Mutex<Rooms>,
    pending: Mutex<pending_list::PendingLists>,
    rates: Mutex<guard::Rates>,
    /// Where players find the server, such as `http://192.168.1.20:8040`.
    origin: String,
    /// Whether only this computer can reach it.
    loopback: bool,
}

/// Locks shared state. A request that panicked must not stop the class, so poison is ignored.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The path of the host's page.
pub fn host_path(key: &str) -> String {
    format!("/host/{key}")
}

/// The path at which players join a room and play in it.
pub fn room_path(room: &Room) -> String {
    format!("/r/{}", room.id)
}

/// Serves `rooms` until the program is stopped.
pub fn serve(listener: Listener, rooms: Rooms) -> Result<()> {
    let site = Arc::new(Site {
        rooms: Mutex::new(rooms),
        pending: Mutex::default(),
        rates: Mutex::default(),
        origin: listener.players_origin(),
        loopback: listener.is_loopback(),
    });
    let host = Router::new()
        .route("/host/{key}", get(host::page))
        .route(
            "/host/{key}/lists",
            post(pending_list::upload)
                .layer(DefaultBodyLimit::max(pending_list::LARGEST_UPLOAD + LARGEST_FORM)),
        )
        .route("/host/{key}/lists/{list}", get(pending_list::page).post(pending_list::open_room))
        .route("/host/{key}/lists/{list}/worksheet", get(pending_list::worksheet))
        .route("/host/{key}/rooms/{room}", get(host_room::page).post(host_room::act))
        .route("/host/{key}/rooms/{room}/results.csv", get(host_room::results))
        .route("/host/{key}/rooms/{room}/worksheet", get(host_room::worksheet))
        .route_layer(from_fn_with_state(site.clone(), guard::host_only));
    let routes = Router::new()
        .route("/", get(player::front_door).post(player::enter_code))
        .route("/r/{room}", get(player::page).post(player::act))
        .route("/board/{board}", get(board::page))
        .route("/style.css", get(([(CONTENT_TYPE, "text/css; charset=utf-8")], html::STYLE)))
        .route(
            "/script.js",
            get(([(CONTENT_TYPE, "text/javascript; charset=utf-8")], html::SCRIPT)),
        )
        .merge(host)
        .fallback(async || problem::Problem::not_found())
        .layer(DefaultBodyLimit::max(LARGEST_FORM))
        .layer(from_fn_with_state(site.clone(), guard::every_request))
        .with_state(site);
    listener.run(routes)
}
