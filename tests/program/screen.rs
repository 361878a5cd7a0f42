//! The full-screen game, played in a pseudo-terminal.

use insta::assert_snapshot;

use crate::sandbox::Sandbox;
use crate::terminal::{DOWN, ESC, F1, LEFT, RIGHT, Terminal, UP};

const USUAL: (u16, u16) = (80, 24);
const SMALLEST: (u16, u16) = (40, 12);

#[test]
fn one_key_leads_from_home_to_a_game_and_esc_leads_back() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "--seed 1", USUAL, &[]);
    assert_snapshot!("home", terminal.sees("Esc quit").screen());
    assert_snapshot!(
        "puzzle",
        terminal.press("1").sees("Good luck!").press("ez").sees("3 guesses remaining").screen()
    );
    terminal.press(F1).sees("a hint, which costs").press("\r").sees("Guess a letter");
    terminal
        .press(ESC)
        .sees("The word was reindeer.")
        .sees("guesswork puzzle --seed 1 --skip 0")
        .press("\r")
        .sees("Open a file");
    assert!(terminal.press(ESC).ends());
}

#[test]
fn every_game_plays_in_the_smallest_window() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "daily --date 2027-01-01", SMALLEST, &[]);
    assert_snapshot!(
        "small_puzzle",
        terminal.sees("secret word").press("ooq").sees("2 guesses remaining").screen()
    );
    terminal
        .press("\tcomposer\r")
        .sees("Good job! You found the word composer!")
        .press("\r")
        .sees("to Klingon?");
    assert_snapshot!("small_quiz", terminal.press("toduj\r").sees("Sorry, you're wrong!").screen());
    terminal.press("toDuj\r").sees("Correct!").press("\r").sees("The title has 4 words.");
    assert_snapshot!("small_title", terminal.press("very\r").sees("9 attempts remaining").screen());
    terminal.press("the very hungry caterpillar\r").sees("Enter finish").press("\r");
    assert!(terminal.ends());
    terminal.sees("guesswork daily 2027-01-01 Word Puzzle: won");
}

#[test]
fn a_daily_that_was_left_goes_on_and_then_the_menu_shows_its_result() {
    let sandbox = Sandbox::new();
    sandbox.run("daily", "QUIT\n");
    let mut terminal = Terminal::open(&sandbox, "", USUAL, &[]);
    terminal.sees("begun: 1 of 3 played").press("4").sees("Round 2 of 3");
    terminal.press("\r\r\r").sees("The correct answer").press("\r").sees("Round 3 of 3");
    terminal.press("QUIT\r").sees("Book Title: quit").press("\r");
    terminal.sees("played: 0 of 3 won").sees("Klingon Quiz: lost");
}

#[test]
fn a_letter_that_may_start_a_digraph_waits() {
    let sandbox = Sandbox::with("welsh.txt", "Llanelli|a town");
    let mut terminal = Terminal::open(&sandbox, "puzzle welsh.txt", USUAL, &[]);
    terminal
        .sees("4 guesses")
        .press("l")
        .sees("more, or Enter")
        .press("l")
        .sees("Yes, the word has ll.");
    terminal.press("l\r").sees("No, the word has no l.").press("na").sees("Yes, the word has a.");
    assert_snapshot!("welsh", terminal.screen());
    terminal.press("??").sees("Good job!").press("c").sees("Skill:");
}

#[test]
fn wide_letters_fit_and_can_be_picked_with_the_arrows() {
    let sandbox = Sandbox::with("japanese.txt", "いぬ|dog");
    let mut terminal =
        Terminal::open(&sandbox, "puzzle japanese.txt --rounds 1 --seed 1", (70, 30), &[]);
    terminal.sees("4 guesses").press(DOWN).press(RIGHT).press("\r").sees("Yes, the word has い.");
    assert_snapshot!("japanese", terminal.screen());
    terminal.press("ぬ").sees("You found the word いぬ!").sees("いぬ: dog");
}

#[test]
fn the_klingon_quiz_asks_for_a_consonant_and_shows_no_slots_before_a_miss() {
    let sandbox = Sandbox::with("k.txt", "De'wI'|computer\nbatlh|honor");
    let mut terminal = Terminal::open(&sandbox, "quiz k.txt", USUAL, &[]);
    terminal
        .sees("Which consonant")
        .press("d\r")
        .sees("valid Klingon consonant: b D")
        .press("D\r")
        .sees("\"computer\" to Klingon?");
    assert!(!terminal.screen().contains('*'));
    assert_snapshot!("near_miss", terminal.press("De'wa'\r").sees("You typed De'w[a]'").screen());
    assert!(terminal.press("QUIT\r").ends());
    terminal.sees("The correct answer is De'wI'");
}

