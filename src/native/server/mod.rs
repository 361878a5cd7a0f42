//! The web front end: pages of plain forms, each post answered by a redirect.

mod board;
mod frame;
mod guard;
mod host;
mod host_actions;
mod host_downloads;
mod host_marks;
mod host_questions;
mod host_room;
mod join;
mod list_form;
mod listen;
mod media;
mod pending_list;
mod player;
mod problem;
mod rates;
mod request;
mod sheets;
mod site;

use std::sync::Arc;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::header::CONTENT_TYPE;
use axum::middleware::from_fn_with_state;
use axum::routing::{any, get, post};
pub use listen::Listener;
use site::Site;

use crate::html;
use crate::messages::Messages;
use crate::native::error::Result;
use crate::native::output::{notice, notices};
use crate::native::rooms::Rooms;
use crate::native::rooms::media::MediaStore;

/// The language of the host's pages, on which options are fields of a form.
const HOST_MESSAGES: Messages = Messages::ENGLISH.for_forms();

/// The largest form, in bytes. A field of 4 KiB is three times that once it is encoded.
const LARGEST_FORM: usize = 64 * 1024;

/// The path of the host's page.
pub fn host_path(key: &str) -> String {
    format!("/host/{key}")
}

/// The path of the host's page for a room.
fn host_room_path(key: &str, room: &str) -> String {
    format!("{}/rooms/{room}", host_path(key))
}

/// The path at which players join a room and play in it.
pub fn room_path(room: &str) -> String {
    format!("/r/{room}")
}

/// Serves `rooms` until the program is stopped.
pub fn serve(
    listener: Listener,
    rooms: Rooms,
    media: MediaStore,
    interface: Option<Messages>,
) -> Result<()> {
    if let Some(file) = rooms.file.clone() {
        // Reading every room would delay the start.
        std::thread::spawn(move || {
            notices(file.check().iter().flatten().map(ToString::to_string));
            file.keep_log_short(|error| notice(&error.to_string()));
        });
    }
    let site = Arc::new(Site::new(rooms, media, &listener, interface));
    let not_found = async || problem::Problem::not_found();
    let host = Router::new()
        .route("/host/{key}", get(host::page))
        .route(
            "/host/{key}/lists",
            post(pending_list::upload)
                .layer(DefaultBodyLimit::max(pending_list::LARGEST_UPLOAD + LARGEST_FORM)),
        )
        .route("/host/{key}/lists/{list}", get(pending_list::page).post(pending_list::open_room))
        .route("/host/{key}/lists/{list}/worksheet", get(pending_list::worksheet))
        .route("/host/{key}/rooms/{room}", get(host_room::page).post(host_actions::act))
        .route("/host/{key}/rooms/{room}/results.csv", get(host_downloads::results))
        .route("/host/{key}/rooms/{room}/answers.csv", get(host_downloads::answers))
        .route("/host/{key}/rooms/{room}/marks.json", get(host_downloads::for_mark_book))
        .route("/host/{key}/rooms/{room}/worksheet", get(host_actions::worksheet))
        .route("/host/{key}/{*rest}", any(not_found))
        .method_not_allowed_fallback(not_found)
        .layer(from_fn_with_state(site.clone(), guard::host_only));
    let routes = Router::new()
        .route("/", get(join::front_door).post(join::enter_code))
        .route("/r/{room}", get(player::page).post(player::act))
        .route("/r/{room}/media/{name}", get(media::file))
        .route("/board/{board}", get(board::page))
        .route("/sheet/{sheet}", get(sheets::page))
        .route("/style.css", get(([(CONTENT_TYPE, "text/css; charset=utf-8")], html::STYLE)))
        .route(
            "/script.js",
            get(([(CONTENT_TYPE, "text/javascript; charset=utf-8")], html::SCRIPT)),
        )
        .merge(host)
        .fallback(not_found)
        .layer(DefaultBodyLimit::max(LARGEST_FORM))
        .layer(from_fn_with_state(site.clone(), guard::every_request))
        .with_state(site);
    listener.run(routes)
}
