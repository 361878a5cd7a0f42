//! `serve` and `print`: a list for a whole class, in browsers or on paper.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;

use super::{print, print_lines, show_notices};
use crate::decks::LoadedDeck;
use crate::decks::builtin::Builtin;
use crate::engine::letters::clean;
use crate::engine::settings::Game;
use crate::html::worksheet::{self, Paper};
use crate::messages::{Messages, english};
use crate::native::cli::Mode;
use crate::native::cli::class::{ClassGame, Print, RoomFlags, Serve};
use crate::native::error::{Error, Misuse, Refused, Result};
use crate::native::library::{self, Instructions, Source};
use crate::native::output::{notice, notices};
use crate::native::rooms::Rooms;
use crate::native::rooms::media::MediaStore;
use crate::native::rooms::room::Heading;
use crate::native::server::{self, Listener};
use crate::native::{files, system};
use crate::session::{Assignment, ClassOptions, Files, MOST_ROUNDS};

/// A room that the command line asks for.
struct Asked {
    assignment: Assignment,
    files: Files,
    name: Option<String>,
    /// The list and the flags, by which the same command finds its room again.
    command: String,
}

/// Reads a deck, and gives it with the options that the flags ask for.
fn load(source: &Source, flags: &ClassGame) -> Result<(LoadedDeck, ClassOptions)> {
    let loaded = source.load(&flags.read.clone().into())?;
    show_notices(&loaded);
    let game = flags.options.clone().for_game(flags.game.unwrap_or(Game::suiting(&loaded.deck)));
    if game.rounds.is_some_and(|rounds| rounds > MOST_ROUNDS) {
        return Err(Misuse::TooManyRounds.into());
    }
    Ok((loaded, ClassOptions { game, is_test: false, may_look: true }))
}

/// Deals the cards that a class will play.
fn deal(loaded: &LoadedDeck, options: &ClassOptions) -> Result<(Assignment, Files)> {
    let tell = |passed| notice(&Messages::ENGLISH.notice(&passed));
    Ok(Assignment::deal(options, loaded, library::media(loaded), system::random_number()?, tell)?)
}

/// The room that some flags ask for on a deck.
fn ask(source: &Source, mut class: ClassGame, room: RoomFlags) -> Result<Asked> {
    if room.test && *class.game.get_or_insert(Game::Quiz) != Game::Quiz {
        return Err(Misuse::TestIsQuiz.into());
    }
    let (loaded, mut options) = load(source, &class)?;
    let settings = &mut options.game.settings;
    settings.marking = room.marking.unwrap_or_default();
    if class.game.is_none() && class.options.guesses.is_none() {
        settings.guesses = ClassOptions::fair_guesses(settings.game, &loaded);
    }
    (options.is_test, options.may_look) = (room.test, !room.no_look);
    let (assignment, files) = deal(&loaded, &options)?;
    let command = format!("{:?}", (&loaded.address, loaded.deck.fingerprint(), &class, &room));
    Ok(Asked { assignment: assignment.trimmed(), files, name: room.name, command })
}

/// The open room that the same command made before, or else a new one.
fn resume_or_open(rooms: &mut Rooms, media: &mut MediaStore, asked: Asked) -> Result<Heading> {
    let is_same = |room: &Heading| {
        room.is_open && !room.is_released && room.command.as_ref() == Some(&asked.command)
    };
    if let (Some(heading), Some(file)) =
        (rooms.store.headings()?.into_iter().rfind(is_same), &rooms.file)
        && let Ok(room) = file.read(heading.clone())
    {
        rooms.keep(room)?;
        notice(&english!("serve-resumed"));
        return Ok(heading);
    }
    let heading = rooms.add_room(asked.assignment, asked.name.as_deref(), Some(asked.command))?;
    media.add(&heading.id, &asked.files)?;
    Ok(heading)
}

/// Serves the host's page and the rooms until the program is stopped.
pub fn serve(Serve { deck, port, lan, bind, room, class }: Serve, mode: Mode) -> Result<()> {
    let own_deck = class.game.map(|game| Source::Builtin(Builtin::of(game)));
    let asked = match deck.as_deref().map(Source::named).transpose()?.or(own_deck) {
        Some(source) => Some(ask(&source, class, room)?),
        None if (class, room) != Default::default() => return Err(Misuse::OptionsNeedRoom.into()),
        None => None,
    };
    let instructions = Instructions::find(None)?;
    notices(instructions.notice());

    let ip = bind.unwrap_or(if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into());
    let listener = Listener::bind(SocketAddr::new(ip, port))?;
    let mut rooms = Rooms::open(listener.port(), !mode.no_save, instructions.text)?;
    let (mut media, origin) = (MediaStore::new(!mode.no_save), listener.players_origin());
    let link = |room: &Heading| origin.clone() + &server::room_path(&room.id);

    let host = listener.host_origin() + &server::host_path(&rooms.key);
    let (mut lines, mut others) =
        (vec![english!("serve-host", link = host)], rooms.store.headings()?);
    match asked.map(|asked| resume_or_open(&mut rooms, &mut media, asked)) {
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
    server::serve(listener, rooms, media)
}

/// Writes a worksheet.
pub fn worksheet(Print { deck, output, title, word_bank, look_cover, class }: Print) -> Result<()> {
    let (loaded, mut options) = load(&Source::named(&deck)?, &class)?;
    options.game.rounds.get_or_insert(Paper::usual_items(options.game.settings.game));
    let (assignment, pictures) = deal(&loaded, &options)?;
    let title = title.map(|title| clean(&title).into_owned());
    let paper = Paper { title, has_word_bank: word_bank, is_look_cover: look_cover };
    let page = worksheet::page(Messages::ENGLISH, &assignment, &pictures, &paper).into_string();
    let Some(file) = output else { return print(|out| writeln!(out, "{page}")) };
    let failed = |cause| Error::CannotWriteWorksheet(file.clone(), cause);
    if file
        .canonicalize()
        .or(std::path::absolute(&file))
        .is_ok_and(|file| file == Path::new(&loaded.address))
    {
        return Err(Misuse::OutputIsList(file).into());
    } else if !files::may_replace(&file, worksheet::is_one).map_err(failed)? {
        return Err(Misuse::OutputIsOther(file).into());
    }
    files::write_whole(&file, page.as_bytes()).map_err(failed)
}
