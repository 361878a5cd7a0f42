//! `serve`: rooms for a class.

use std::net::{Ipv4Addr, SocketAddr};

use super::class_game;
use super::printing::print_lines;
use crate::class::{Assignment, Files, Venue};
use crate::engine::settings::{AnswerBy, Game};
use crate::messages::{Messages, english};
use crate::native::cli::Mode;
use crate::native::cli::class::{Answering, ClassGame, RoomFlags, Serve};
use crate::native::error::{Error, Misuse, Refused, Result};
use crate::native::output::{notice, notices};
use crate::native::rooms::Rooms;
use crate::native::rooms::media::MediaStore;
use crate::native::rooms::room::Heading;
use crate::native::server::{self, Listener};
use crate::native::sources::{Instructions, Source};

/// A room that the command line asks for.
struct Asked {
    assignment: Assignment,
    files: Files,
    name: Option<String>,
    /// The list and the flags, by which the same command finds its room again.
    command: String,
    /// What to say when it is first opened.
    advice: Option<String>,
}

/// The room that some flags ask for on a deck. Its cards are dealt even if it will only be resumed, so
/// that options that cannot work are refused before anything is opened.
fn ask(
    source: &Source,
    mut class: ClassGame,
    room: RoomFlags,
    answering: Answering,
) -> Result<Asked> {
    if room.test {
        if class.game.is_some_and(|game| game != Game::Quiz) {
            return Err(Misuse::TestIsQuiz.into());
        } else if answering.answer_by == Some(AnswerBy::Learn) {
            return Err(Misuse::LearnIsNoTest.into());
        }
        class.game = Some(Game::Quiz);
    }
    let (loaded, mut options) = class_game::load(source, &class, Venue::Room)?;
    options.game.settings.marking = room.marking.unwrap_or_default();
    class_game::answer_by(&mut options, &class, answering)?;
    options.purpose = room.test.into();
    options.may_look = !room.no_look;
    let (assignment, files) = class_game::deal(&loaded, &options)?;
    // Stored rooms hold this text, so a test pins it.
    let mut command = format!("{:?}", (&loaded.address, loaded.deck.fingerprint(), &class, &room));
    command.extend(answering.answer_by.map(AnswerBy::id));
    let advice = class_game::sentence_notice(&loaded, &assignment);
    Ok(Asked { assignment, files, name: room.name, command, advice })
}

/// The open room among `headings` that the same command made before, or else a new one.
fn resume_or_open(
    rooms: &mut Rooms,
    media: &mut MediaStore,
    headings: &[Heading],
    asked: Asked,
) -> Result<Heading> {
    let is_same = |room: &&Heading| {
        let can_be_played = room.is_open && !room.is_released && !room.is_hidden;
        can_be_played && room.command.as_ref() == Some(&asked.command)
    };
    if let (Some(heading), Some(file)) = (headings.iter().rfind(is_same), &rooms.file)
        && let Ok(room) = file.read(heading.clone())
    {
        rooms.keep(room)?;
        notice(&english!("serve-resumed"));
        return Ok(heading.clone());
    }
    let heading =
        rooms.add_room(asked.assignment.trimmed(), asked.name.as_deref(), Some(asked.command))?;
    media.add(&heading.id, &asked.files)?;
    for other in headings {
        rooms.hide_for(&other.id, &heading.id)?;
    }
    for hidden in rooms.store.hidden_for(&heading.id)? {
        notice(&english!("serve-hidden", name = hidden.name));
    }
    notices(asked.advice);
    Ok(heading)
}

/// Serves the host's page and the rooms until the program is stopped.
pub fn run(
    Serve { decks, port, lan, bind, interface, room, answering, class }: Serve,
    mode: Mode,
) -> Result<()> {
    let asked = match class_game::source(&decks, &class)? {
        Some(source) => Some(ask(&source, class, room, answering)?),
        None if (class, room, answering.answer_by) != Default::default() => {
            return Err(Misuse::OptionsNeedRoom.into());
        }
        None => None,
    };
    let instructions = Instructions::find(None)?;
    notices(instructions.notice());

    let ip = bind.unwrap_or(if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into());
    let listener = Listener::bind(SocketAddr::new(ip, port))?;
    let mut rooms = Rooms::open(listener.port(), !mode.no_save, instructions.text)?;
    let mut media = MediaStore::new(!mode.no_save);
    let origin = listener.players_origin();
    let link = |room: &Heading| origin.clone() + &server::room_path(&room.id);

    let host = listener.host_origin() + &server::host_path(&rooms.key);
    let mut lines = vec![english!("serve-host", link = host)];
    let mut others = rooms.store.headings()?;
    match asked.map(|asked| resume_or_open(&mut rooms, &mut media, &others, asked)) {
        Some(Ok(room)) => {
            lines.push(english!("serve-players", link = link(&room)));
            lines.push(english!("serve-code", code = &room.code));
            others.retain(|other| other.id != room.id);
        }
        // Only the host's page can make space.
        Some(Err(full @ Error::Refused(Refused::TooManyRooms { .. }))) => notice(&full.to_string()),
        Some(Err(error)) => return Err(error),
        None => {}
    }
    for room in others.iter().filter(|room| room.is_open) {
        let game = Messages::ENGLISH.kind_of_room(room.game);
        lines.push(english!(
            "serve-still-open",
            game = game,
            deck = &room.name,
            code = &room.code,
            link = link(room)
        ));
    }
    if listener.is_loopback() {
        lines.push(english!("serve-only-here"));
    }
    lines.push(english!("serve-how"));
    print_lines(lines)?;
    for port in rooms.store.other_ports()? {
        notice(&english!("serve-other-port", port = port));
    }
    server::serve(listener, rooms, media, interface.messages)
}
