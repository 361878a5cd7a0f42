//! What every request shares. One thread answers them all, so whatever is slow is done off it, and
//! without a lock that players need.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::body::Bytes;

use super::listen::Listener;
use super::rates::Rates;
use crate::class::{Assignment, Files};
use crate::messages::Messages;
use crate::native::error::{Error, Refused, Result};
use crate::native::rooms::media::MediaStore;
use crate::native::rooms::register::Register;
use crate::native::rooms::room::{Heading, RoomKey};
use crate::native::rooms::{Rooms, secret};
use crate::native::sources::Source;

/// How many lists, and how many worksheets, are held. An older one must be chosen again.
const HELD: usize = 8;

/// A list that a host has chosen.
#[derive(Clone)]
pub enum PendingList {
    /// A built-in or added deck.
    Deck(Source),
    /// A file's name and content.
    Upload(String, Bytes),
}

/// A worksheet that a host has asked for.
pub struct Sheet {
    /// Its HTML.
    pub page: Bytes,
    /// The cookie of the browser that has opened it, once one has.
    pub reader: Option<String>,
}

/// The latest few of something, each with its id.
pub struct Held<T>(VecDeque<(String, T)>);

impl<T> Held<T> {
    /// Holds one more, and gives its id.
    pub fn add(&mut self, item: T) -> Result<String> {
        let id = secret::text(secret::LINK)?;
        self.0.truncate(HELD - 1);
        self.0.push_front((id.clone(), item));
        Ok(id)
    }

    /// The one with this id.
    pub fn get(&mut self, id: &str) -> Option<&mut T> {
        self.0.iter_mut().find(|(own, _)| secret::matches(id, own)).map(|(_, item)| item)
    }
}

/// The state of the server.
pub struct Site {
    /// The rooms.
    pub rooms: Mutex<Rooms>,
    /// Their pictures and sounds. It is locked only off the thread that answers.
    pub media: Mutex<MediaStore>,
    /// The lists on their way to a room.
    pub lists: Mutex<Held<PendingList>>,
    /// The worksheets.
    pub sheets: Mutex<Held<Sheet>>,
    /// How often things have been done.
    pub rates: Mutex<Rates>,
    /// Where players find the server, such as `http://192.168.1.20:8040`.
    pub origin: String,
    /// Whether only this computer can reach it.
    pub loopback: bool,
    /// The language of all players' pages, if the teacher has chosen one.
    pub interface: Option<Messages>,
    /// Held while a room is read, so that a class that comes back at once reads it once.
    reading: tokio::sync::Mutex<()>,
}

/// Locks shared state. A request that panicked must not stop the class, so poison is ignored.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does slow work off the thread that answers.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    tokio::task::spawn_blocking(work).await.map_err(|cause| Error::Io(cause.into()))
}

impl Site {
    /// A server that nobody has visited yet.
    pub fn new(
        rooms: Rooms,
        media: MediaStore,
        listener: &Listener,
        interface: Option<Messages>,
    ) -> Self {
        Self {
            rooms: Mutex::new(rooms),
            media: Mutex::new(media),
            lists: Mutex::new(Held(VecDeque::new())),
            sheets: Mutex::new(Held(VecDeque::new())),
            rates: Mutex::default(),
            origin: listener.players_origin(),
            loopback: listener.is_loopback(),
            interface,
            reading: tokio::sync::Mutex::new(()),
        }
    }

    /// The heading of a room.
    pub fn heading(&self, key: RoomKey) -> Result<Heading> {
        Ok(lock(&self.rooms).store.find(key)?.ok_or(Refused::NoSuchRoom)?)
    }

    /// Reads a room, unless it has been read.
    pub async fn read_room(&self, id: &str) -> Result<()> {
        let is_read = || lock(&self.rooms).room(id).is_ok();
        if is_read() {
            return Ok(());
        }
        let heading = self.heading(RoomKey::Id(id))?;
        let _turn = self.reading.lock().await;
        let file = lock(&self.rooms).file.clone();
        if let Some(file) = file.filter(|_| !is_read()) {
            let room = in_background(move || file.read(heading)).await??;
            lock(&self.rooms).keep(room)?;
        }
        Ok(())
    }

    /// Makes something of a room's register, off the thread that answers.
    pub async fn with_register<T: Send + 'static>(
        self: &Arc<Self>,
        id: &str,
        make: impl FnOnce(&Self, Register) -> T + Send + 'static,
    ) -> Result<T> {
        self.read_room(id).await?;
        let site = self.clone();
        let register = Register::of(lock(&self.rooms).room(id)?);
        in_background(move || make(&site, register.sorted())).await
    }

    /// Opens a room, and gives its id. It is slow.
    pub fn open_room(
        &self,
        assignment: &Assignment,
        files: &Files,
        name: Option<&str>,
    ) -> Result<String> {
        let trimmed = assignment.trimmed();
        let id = lock(&self.rooms).add_room(trimmed, name, None)?.id;
        lock(&self.media).add(&id, files)?;
        let others = lock(&self.rooms).store.headings()?;
        for other in others {
            lock(&self.rooms).hide_for(&other.id, &id)?;
        }
        Ok(id)
    }

    /// Deletes a room, a little at a time.
    pub async fn delete_room(self: &Arc<Self>, id: String) -> Result<()> {
        while !lock(&self.rooms).delete_some_of(&id)? {
            tokio::time::sleep(Duration::from_millis(1)).await;
        }
        let site = self.clone();
        in_background(move || lock(&site.media).delete(&id)).await??;
        self.scrub().await
    }

    /// Wipes out what has been deleted: now or, if another program is in the way, as soon as it is not.
    pub async fn scrub(&self) -> Result<()> {
        let Some(file) = lock(&self.rooms).file.clone() else { return Ok(()) };
        in_background(move || file.scrub()).await?
    }
}