#[test]
fn the_input_line_edits_pastes_and_types_special_letters() {
    let sandbox = Sandbox::with("spanish.txt", "año|year");
    let mut terminal = Terminal::open(&sandbox, "quiz spanish.txt", USUAL, &[]);
    terminal.sees("Your answer");
    let ways = [
        format!("an{UP}o"),
        format!("ao{LEFT}{DOWN}\r"),
        "an\u{303}ox\x7f".to_owned(),
        "\x1b[200~año\n\x1b[201~".to_owned(),
    ];
    for (round, keys) in (1..).zip(ways) {
        terminal
            .press(&keys)
            .press("\r")
            .sees(&format!("Score: {round} out of {round}"))
            .press("\r");
    }
    terminal.press(&format!("\x1b[200~{}\x1b[201~", "x".repeat(5000))).sees("limit of 4 KiB");
}

#[test]
fn a_file_is_opened_from_home_and_reviewed() {
    let sandbox = Sandbox::with("lists/pets.txt", "perro|dog");
    let mut terminal = Terminal::open(&sandbox, "", USUAL, &[]);
    terminal.sees("Esc quit").press("6").sees("fruit 6 cards").press(ESC).sees("Open a file");
    terminal
        .press("7")
        .sees("Enter open")
        .press("none\r")
        .sees("no such file")
        .press("\x15li\t\r")
        .sees("pets, 1 card");
    terminal
        .press("5")
        .sees("New card")
        .sees("Clue: dog")
        .press("\r")
        .sees("Your answer")
        .press("=")
        .sees("The correct answer is perro")
        .press("<")
        .sees("Undone.")
        .press("can\r")
        .sees("! I was right")
        .press("!")
        .sees("Counted as right.")
        .sees("due in 2 days");
    terminal
        .press("\r")
        .sees("Enter back")
        .press("\r")
        .sees("Open a file")
        .press("8")
        .sees("Daily streak: 1 day");
}

#[test]
fn a_window_that_is_too_small_says_so_and_takes_no_guess() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "title --seed 4", USUAL, &[]);
    terminal.sees("Welcome to Book Title!").resize(30, 8).sees("too small").press("x\r").screen();
    terminal.resize(1, 1).screen();
    assert_snapshot!(
        "large_title",
        terminal
            .resize(120, 36)
            .sees("10 attempts remaining")
            .press("the\r")
            .sees("Correct!")
            .screen()
    );
}

#[test]
fn no_color_and_plain_terminals_are_honoured() {
    let sandbox = Sandbox::new();
    let mut terminal = Terminal::open(&sandbox, "puzzle", USUAL, &[("NO_COLOR", "1")]);
    terminal.sees("Good luck!").press("eq").sees("Tried:").screen();
    let screen = terminal.emulator.screen();
    assert!((0..24).all(|row| {
        (0..80).all(|column| screen.cell(row, column).unwrap().fgcolor() == vt100::Color::Default)
    }));
    for (arguments, term) in [("puzzle --plain", "xterm"), ("puzzle", "dumb")] {
        let mut terminal = Terminal::open(&sandbox, arguments, USUAL, &[("TERM", term)]);
        assert!(
            !terminal
                .sees("Guess a letter (4 guesses remaining):")
                .emulator
                .screen()
                .alternate_screen()
        );
        terminal.press("QUIT\r").sees("guesswork puzzle --seed");
    }
}

#[test]
fn the_terminal_is_restored_after_ctrl_c_and_sigterm() {
    let sandbox = Sandbox::new();
    assert!(
        Terminal::open(&sandbox, "", USUAL, &[])
            .sees("Esc quit")
            .press("1")
            .sees("Good luck!")
            .press("\x03")
            .ends()
    );
    if cfg!(unix) {
        let mut terminal = Terminal::open(&sandbox, "puzzle", USUAL, &[]);
        let id = terminal.sees("Good luck!").child.process_id().unwrap();
        std::process::Command::new("sh")
            .args(["-c", &format!("kill -TERM {id}")])
            .status()
            .unwrap();
        assert!(!terminal.ends());
    }
}
