//! The rooms of one server, and who may do what in them. Every change is stored before it is
//! answered, so a server that is killed comes back as it was. A room is read when it is first wanted.

pub mod file;
pub mod media;
pub mod player;
pub mod register;
pub mod room;
pub mod secret;
mod store;
mod upgrade;

use std::collections::HashMap;
use std::sync::Arc;

use file::RoomsFile;
use player::Player;
use room::{Heading, Room, RoomKey};
use store::RoomStore;

use super::error::{Error, Refused, Result};
use super::{database, system};
use crate::class::{Action, Assignment, LONGEST_NAME, Pupil, Purpose, Screen, Work};
use crate::engine::letters::clean;

/// The most rooms on a server, open or closed.
const MOST_ROOMS: usize = 200;

/// The most players in a room.
const MOST_PLAYERS: usize = 2000;

/// Every room on one port.
pub struct Rooms {
    /// Where they are kept.
    pub store: RoomStore,
    /// The file of that store, if it is one.
    pub file: Option<RoomsFile>,
    /// Instructions that replace Word Puzzle's own.
    instructions: Option<Arc<str>>,
    /// What the host's pages are found by.
    pub key: String,
    /// The rooms that have been read, by their ids.
    read: HashMap<String, Room>,
}

impl Rooms {
    /// The rooms that were left on `port`. Unless it `saves`, there are none and nothing is kept.
    pub fn open(port: u16, saves: bool, instructions: Option<Arc<str>>) -> Result<Self> {
        let start = |store: RoomStore, file| {
            let key = store.host_key(&secret::text(secret::KEY)?)?;
            Ok(Self { store, file, instructions: instructions.clone(), key, read: HashMap::new() })
        };
        if !saves {
            return start(RoomStore::in_memory(port)?, None);
        }
        let path = database::data_folder()?.join("rooms.db");
        let file = RoomsFile {
            path: path.clone(),
            port,
            instructions: instructions.clone(),
            is_scrubbed: Arc::default(),
        };
        RoomStore::open(&path, port)
            .and_then(|store| start(store, Some(file)))
            .map_err(|cause| Error::RoomsUnusable(path, Box::new(cause)))
    }

    /// A room that has been read.
    pub fn room(&self, id: &str) -> Result<&Room> {
        Ok(self.read.get(id).ok_or(Refused::NoSuchRoom)?)
    }

    /// Takes a room that has just been read, unless it was deleted meanwhile.
    pub fn keep(&mut self, room: Room) -> Result<()> {
        if let Some(heading) = self.store.find(RoomKey::Id(&room.heading.id))? {
            self.read.entry(heading.id.clone()).or_insert(Room { heading, ..room });
        }
        Ok(())
    }

    /// Opens a room, with its deck's name unless it has a `name`. `command` is what the command that opens it
    /// asked for.
    pub fn add_room(
        &mut self,
        assignment: Assignment,
        name: Option<&str>,
        command: Option<String>,
    ) -> Result<Heading> {
        let others = self.store.headings()?;
        if others.len() >= MOST_ROOMS {
            return Err(Refused::TooManyRooms { limit: MOST_ROOMS }.into());
        }
        let mut code = secret::text(secret::CODE)?;
        while others.iter().any(|other| other.code == code) {
            code = secret::text(secret::CODE)?;
        }
        let heading = Heading {
            id: secret::text(secret::LINK)?,
            name: match name {
                Some(name) => checked_name(name)?,
                None => assignment.deck_name().name,
            },
            game: match assignment.purpose {
                Purpose::Practice => Some(assignment.settings().game),
                Purpose::Test => None,
            },
            code,
            board: secret::text(secret::LINK)?,
            created: Some(system::now().time),
            is_open: true,
            is_released: false,
            is_hidden: false,
            command,
        };
        self.store.add_room(&heading, &assignment)?;
        let room = Room {
            heading: heading.clone(),
            assignment: Arc::new(assignment),
            players: HashMap::new(),
        };
        self.read.insert(heading.id.clone(), room);
        Ok(heading)
    }

    /// Changes a room's name or state.
    pub fn change(&mut self, id: &str, change: impl FnOnce(&mut Heading)) -> Result<()> {
        let mut heading = self.store.find(RoomKey::Id(id))?.ok_or(Refused::NoSuchRoom)?;
        change(&mut heading);
        self.store.update(&heading)?;
        self.refresh_headings()
    }

    /// Reads the heading of each room afresh. What becomes of a test can hide or show others.
    fn refresh_headings(&mut self) -> Result<()> {
        for heading in self.store.headings()? {
            if let Some(room) = self.read.get_mut(&heading.id) {
                room.heading = heading;
            }
        }
        Ok(())
    }

    /// If a new room is a test, has another hidden while it could show any of its answers.
    pub fn hide_for(&mut self, other: &str, new: &str) -> Result<()> {
        let test = &self.room(new)?.assignment;
        let gives_away =
            || self.store.assignment(other).is_some_and(|cards| cards.gives_away(test));
        if test.purpose == Purpose::Test && other != new && gives_away() {
            self.store.add_overlap(other, new)?;
            self.refresh_headings()?;
        }
        Ok(())
    }

    /// Shows a room that is hidden.
    pub fn show(&mut self, id: &str) -> Result<()> {
        self.store.drop_overlaps(id)?;
        self.refresh_headings()
    }

