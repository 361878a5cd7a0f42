//! A list that a host has chosen, pasted or uploaded, on its way to a room or a worksheet.
//!
//! It is held in memory only, and nothing in a request is ever taken for a path.

use std::collections::VecDeque;
use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::multipart::MultipartError;
use axum::extract::{Multipart, Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Redirect};

use super::problem::{Answer, Fields, Problem};
use super::{Site, USUAL_ROUNDS, WORDS, host, host_path, host_room, list_form, lock};
use crate::decks::LoadedDeck;
use crate::engine::deck::Field;
use crate::engine::letters::clean;
use crate::formats::{Input, ReadOptions};
use crate::html::worksheet;
use crate::messages::text;
use crate::native::error::{Error, Result};
use crate::native::library::Source;
use crate::native::rooms::secret;
use crate::native::system;
use crate::session::{Assignment, Material};

/// The largest upload, in bytes.
pub const LARGEST_UPLOAD: usize = 32 * 1024 * 1024;

/// How many lists are held. An older one must be chosen again.
const HELD: usize = 4;

/// Where a list came from.
#[derive(Clone)]
enum PendingList {
    /// A built-in or added deck.
    Deck(Source),
    /// A file's name and content.
    Upload(String, Bytes),
}

/// The latest lists, each with its id.
#[derive(Default)]
pub struct PendingLists(VecDeque<(String, PendingList)>);

impl PendingList {
    /// Reads the list as the form says. A column that the form leaves "as found" stays so.
    fn load(&self, fields: &Fields) -> Result<LoadedDeck> {
        let mut options = list_form::read_options(fields);
        let (answer, clue) = (fields.filled("answer"), fields.filled("clue"));
        if answer.is_none() && clue.is_none() {
            return self.read(&options);
        }
        let as_found = self.read(&ReadOptions { reverse: false, ..options.clone() });
        let report = as_found.map(|loaded| loaded.report).unwrap_or_default();
        let found: Vec<String> = [Field::Answer, Field::Clue]
            .into_iter()
            .filter_map(|field| report.column_of(field))
            .map(|index| (index + 1).to_string())
            .collect();
        // If one side takes the column that was found for the other, they change places.
        let mut for_answer = found.iter().map(String::as_str);
        let answer = answer.or(for_answer.find(|&column| Some(column) != clue)).unwrap_or("1");
        let mut for_clue = found.iter().rev().map(String::as_str);
        options.columns = Some(match clue.or(for_clue.find(|&column| column != answer)) {
            None | Some("none") => answer.to_owned(),
            Some(clue) => format!("{answer},{clue}"),
        });
        self.read(&options)
    }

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
}

/// The list in a form: its first field that holds one.
async fn list_in(mut form: Multipart) -> Result<PendingList, Problem> {
    let too_large =
        || Problem::new(StatusCode::PAYLOAD_TOO_LARGE, text!(WORDS, "upload-too-large"));
    let unreadable = |error: MultipartError| match error.status() {
        StatusCode::PAYLOAD_TOO_LARGE => too_large(),
        status => Problem::new(status, text!(WORDS, "upload-broken")),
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
    Err(Problem::new(StatusCode::UNPROCESSABLE_ENTITY, text!(WORDS, "upload-empty")))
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
            return Ok((status, host::render(&site, &key, Some(&text)).await).into_response());
        }
    };
    let (id, PendingLists(pending)) = (secret::text(secret::CODE)?, &mut *lock(&site.pending));
    pending.truncate(HELD - 1);
    pending.push_front((id.clone(), list));
    Ok(Redirect::to(&path(&key, &id)).into_response())
}

/// The path of a list's page.
fn path(key: &str, id: &str) -> String {
    format!("{}/lists/{id}", host_path(key))
}

/// The host's key and a list's id.
type Place = Path<(String, String)>;

/// Reads a list, off the thread that answers players, and gives it to `then`. If either fails,
/// or `then` has no answer, the answer is the list's page.
async fn with_list(
    site: Arc<Site>,
    Path((key, id)): Place,
    fields: Fields,
    then: fn(&Site, &str, &Fields, &LoadedDeck) -> Result<Option<axum::response::Response>>,
) -> Answer {
    let gone = || Problem::new(StatusCode::NOT_FOUND, text!(WORDS, "list-gone"));
    let list = lock(&site.pending)
        .0
        .iter()
        .find(|(own, _)| *own == id)
        .map(|(_, list)| list.clone())
        .ok_or_else(gone)?;
    let answer = tokio::task::spawn_blocking(move || {
        let (loaded, outcome) = match list.load(&fields) {
            Ok(loaded) => {
                let outcome = then(&site, &key, &fields, &loaded);
                (Some(loaded), outcome)
            }
            Err(error) => (None, Err(error)),
        };
        let page = |problem: Option<&str>| {
            list_form::page(&key, &path(&key, &id), &fields, loaded.as_ref(), problem)
        };
        match outcome {
            Ok(answer) => answer.unwrap_or_else(|| page(None).into_response()),
            Err(error) => {
                (StatusCode::UNPROCESSABLE_ENTITY, page(Some(&clean(&error.message(WORDS)))))
                    .into_response()
            }
        }
    });
    Ok(answer.await.map_err(|cause| Error::Io(cause.into()))?)
}

/// Deals the cards that the form asks for.
fn deal(fields: &Fields, loaded: &LoadedDeck, usual_rounds: u64) -> Result<Assignment> {
    let (options, material) =
        (list_form::game_options(fields, loaded)?, Material::of(loaded.clone()));
    Ok(Assignment::deal(&options, &material, usual_rounds, system::random_number()?, drop)?)
}

/// `GET /host/{key}/lists/{list}`.
pub async fn page(State(site): State<Arc<Site>>, place: Place, fields: Fields) -> Answer {
    with_list(site, place, fields, |_, _, _, _| Ok(None)).await
}

/// `POST /host/{key}/lists/{list}`: opens a room.
pub async fn open_room(State(site): State<Arc<Site>>, place: Place, fields: Fields) -> Answer {
    with_list(site, place, fields, |site, key, fields, loaded| {
        let assignment = deal(fields, loaded, USUAL_ROUNDS)?;
        Ok(Some(
            Redirect::to(&host_room::path(key, &lock(&site.rooms).add_room(assignment)?.id))
                .into_response(),
        ))
    })
    .await
}

/// `GET /host/{key}/lists/{list}/worksheet`.
pub async fn worksheet(State(site): State<Arc<Site>>, place: Place, fields: Fields) -> Answer {
    with_list(site, place, fields, |_, _, fields, loaded| {
        let sheet = deal(fields, loaded, worksheet::USUAL_ITEMS)?.worksheet();
        Ok(Some(worksheet::page(WORDS, &sheet).into_response()))
    })
    .await
}
