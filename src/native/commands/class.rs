//! `serve` and `print`: a list for a whole class, in browsers or on paper.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};

use super::{print, print_lines, show_notices};
use crate::decks::builtin::Builtin;
use crate::engine::settings::{Game, Marking};
use crate::html::worksheet;
use crate::messages::{Messages, english};
use crate::native::cli::Mode;
use crate::native::cli::class::{ClassGame, Print, Serve};
use crate::native::cli::options::{DeckFlags, GameFlags};
use crate::native::error::{Error, Misuse, Result};
use crate::native::library::{Instructions, Source};
use crate::native::output::{notice, notices};
use crate::native::rooms::Rooms;
use crate::native::server::{self, Listener};
use crate::native::system;
use crate::session::{Assignment, MOST_ROUNDS, Material};

/// Reads a deck and deals the cards that a class will play.
fn deal(
    source: &Source,
    flags: ClassGame,
    marking: Marking,
    usual_rounds: u64,
) -> Result<Assignment> {
    let loaded = source.load(&flags.read.into())?;
    show_notices(&loaded);
    let mut options = flags.options.for_game(flags.game.unwrap_or(Game::suiting(&loaded.deck)));
    options.settings.marking = marking;
    if options.rounds.is_some_and(|rounds| rounds > MOST_ROUNDS) {
        return Err(Misuse::TooManyRounds.into());
    }
    let tell = |passed| notice(&Messages::ENGLISH.notice(&passed));
    Ok(Assignment::deal(
        &options,
        &Material::of(loaded),
        usual_rounds,
        system::random_number()?,
        tell,
    )?)
}

/// Serves the host's page and the rooms until the program is stopped.
pub fn serve(Serve { deck, port, lan, bind, marking, class }: Serve, mode: Mode) -> Result<()> {
    let own_deck = class.game.map(|game| Source::Builtin(Builtin::of(game)));
    let has_options = class.options != GameFlags::default()
        || class.read != DeckFlags::default()
        || marking.is_some();
    let assignment = match deck.as_deref().map(Source::named).transpose()?.or(own_deck) {
        Some(source) => {
            Some(deal(&source, class, marking.unwrap_or_default(), server::USUAL_ROUNDS)?)
        }
        None if has_options => return Err(Misuse::OptionsNeedRoom.into()),
        None => None,
    };
    let instructions = Instructions::find(None)?;
    notices(instructions.notice());

    let ip = bind.unwrap_or(if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into());
    let listener = Listener::bind(SocketAddr::new(ip, port))?;
    let mut rooms = Rooms::open(listener.port(), !mode.no_save, instructions.text)?;
    let origin = listener.players_origin();

    let host = listener.host_origin() + &server::host_path(&rooms.key);
    let mut lines = vec![english!("serve-host", link = host)];
    let still_open = open_rooms(&rooms, &origin);
    if let Some(assignment) = assignment {
        let room = rooms.add_room(assignment)?;
        lines.push(english!("serve-players", link = origin + &server::room_path(room)));
        lines.push(english!("serve-code", code = &room.fixed.code));
    }
    lines.extend(still_open);
    if listener.is_loopback() {
        lines.push(english!("serve-only-here"));
    }
    lines.push(english!("serve-how"));
    print_lines(lines)?;
    for port in rooms.other_ports()? {
        notice(&english!("serve-other-port", port = port));
    }
    server::serve(listener, rooms)
}

/// A line for each room that is open.
fn open_rooms(rooms: &Rooms, origin: &str) -> Vec<String> {
    let mut lines = Vec::new();
    for room in rooms.all.iter().filter(|room| room.open) {
        let deck = room.assignment().deck_name();
        let game = Messages::ENGLISH.game_on(room.assignment().game(), &deck);
        let link = format!("{origin}{}", server::room_path(room));
        lines.push(english!(
            "serve-still-open",
            game = game,
            deck = deck.name,
            code = &room.fixed.code,
            link = link
        ));
    }
    lines
}

/// Writes a worksheet.
pub fn worksheet(Print { deck, output, class }: Print) -> Result<()> {
    let assignment =
        deal(&Source::named(&deck)?, class, Marking::default(), worksheet::USUAL_ITEMS)?;
    let page = worksheet::page(Messages::ENGLISH, &assignment.worksheet()).into_string();
    let Some(file) = output else { return print(|out| writeln!(out, "{page}")) };
    if let (Ok(output), Ok(list)) = (file.canonicalize(), deck.canonicalize())
        && output == list
    {
        return Err(Misuse::OutputIsList(file).into());
    }
    std::fs::write(&file, page).map_err(|cause| Error::CannotWriteWorksheet(file, cause))
}