    /// Deletes a part of a room, and says whether it is all gone.
    pub fn delete_some_of(&mut self, id: &str) -> Result<bool> {
        self.read.remove(id);
        let is_gone = self.store.delete_some_of(id)?;
        if is_gone {
            self.refresh_headings()?;
        }
        Ok(is_gone)
    }

    /// Adds a player, and gives their token. The same `ticket` and name join only once. Only the class at
    /// the projector has `teams`.
    pub fn join(
        &mut self,
        id: &str,
        name: &str,
        ticket: &str,
        teams: Option<usize>,
    ) -> Result<String> {
        let room = self.read.get_mut(id).ok_or(Refused::NoSuchRoom)?;
        let name = checked_name(name)?;
        if !room.heading.is_open {
            return Err(Refused::Closed.into());
        } else if let Some(token) = room.joined_with(ticket, &name) {
            return Ok(token.clone());
        } else if room.heading.is_released {
            return Err(Refused::TestOver.into());
        } else if room.players.len() >= MOST_PLAYERS {
            return Err(Refused::RoomFull { limit: MOST_PLAYERS }.into());
        }
        let ticket = player::ticket(ticket, &name).unwrap_or_default();
        let token = secret::text(secret::KEY)?;
        let name = room.unique_name(name, None);
        let id = self.store.add_player(id, &token, &name, teams)?;
        let pupil = Pupil::new(
            Work::new(room.assignment.clone(), id as u64, Vec::new()),
            self.instructions.clone(),
        );
        room.players.insert(token.clone(), Player { id, name, ticket, teams, pupil });
        Ok(token)
    }

    /// The token of the class at the projector. It goes on with its game, unless that has finished or had
    /// other teams.
    pub fn class_token(&mut self, id: &str, name: &str, teams: usize) -> Result<String> {
        match self.room(id)?.the_class() {
            Some((token, class)) if class.teams == Some(teams) && class.pupil.is_playing() => {
                Ok(token.clone())
            }
            _ => self.join(id, name, "", Some(teams)),
        }
    }

    /// Does what the player with this token asks, and gives their next screen.
    pub fn act(
        &mut self,
        id: &str,
        token: &str,
        action: Action,
        step: Option<usize>,
    ) -> Result<Screen> {
        let room = self.read.get_mut(id).ok_or(Refused::NoSuchRoom)?;
        if action.is_move() && !room.heading.is_open {
            return Err(Refused::Closed.into());
        }
        let player = room.players.get_mut(token).ok_or(Refused::NoSuchPlayer)?;
        let conditions = room.heading.conditions();
        with_stored_move(&self.store, player, |pupil| pupil.act(action, step, conditions))
    }

    /// Hides the marks of a test again. Nobody who could see them can go on with it.
    pub fn withhold(&mut self, id: &str) -> Result<()> {
        let room = self.read.get_mut(id).ok_or(Refused::NoSuchRoom)?;
        if room.heading.is_released {
            for player in room.players.values_mut() {
                with_stored_move(&self.store, player, Pupil::end_test)?;
            }
        }
        self.change(id, |room| room.is_released = false)
    }

    /// Renames a player.
    pub fn rename(&mut self, id: &str, player: i64, name: &str) -> Result<()> {
        let name = self.room(id)?.unique_name(checked_name(name)?, Some(player));
        let player = find(&mut self.read, id, player)?;
        self.store.rename(player.id, &name)?;
        player.name = name;
        Ok(())
    }

    /// Counts a player's card as right or wrong, whatever the game said. To give the game's own
    /// verdict back is no overruling.
    pub fn overrule(&mut self, id: &str, player: i64, place: usize, right: bool) -> Result<()> {
        let work = &mut find(&mut self.read, id, player)?.pupil.work;
        let verdict = if work.would_overrule(place, right) { Some(right) } else { None };
        self.store.overrule(player, place, verdict)?;
        match verdict {
            Some(right) => work.overrules.insert(place, right),
            None => work.overrules.remove(&place),
        };
        Ok(())
    }

    /// Removes a player, with their moves.
    pub fn remove(&mut self, id: &str, player: i64) -> Result<()> {
        let room = self.read.get_mut(id).ok_or(Refused::NoSuchRoom)?;
        self.store.remove(id, player)?;
        room.players.retain(|_, other| other.id != player);
        Ok(())
    }
}

/// Has a player do something, and stores the move if that makes one. One that cannot be stored is taken back.
fn with_stored_move<T>(
    store: &RoomStore,
    player: &mut Player,
    act: impl FnOnce(&mut Pupil) -> T,
) -> Result<T> {
    let step_before = player.pupil.step();
    let done = act(&mut player.pupil);
    if let Some(record) = player.pupil.work.records.get(step_before)
        && let Err(error) = store.add_move(player.id, step_before, record)
    {
        player.pupil.take_back();
        return Err(error);
    }
    Ok(done)
}

/// A player of a room that has been read.
fn find<'r>(rooms: &'r mut HashMap<String, Room>, id: &str, player: i64) -> Result<&'r mut Player> {
    let room = rooms.get_mut(id).ok_or(Refused::NoSuchRoom)?;
    Ok(room.players.values_mut().find(|other| other.id == player).ok_or(Refused::NoSuchPlayer)?)
}

/// A name, cleaned, unless it is empty or too long.
pub fn checked_name(name: &str) -> Result<String, Refused> {
    let name = clean(name);
    if name.is_empty() {
        Err(Refused::NoName)
    } else if name.chars().count() > LONGEST_NAME {
        Err(Refused::LongName { limit: LONGEST_NAME })
    } else {
        Ok(name.into_owned())
    }
}
