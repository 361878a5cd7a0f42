//! The rooms of one server, and who may do what in them. Every change is stored before it is
//! answered, so a server that is killed comes back as it was.

pub mod player;
pub mod room;
pub mod secret;
mod store;
mod upgrade;

use std::collections::HashMap;
use std::sync::Arc;

use player::Player;
use room::{Fixed, Room};
use store::RoomStore;

use super::database;
use super::error::{Error, Refused, Result};
use crate::engine::letters::clean;
use crate::session::Assignment;

/// The most rooms on a server, open or closed.
const MOST_ROOMS: usize = 200;

/// The most players in a room.
const MOST_PLAYERS: usize = 2000;

/// The longest name, in characters.
pub const LONGEST_NAME: usize = 60;

/// Every room on one port.
pub struct Rooms {
    store: RoomStore,
    /// Instructions that replace Word Puzzle's own.
    instructions: Option<Arc<str>>,
    /// What the host's pages are found by.
    pub key: String,
    /// The rooms, oldest first.
    pub all: Vec<Room>,
}

impl Rooms {
    /// The rooms that were left on `port`. Unless it `saves`, there are none and nothing is kept.
    pub fn open(port: u16, saves: bool, instructions: Option<Arc<str>>) -> Result<Self> {
        if !saves {
            return Self::load(RoomStore::in_memory(port)?, instructions);
        }
        let path = database::data_folder()?.join("rooms.db");
        RoomStore::open(&path, port)
            .and_then(|store| Self::load(store, instructions))
            .map_err(|cause| Error::RoomsUnusable(path, Box::new(cause)))
    }

    /// Reads the rooms, and replays their players' moves.
    fn load(store: RoomStore, instructions: Option<Arc<str>>) -> Result<Self> {
        let key = store.host_key(&secret::text(secret::KEY)?)?;
        let mut all = Vec::new();
        for (id, open, fixed) in store.rooms()? {
            let mut players = HashMap::new();
            for (id, token, name) in store.players(&id)? {
                let mut player = Player::new(id, name, &fixed.assignment, instructions.clone());
                player.replay(store.moves(id)?);
                players.insert(token, player);
            }
            all.push(Room { id, open, fixed, players });
        }
        Ok(Self { store, instructions, key, all })
    }

    /// The other ports on which rooms were left.
    pub fn other_ports(&self) -> Result<Vec<u16>> {
        self.store.other_ports()
    }

    /// The place of a room in `all`.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.all.iter().position(|room| secret::matches(id, &room.id))
    }

    /// Opens a room.
    pub fn add_room(&mut self, assignment: Assignment) -> Result<&Room> {
        if self.all.len() >= MOST_ROOMS {
            return Err(Refused::TooManyRooms { limit: MOST_ROOMS }.into());
        }
        let mut code = secret::text(secret::CODE)?;
        while self.all.iter().any(|room| room.fixed.code == code) {
            code = secret::text(secret::CODE)?;
        }
        let (id, board) = (secret::text(secret::LINK)?, secret::text(secret::LINK)?);
        let fixed = Fixed { code, board, assignment: Arc::new(assignment) };
        self.store.add_room(&id, &fixed)?;
        Ok(self.all.push_mut(Room { id, open: true, fixed, players: HashMap::new() }))
    }

    /// Closes a room, or opens it again.
    pub fn set_open(&mut self, room: usize, open: bool) -> Result<()> {
        self.store.set_open(&self.all[room].id, open)?;
        self.all[room].open = open;
        Ok(())
    }

    /// Deletes a room, with its cards, its players and their moves.
    pub fn delete_room(&mut self, room: usize) -> Result<()> {
        self.store.delete_room(&self.all[room].id)?;
        self.all.remove(room);
        self.store.scrub()
    }

    /// Adds a player, and gives their token. The same `ticket` and name join only once.
    pub fn join(&mut self, room: usize, name: &str, ticket: &str) -> Result<String> {
        let (room, name) = (&mut self.all[room], checked_name(name)?);
        if !room.open {
            return Err(Refused::Closed.into());
        }
        let ticket =
            if ticket.len() == secret::KEY { format!("{ticket}{name}") } else { String::new() };
        for (token, player) in &room.players {
            if !ticket.is_empty() && secret::matches(&ticket, &player.ticket) {
                return Ok(token.clone());
            }
        }
        if room.players.len() >= MOST_PLAYERS {
            return Err(Refused::RoomFull { limit: MOST_PLAYERS }.into());
        }
        let (token, name) = (secret::text(secret::KEY)?, room.unique_name(name, None));
        let id = self.store.add_player(&room.id, &token, &name)?;
        let mut player = Player::new(id, name, &room.fixed.assignment, self.instructions.clone());
        player.ticket = ticket;
        room.players.insert(token.clone(), player);
        Ok(token)
    }

    /// Makes a player's move, unless it comes from a page that showed an earlier `step`. A move
    /// that cannot be stored is taken back.
    pub fn play(
        &mut self,
        room: usize,
        token: &str,
        step: Option<usize>,
        line: Option<String>,
    ) -> Result<()> {
        let Room { open, fixed, players, .. } = &mut self.all[room];
        if !*open {
            return Err(Refused::Closed.into());
        }
        let Some(player) = players.get_mut(token) else { return Ok(()) };
        let next_step = player.step();
        if step.is_some_and(|step| step != next_step) {
            return Ok(());
        }
        let Some(record) = player.play(line) else { return Ok(()) };
        let stored = self.store.add_move(player.id, next_step, &record);
        if stored.is_err() {
            player.take_back(&fixed.assignment, self.instructions.clone());
        }
        stored
    }

    /// Renames a player.
    pub fn rename(&mut self, room: usize, id: i64, name: &str) -> Result<()> {
        let room = &mut self.all[room];
        let name = room.unique_name(checked_name(name)?, Some(id));
        self.store.rename(&room.id, id, &name)?;
        if let Some(player) = room.players.values_mut().find(|player| player.id == id) {
            player.name = name;
        }
        Ok(())
    }

    /// Removes a player, with their moves.
    pub fn remove(&mut self, room: usize, id: i64) -> Result<()> {
        self.store.remove(&self.all[room].id, id)?;
        self.all[room].players.retain(|_, player| player.id != id);
        self.store.scrub()
    }
}

/// A name, cleaned, unless it is empty or too long.
fn checked_name(name: &str) -> Result<String, Refused> {
    let name = clean(name);
    if name.is_empty() {
        Err(Refused::NoName)
    } else if name.chars().count() > LONGEST_NAME {
        Err(Refused::LongName { limit: LONGEST_NAME })
    } else {
        Ok(name.into_owned())
    }
}
