//! The rooms of one server, kept in SQLite. Every change is stored before it is answered, so a
//! server that is killed comes back as it was.

pub mod player;
pub mod room;
pub mod secret;

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, ensure};
use player::{Move, Player};
use room::{Assignment, Fixed, Room};
use rusqlite::{Connection, params};

use crate::engine::letters::clean;
use crate::native::library;
use crate::storage::Schema;

/// The versions of the database.
const SCHEMA: Schema =
    Schema { application_id: 0x4757_524d, migrations: &[include_str!("001-start.sql")] };

/// The most rooms on a server, open or closed.
const MOST_ROOMS: usize = 200;

/// The most players in a room.
const MOST_PLAYERS: usize = 2000;

/// The longest name, in characters.
pub const LONGEST_NAME: usize = 60;

/// Something that cannot be done as it was asked, in words for whoever asked.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct Refused(pub String);

/// What to tell a player whose room is closed.
pub const CLOSED: &str = "This room is closed.";

/// Every room on one port.
pub struct Rooms {
    db: Connection,
    port: u16,
    /// What the host's pages are found by.
    pub key: String,
    /// The rooms, oldest first.
    pub rooms: Vec<Room>,
}

impl Rooms {
    /// The rooms that were left on `port`. Unless it `saves`, there are none and nothing is kept.
    pub fn open(port: u16, saves: bool) -> Result<Self> {
        if !saves {
            return Self::load(SCHEMA.in_memory(None)?, port);
        }
        let path = library::data_folder()?.join("rooms.db");
        let open = || {
            let db = SCHEMA.open(&path)?;
            // It holds keys and pupils' names. On Windows the data folder is private already.
            #[cfg(unix)]
            std::fs::set_permissions(&path, std::os::unix::fs::PermissionsExt::from_mode(0o600))?;
            // A commit is then one append, which a killed process cannot lose.
            db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL;")?;
            Self::load(db, port)
        };
        open().with_context(|| {
            format!("{} cannot be used; move it away, or serve with --no-save", path.display())
        })
    }

    /// Reads a port's rooms, and replays their players' moves.
    fn load(db: Connection, port: u16) -> Result<Self> {
        db.execute(
            "INSERT OR IGNORE INTO hosts VALUES (?, ?)",
            params![port, secret::text(secret::KEY)?],
        )?;
        let key = db.query_row("SELECT key FROM hosts WHERE port = ?", [port], |row| row.get(0))?;
        let mut rooms = Vec::new();
        for room in db
            .prepare("SELECT id, open, setup FROM rooms WHERE port = ? ORDER BY rowid")?
            .query_map([port], |row| row.try_into())?
        {
            let (id, open, json): (String, bool, String) = room?;
            let (fixed, mut players): (Fixed, _) = (serde_json::from_str(&json)?, HashMap::new());
            let Assignment { deck, cards, settings, .. } = &fixed.setup;
            ensure!(
                settings.guesses > 0 && cards.iter().max().is_some_and(|&last| last < deck.len()),
                "a room is damaged"
            );
            for player in db
                .prepare("SELECT id, token, name FROM players WHERE room = ?")?
                .query_map([&id], |row| row.try_into())?
            {
                let (id, token, name): (i64, String, String) = player?;
                let mut moves =
                    db.prepare_cached("SELECT line FROM moves WHERE player = ? ORDER BY step")?;
                let moves = moves.query_map([id], |row| row.get(0))?.collect::<Result<_, _>>()?;
                players.insert(token, Player::new(&fixed.setup, id, name, moves));
            }
            rooms.push(Room { id, open, fixed, players });
        }
        Ok(Self { db, port, key, rooms })
    }

    /// The other ports on which rooms were left.
    pub fn other_ports(&self) -> Result<Vec<u16>> {
        let mut query =
            self.db.prepare("SELECT DISTINCT port FROM rooms WHERE port != ? ORDER BY port")?;
        let ports = query.query_map([self.port], |row| row.get::<_, u16>(0))?;
        Ok(ports.collect::<Result<_, _>>()?)
    }

    /// The place of a room in `rooms`.
    pub fn find(&self, id: &str) -> Option<usize> {
        self.rooms.iter().position(|room| secret::matches(id, &room.id))
    }

    /// Opens a room.
    pub fn add_room(&mut self, setup: Assignment) -> Result<&Room> {
        ensure!(
            self.rooms.len() < MOST_ROOMS,
            Refused(format!(
                "This server has reached its limit of {MOST_ROOMS} rooms. Delete an old one first."
            ))
        );
        let mut code = secret::text(secret::CODE)?;
        while self.rooms.iter().any(|room| room.fixed.code == code) {
            code = secret::text(secret::CODE)?;
        }
        let (id, fixed) = (
            secret::text(secret::LINK)?,
            Fixed { code, board: secret::text(secret::LINK)?, setup },
        );
        self.db.execute(
            "INSERT INTO rooms VALUES (?, ?, 1, ?)",
            params![id, self.port, serde_json::to_string(&fixed)?],
        )?;
        Ok(self.rooms.push_mut(Room { id, open: true, fixed, players: HashMap::new() }))
    }

