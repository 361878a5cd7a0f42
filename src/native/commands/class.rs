//! `serve` and `print`: a list for a whole class, in browsers or on paper.

use std::io::Write;
use std::net::{Ipv4Addr, SocketAddr};

use anyhow::{Context, Result, ensure};

use super::{print, print_lines, show_notices};
use crate::engine::settings::{Game, Marking};
use crate::messages;
use crate::native::cli::Mode;
use crate::native::cli::class::{ClassGame, Print, Serve};
use crate::native::cli::options::{DeckFlags, GameFlags};
use crate::native::library::Source;
use crate::native::library::builtin::{self, Builtin};
use crate::native::output::{notice, notices};
use crate::native::rooms::Rooms;
use crate::native::rooms::room::{Assignment, MOST_ROUNDS};
use crate::native::server::{self, Listener, worksheet};
use crate::session::Misuse;

/// Reads a deck and deals the cards that a class will play.
fn deal(
    source: &Source,
    flags: ClassGame,
    marking: Marking,
    usual_rounds: u64,
) -> Result<Assignment> {
    let loaded = source.load(&flags.read.into())?;
    show_notices(&loaded);
    let mut plan = flags.options.plan(flags.game.unwrap_or(Game::suiting(&loaded.deck)));
    plan.settings.marking = marking;
    ensure!(
        plan.rounds.is_none_or(|rounds| rounds <= MOST_ROUNDS),
        Misuse(format!("--rounds is past the limit of {MOST_ROUNDS}"))
    );
    Assignment::deal(&plan, &loaded, usual_rounds)
}

/// Serves the host's page and the rooms until the program is stopped.
pub fn serve(Serve { deck, port, lan, bind, marking, class }: Serve, mode: Mode) -> Result<()> {
    let own_deck = class.game.map(|game| Source::Builtin(Builtin::of(game)));
    let source = deck.as_deref().map(Source::named).transpose()?.or(own_deck);
    let no_options = class.options == GameFlags::default()
        && class.read == DeckFlags::default()
        && marking.is_none();
    ensure!(
        source.is_some() || no_options,
        Misuse(
            "those options are for a room; name a deck, or choose them on the host page".to_owned()
        )
    );
    let setup = source
        .map(|source| deal(&source, class, marking.unwrap_or_default(), server::USUAL_ROUNDS))
        .transpose()?;

    let (instructions, replaced) = builtin::instructions(None)?;
    notices(replaced);

    let ip = bind.unwrap_or(if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }.into());
    let listener = Listener::bind(SocketAddr::new(ip, port))?;
    let mut classroom = Rooms::open(listener.port(), !mode.no_save)?;
    let origin = listener.players_origin();
    let resumed = classroom.rooms.iter().filter(|room| room.open).map(|room| {
        let name = messages::game_on(room.setup().settings.game, &room.setup().deck);
        format!(
            "Still open: {name} on {}, code {}, at {origin}{}",
            room.setup().deck.name,
            room.fixed.code,
            server::room_path(room)
        )
    });
    let mut lines: Vec<String> = resumed.collect();
    if let Some(setup) = setup {
        let room = classroom.add_room(setup)?;
        lines.splice(
            0..0,
            [
                format!("Players: {origin}{}", server::room_path(room)),
                format!("Code: {}", room.fixed.code),
            ],
        );
    }
    lines.insert(
        0,
        format!("Host: {}{}", listener.host_origin(), server::host_path(&classroom.key)),
    );
    lines.extend(listener.is_loopback().then(|| {
        "Only this computer can connect. Add --lan to let phones and other computers in.".to_owned()
    }));
    lines.push(
        "Open the host link in a browser, and keep it private. Ctrl-C stops the server.".to_owned(),
    );
    print_lines(lines)?;
    for port in classroom.other_ports()? {
        notice(&format!(
            "rooms are also kept for port {port}; serve with --port {port} to resume or delete them"
        ));
    }
    server::serve(listener, classroom, instructions)
}

/// Writes a worksheet.
pub fn worksheet(Print { deck, output, class }: Print) -> Result<()> {
    let page = worksheet::page(&deal(
        &Source::named(&deck)?,
        class,
        Marking::default(),
        worksheet::USUAL_ITEMS,
    )?)
    .into_string();
    let Some(file) = output else { return print(|out| writeln!(out, "{page}")) };
    let is_the_deck =
        file.canonicalize().is_ok_and(|file| deck.canonicalize().is_ok_and(|deck| deck == file));
    ensure!(
        !is_the_deck,
        Misuse(format!("{}: that is the list itself; give -o another file", file.display()))
    );
    std::fs::write(&file, page).with_context(|| {
        format!("{}: cannot write the worksheet; give -o another file", file.display())
    })
}
