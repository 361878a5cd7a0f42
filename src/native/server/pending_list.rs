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

use super::list_form;
use super::problem::{Answer, Problem};
use super::site::{PendingList, Site, aside, lock};
use super::{WORDS, host, host_path, host_room_path, sheets};
use crate::class::{Assignment, Venue};
use crate::decks::LoadedDeck;
use crate::engine::letters::clean;
use crate::formats::limits::MIB;
use crate::formats::{Input, Media, ReadOptions};
use crate::html::fields::Fields;
use crate::html::game_form::{self, Shown};
use crate::html::worksheet::{self, Paper};
use crate::html::{form, reading_form};
use crate::messages::{Messages, text};
use crate::native::error::{Refused, Result};
use crate::native::library::{self, Source};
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
            Self::Deck(_) => library::media(loaded),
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
        let pasted = text!(WORDS, "pasted-words") + ".txt";
        let file =
            field.file_name().and_then(|name| name.rsplit(['/', '\\']).next()).unwrap_or(&pasted);
        let name = clean(&file[..file.floor_char_boundary(200)]).into_owned();
        let bytes = field.bytes().await.map_err(unreadable)?;
        if bytes.len() > LARGEST_UPLOAD {
            return Err(too_large());
        } else if is_deck {
            return Source::kept(&String::from_utf8_lossy(&bytes))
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
            return Ok((status, host::render(site, key, Some(text(WORDS))).await?).into_response());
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

/// Reads a list, off the thread that answers players, and does a deed with it. If either fails, or the
/// deed has no answer, the answer is the list's page.
async fn with_list(
    site: Arc<Site>,
    Path((key, id)): Place,
    fields: Fields,
    deed: impl FnOnce(&Site, &str, &Fields, &LoadedDeck, Option<Media>) -> Result<Option<Response>>
    + Send
    + 'static,
) -> Answer {
    let gone = || Problem::new(StatusCode::NOT_FOUND, |messages| text!(messages, "list-gone"));
    let list = lock(&site.lists).get(&id).cloned().ok_or_else(gone)?;
    let answer = move || {
        let (outcome, shown) = match reading_form::load(&fields, |options| list.read(options)) {
            Ok(loaded) => {
                let media = list.media(&loaded);
                let has_media = media.is_some();
                (deed(&site, &key, &fields, &loaded, media), Some(Shown { loaded, has_media }))
            }
            // The list as it was found still has the shelves and columns to choose from.
            Err(error) => {
                let shown = |loaded| Shown { has_media: list.media(&loaded).is_some(), loaded };
                (Err(error), list.read(&ReadOptions::default()).ok().map(shown))
            }
        };
        let page = |problem: Option<&str>| {
            list_form::page(&key, &path(&key, &id), &fields, shown.as_ref(), problem)
        };
        match outcome {
            Ok(Some(answer)) => answer,
            Ok(None) => page(None).into_response(),
            Err(error) => {
                (StatusCode::UNPROCESSABLE_ENTITY, page(Some(&clean(&error.message(WORDS)))))
                    .into_response()
            }
        }
    };
    Ok(aside(answer).await?)
}

/// `GET /host/{key}/lists/{list}`.
pub async fn page(State(site): State<Arc<Site>>, place: Place, fields: Fields) -> Answer {
    with_list(site, place, fields, |_, _, _, _, _| Ok(None)).await
}

/// `POST /host/{key}/lists/{list}`: opens a room.
pub async fn open_room(State(site): State<Arc<Site>>, place: Place, fields: Fields) -> Answer {
    with_list(site, place, fields, |site, key, fields, loaded, media| {
        let options =
            game_form::options(fields, loaded, Venue::Room).map_err(Refused::BadNumber)?;
        let (set, files) =
            Assignment::deal(&options, loaded, media, system::random_number()?, drop)?;
        let id = site.open_room(&set, &files, fields.filled("name"))?;
        Ok(Some(Redirect::to(&host_room_path(key, &id)).into_response()))
    })
    .await
}

/// `GET /host/{key}/lists/{list}/worksheet`: leads to the list on paper.
pub async fn worksheet(
    State(site): State<Arc<Site>>,
    Extension(messages): Extension<Messages>,
    place: Place,
    fields: Fields,
) -> Answer {
    with_list(site, place, fields, move |site, _, fields, loaded, media| {
        let options =
            game_form::options(fields, loaded, Venue::Paper).map_err(Refused::BadNumber)?;
        let (set, files) =
            Assignment::deal(&options, loaded, media, system::random_number()?, drop)?;
        sheets::lead_to(
            site,
            worksheet::page(
                form::interface_in(fields).unwrap_or(messages),
                &set,
                &files,
                &Paper::asked(fields),
            ),
        )
        .map(Some)
    })
    .await
}