    /// Closes a room, or opens it again.
    pub fn set_open(&mut self, room: usize, open: bool) -> Result<()> {
        self.db.execute(
            "UPDATE rooms SET open = ? WHERE id = ?",
            params![open, self.rooms[room].id],
        )?;
        self.rooms[room].open = open;
        Ok(())
    }

    /// Deletes a room, with its cards, its players and their moves.
    pub fn delete_room(&mut self, room: usize) -> Result<()> {
        self.db.execute("DELETE FROM rooms WHERE id = ?", [&self.rooms[room].id])?;
        self.rooms.remove(room);
        self.scrub()
    }

    /// Empties the write-ahead log, in which deleted names would linger.
    fn scrub(&self) -> Result<()> {
        Ok(self.db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)
    }

    /// Adds a player, and gives their token. The same `ticket` and name join only once.
    pub fn join(&mut self, room: usize, name: &str, ticket: &str) -> Result<String> {
        let (room, name) = (&mut self.rooms[room], checked_name(name)?);
        ensure!(room.open, Refused(CLOSED.to_owned()));
        let ticket =
            if ticket.len() == secret::KEY { format!("{ticket}{name}") } else { String::new() };
        if let Some((token, _)) = room
            .players
            .iter()
            .find(|(_, player)| !ticket.is_empty() && secret::matches(&ticket, &player.ticket))
        {
            return Ok(token.clone());
        }
        ensure!(
            room.players.len() < MOST_PLAYERS,
            Refused(format!("This room has reached its limit of {MOST_PLAYERS} players."))
        );
        let (token, name) = (secret::text(secret::KEY)?, unique(room, name, None));
        self.db.execute(
            "INSERT INTO players (room, token, name) VALUES (?, ?, ?)",
            [&room.id, &token, &name],
        )?;
        let mut player = Player::new(room.setup(), self.db.last_insert_rowid(), name, Vec::new());
        player.ticket = ticket;
        room.players.insert(token.clone(), player);
        Ok(token)
    }

    /// Makes a player's move, unless it comes from a page that showed an earlier `step`.
    pub fn play(
        &mut self,
        room: usize,
        token: &str,
        step: Option<usize>,
        line: Move,
    ) -> Result<()> {
        let Room { open, fixed, players, .. } = &mut self.rooms[room];
        ensure!(*open, Refused(CLOSED.to_owned()));
        let Some(player) =
            players.get_mut(token).filter(|player| step.is_none_or(|step| step == player.step()))
        else {
            return Ok(());
        };
        let id = player.id;
        let store = |step: usize, line: &Move| {
            self.db
                .prepare_cached("INSERT INTO moves VALUES (?, ?, ?)")?
                .execute(params![id, step as i64, line])
                .map(drop)
        };
        Ok(player.play(&fixed.setup, line, store)?)
    }

    /// Renames a player.
    pub fn rename(&mut self, room: usize, id: i64, name: &str) -> Result<()> {
        let room = &mut self.rooms[room];
        let name = unique(room, checked_name(name)?, Some(id));
        self.db.execute(
            "UPDATE players SET name = ? WHERE id = ? AND room = ?",
            params![name, id, room.id],
        )?;
        room.players
            .values_mut()
            .filter(|player| player.id == id)
            .for_each(|player| player.name.clone_from(&name));
        Ok(())
    }

    /// Removes a player, with their moves.
    pub fn remove(&mut self, room: usize, id: i64) -> Result<()> {
        self.db.execute(
            "DELETE FROM players WHERE id = ? AND room = ?",
            params![id, self.rooms[room].id],
        )?;
        self.rooms[room].players.retain(|_, player| player.id != id);
        self.scrub()
    }
}

/// A name, cleaned, unless it is empty or too long.
fn checked_name(name: &str) -> Result<String> {
    let name = clean(name);
    ensure!(!name.is_empty(), Refused("Please type a name.".to_owned()));
    ensure!(
        name.chars().count() <= LONGEST_NAME,
        Refused(format!("Please keep the name to the limit of {LONGEST_NAME} characters."))
    );
    Ok(name.into_owned())
}

/// `name`, numbered if someone other than player `own` has it, so that results can be told apart.
fn unique(room: &Room, name: String, own: Option<i64>) -> String {
    let others = room
        .players
        .values()
        .filter(|player| Some(player.id) != own && player.name.starts_with(&name));
    let taken: HashSet<&str> = others.map(|player| player.name.as_str()).collect();
    let numbered = (2..).map(|number| format!("{name} ({number})"));
    [name.clone()]
        .into_iter()
        .chain(numbered)
        .find(|name| !taken.contains(name.as_str()))
        .unwrap_or_default()
}
