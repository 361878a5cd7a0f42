//! A list that a host has chosen, pasted or uploaded, on its way to a room or a worksheet.
//!
//! It is held in memory only, and nothing in a request is ever taken for a path.

use std::io::Cursor;
use std::sync::Arc;

use axum::Extension;
use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect, Response};

use super::problem::{Answer, Problem};
use super::site::{PendingList, Site, in_background, lock};
use super::{HOST_MESSAGES, host, host_path, host_room_path, list_form, sheets};
use crate::class::{Assignment, Files, Venue};
use crate::decks::LoadedDeck;
use crate::engine::letters::clean;
use crate::formats::limits::MIB;
use crate::formats::{Input, Media, ReadOptions};
use crate::html::fields::Fields;
use crate::html::game_form::{self, Shown};
use crate::html::reading_form;
use crate::messages::{Messages, text};
use crate::native::error::{Error, Refused, Result};
use crate::native::sources::{self, Source};
use crate::native::system;

/// The largest upload, in bytes.
pub const LARGEST_UPLOAD: usize = 32 * MIB;

impl PendingList {
    /// Reads the list.
    fn read(&self, options: &ReadOptions) -> Result<LoadedDeck> {
        match self {
            Self::Deck(source) => source.load(options),
            Self::Upload(name, bytes) => Ok(LoadedDeck::read(
                Input::alone(name, bytes.to_vec()),
                name,
                String::new(),
                options,
            )?),
        }
    }

    /// The pictures and sounds of the list that was `loaded` from it, if it has any.
    fn media(&self, loaded: &LoadedDeck) -> Option<Media> {
        match self {
            Self::Deck(_) => sources::media(loaded),
            Self::Upload(_, bytes) => Media::open(Cursor::new(bytes.clone())),
        }
    }
}

/// The list in a form: its first field that holds one.
async fn list_in(mut form: Multipart) -> Result<PendingList, Problem> {
    let too_large = || {
        Problem::new(StatusCode::PAYLOAD_TOO_LARGE, |messages| {
            text!(messages, "upload-too-large", limit = LARGEST_UPLOAD / MIB)
        })
    };
    let unreadable = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        status => Problem::new(status, |messages| text!(messages, "upload-broken")),
    };
    while let Some(field) = form.next_field().await.map_err(unreadable)? {
        let is_deck = field.name() == Some("deck");
        let pasted = text!(HOST_MESSAGES, "pasted-words") + ".txt";
        let file =
            field.file_name().and_then(|name| name.rsplit(['/', '\\']).next()).unwrap_or(&pasted);
        let name = clean(&file[..file.floor_char_boundary(200)]).into_owned();
        let bytes = field.bytes().await.map_err(unreadable)?;
        if bytes.len() > LARGEST_UPLOAD {
            return Err(too_large());
        } else if is_deck {
            return Source::not_a_path(&String::from_utf8_lossy(&bytes))
                .map(PendingList::Deck)
                .ok_or_else(Problem::not_found);
        } else if !bytes.is_empty() {
            return Ok(PendingList::Upload(name, bytes));
        }
    }
    Err(Problem::new(StatusCode::UNPROCESSABLE_ENTITY, |messages| text!(messages, "upload-empty")))
}

/// `POST /host/{key}/lists`.
pub async fn upload(
    State(site): State<Arc<Site>>,
    Path(key): Path<String>,
    form: Multipart,
) -> Answer {
    let list = match list_in(form).await {
        Ok(list) => list,
        Err(Problem { status, text }) => {
            return Ok(
                (status, host::render(site, key, Some(text(HOST_MESSAGES))).await?).into_response()
            );
        }
    };
    let id = lock(&site.lists).add(list)?;
    Ok(Redirect::to(&path(&key, &id)).into_response())
}

/// The path of a list's page.
fn path(key: &str, id: &str) -> String {
    format!("{}/lists/{id}", host_path(key))
}

/// The host's key and a list's id.
type Place = Path<(String, String)>;

/// Does something with a list that has been read. Without an answer, the list's page is shown.
type UseList =
    dyn FnOnce(&Site, &Fields, &LoadedDeck, Option<Media>) -> Result<Option<Response>> + Send;

/// Reads a list, off the thread that answers players, and uses it. If either fails, the answer is the
/// list's page with the reason.
async fn with_list(
    site: Arc<Site>,
    Path((key, id)): Place,
    fields: Fields,
    use_list: Box<UseList>,
) -> Answer {
    let gone = || Problem::new(StatusCode::NOT_FOUND, |messages| text!(messages, "list-gone"));
    let list = lock(&site.lists).get(&id).cloned().ok_or_else(gone)?;
    let answer = move || {
        let page = |shown: Option<Shown>, problem: Option<&str>| {
            list_form::page(&key, &path(&key, &id), &fields, shown.as_ref(), problem)
        };
        let refusal = |shown, error: Error| {
            let problem = error.message(HOST_MESSAGES);
            (StatusCode::UNPROCESSABLE_ENTITY, page(shown, Some(&clean(&problem)))).into_response()
        };
        let loaded = match reading_form::load(&fields, |options| list.read(options)) {
            Ok(loaded) => loaded,
            Err(error) => {
                // The list as it was found still has the shelves and columns to choose from.
                let found = list.read(&ReadOptions::default()).ok();
                let shown =
                    found.map(|loaded| Shown { has_media: list.media(&loaded).is_some(), loaded });
                return refusal(shown, error);
            }
        };
        let media = list.media(&loaded);
        let shown = Shown { has_media: media.is_some(), loaded };
        match use_list(&site, &fields, &shown.loaded, media) {
            Ok(Some(answer)) => answer,
            Ok(None) => page(Some(shown), None).into_response(),
            Err(error) => refusal(Some(shown), error),
        }
    };
    Ok(in_background(answer).await?)
}

/// The cards that the form sets, with their pictures and sounds.
fn deal(
    fields: &Fields,
    loaded: &LoadedDeck,
    media: Option<Media>,
    venue: Venue,
) -> Result<(Assignment, Files)> {
    let options = game_form::options(fields, loaded, venue).map_err(Refused::BadNumber)?;
    Ok(Assignment::deal(&options, loaded, media, system::random_number()?, drop)?)
}

/// `GET /host/{key}/lists/{list}`.
pub async fn page(State(site): State<Arc<Site>>, place: Place, fields: Fields) -> Answer {
    with_list(site, place, fields, Box::new(|_, _, _, _| Ok(None))).await
}

/// `POST /host/{key}/lists/{list}`: opens a room.
pub async fn open_room(
    State(site): State<Arc<Site>>,
    Path((key, id)): Place,
    fields: Fields,
) -> Answer {
    let place = Path((key.clone(), id));
    let open: Box<UseList> = Box::new(move |site, fields, loaded, media| {
        let (assignment, files) = deal(fields, loaded, media, Venue::Room)?;
        let room = site.open_room(&assignment, &files, fields.filled("name"))?;
        Ok(Some(Redirect::to(&host_room_path(&key, &room)).into_response()))
    });
    with_list(site, place, fields, open).await
}

/// `GET /host/{key}/lists/{list}/worksheet`: leads to the list on paper.
pub async fn worksheet(
    State(site): State<Arc<Site>>,
    Extension(messages): Extension<Messages>,
    place: Place,
    fields: Fields,
) -> Answer {
    let print: Box<UseList> = Box::new(move |site, fields, loaded, media| {
        let (assignment, files) = deal(fields, loaded, media, Venue::Paper)?;
        sheets::lead_to(site, messages, fields, &assignment, &files).map(Some)
    });
    with_list(site, place, fields, print).await
}
