//! A teacher's week in rooms: practice, a test, marks and the projector, and a year of them.

use std::fs;

use rusqlite::Connection;

use crate::sandbox::Sandbox;
use crate::web_client::{Browser, Server};

/// Gives a name on the join page, in a browser that may be someone else's.
fn join<'b>(server: &Server, browser: &'b mut Browser, fields: &[(&str, &str)]) -> &'b mut Browser {
    let ticket = browser.get(&format!("{}?another", server.room)).field("ticket");
    browser.post(&server.room, &[&[("ticket", ticket.as_str())], fields].concat())
}

#[test]
fn pupils_share_a_device_and_get_back_only_their_own_games() {
    let (_sandbox, server) = Server::with_room("apple", "");
    let mut device = server.browser();
    let pin = join(&server, &mut device, &[("name", "Bea")]).between("Your PIN is ", ".").unwrap();
    let mut old_tab =
        device.press(&[("guess", "z")]).sees(200, "Not <bdi>Bea</bdi>?").never_sees("PIN").clone();
    join(&server, &mut device, &[("name", "Cal")]).sees(200, "4 guesses remaining");
    old_tab.headers = device.headers.clone();
    old_tab.press(&[("guess", "q")]).sees(409, "another player").never_sees("remaining");
    device.reload().sees(200, "4 guesses remaining");

    join(&server, &mut device, &[("name", "bea")]).sees(409, "Your PIN");
    join(&server, &mut device, &[("name", "bea"), ("pin", "x")]).sees(409, "not the PIN");
    join(&server, &mut device, &[("name", "bea"), ("pin", &pin)]).sees(200, "3 guesses remaining");
    join(&server, &mut server.browser(), &[("name", "Bea"), ("namesake", "yes")])
        .sees(200, "Bea (2)");
    let mut host = server.host_of_room();
    host.get(&format!("{}?player=1", host.path)).sees(200, &pin);

    let mut other = server.browser();
    for _ in 0..5 {
        join(&server, &mut other, &[("name", "Bea"), ("pin", "x")]);
    }
    join(&server, &mut other, &[("name", "Bea"), ("pin", &pin)]).sees(409, "too many tries");
}

#[test]
fn a_page_confirms_quit_counts_the_card_and_goes_on_but_a_script_quits() {
    let (sandbox, server) = Server::with_room("uno|one\ndos|two", "");
    let mut pupil = server.player("one");
    pupil
        .press(&[("guess", "quit")])
        .sees(200, "Give up on this one?")
        .press(&[("do", "back")])
        .sees(200, "3 tries");
    pupil.press(&[("do", "give-up")]).press(&[("do", "stop")]).sees(200, "Next round");
    server.player("script").play(Some("QUIT")).play(None).sees(200, "No round was finished");
    let _server = server.restart(&sandbox, "");
    pupil.reload().sees(200, "Next round").press(&[]).sees(200, "Round 2 of 2");
}

#[test]
fn a_spelling_list_is_looked_at_played_fairly_and_practised() {
    let (sandbox, server) = Server::with_room("would\nbecause\nfriend", "--rounds 1 --letter w");
    let mut pupil = server.browser();
    join(&server, &mut pupil, &[("name", "one"), ("look", "yes")]).sees(200, "would");
    pupil.press(&[("do", "back")]).sees(200, "10 guesses remaining").never_sees("would");
    pupil.play(Some("?")).play(Some("would")).sees(200, "won with help").play(None);
    pupil.sees(200, "Won with help: 1").press(&[("do", "practise")]).play(Some("z"));
    let mut host = server.host_of_room();
    let _server = server.restart(&sandbox, "");
    pupil
        .reload()
        .sees(200, "9 guesses")
        .play(Some("would"))
        .play(None)
        .sees(200, "practised them all");
    host.get(&format!("{}/results.csv", host.path)).sees(200, "one,1,1,1,won with help");

    let (_sandbox, server) = Server::with_room("would\nbecause\nfriend", "--no-look --game puzzle");
    server
        .player("one")
        .get(&format!("{}?list", server.room))
        .sees(200, "4 guesses")
        .never_sees("friend");
}

#[test]
fn a_test_has_one_order_and_no_verdict_until_it_is_released() {
    let (sandbox, server) = Server::with_room("quiet\nform\nfrom", "--test --seed 1");
    let mut host = server.host_of_room();
    let room = host.path.clone();
    let dictation = host.between("class=\"dictation\"", "</ol>").unwrap();
    let mut words = ["quiet", "form", "from"];
    words.sort_by_key(|word| dictation.find(&format!(">{word}<")).unwrap());
    let mut good = server.player("good");
    let mut poor = server.player("poor");
    for (number, word) in (1..).zip(words) {
        good.get(&format!("{}?list", server.room))
            .sees(200, &format!("Number {number} of 3"))
            .never_sees("quiet");
        good.press(&[("guess", "?")])
            .never_sees("Hint")
            .press(&[("guess", word)])
            .never_sees("Correct")
            .never_sees(" won");
        poor.press(&[("guess", if word == "quiet" { "quit" } else { "form" })]).never_sees("wrong");
    }
    poor.sees(200, "handed in").submit(&[("do", "practise")]).sees(200, "handed in");
    let mut late = server.player("late");
    let board = host.between("href=\"/board/", "\"").unwrap();
    server.browser().get(&format!("/board/{board}")).sees(200, "poor").never_sees("stars");
    host.submit(&[("do", "close")]);
    late.reload().never_sees("quiet").sees(200, "The test is stopped");

    let place = words.iter().position(|word| *word == "quiet").unwrap().to_string();
    host.submit(&[("do", "open")]).get(&format!("{room}?marks")).sees(200, ">quit<");
    host.post(&room, &[("do", "right"), ("player", "2"), ("place", &place)]).sees(200, "(by you)");
    host.post(&room, &[("do", "release")]);
    let server = server.restart(&sandbox, "");
    good.reload().sees(200, "3 out of 3");
    late.submit(&[("guess", words[0]), ("in-place", "yes")])
        .sees(200, "0 out of 3")
        .sees(200, "not counted")
        .sees(200, "Not reached");
    poor.reload().sees(200, "2 out of 3").press(&[("do", "practise")]).sees(200, "3 tries left");
    host.get(&format!("{room}/answers.csv"))
        .sees(200, ",quiet,,quit,won,yes\n")
        .sees(200, ",from,,form,lost,\n");

    host.post(&room, &[("do", "missed")])
        .sees(200, "list (missed)")
        .sees(200, "1 round, with 3 attempts");
    host.post(&room, &[("do", "again")])
        .sees(200, "Test · ")
        .sees(200, &dictation)
        .sees(200, "0 players");
    host.submit(&[("do", "name"), ("name", "Class 4B")]).get(&server.host).sees(200, "Class 4B");
    sandbox.run("serve list.txt --test --game title", "").fails(2, "always the quiz");
}

#[test]
fn teams_take_turns_and_the_projector_resumes() {
    let (_sandbox, server) = Server::with_room("apple", "");
    let mut host = server.host_of_room();
    let room = host.path.clone();
    host.submit(&[("do", "play"), ("teams", "2")]).play(Some("a")).play(Some("z")).play(Some("p"));
    host.post(&room, &[("do", "play"), ("teams", "2")]).sees(200, "3 guesses remaining");
    host.sees(200, "Team 1 <strong>2</strong></li>")
        .sees(200, "Team 2 <strong>0</strong> <small>your turn");
    host.play(Some("apple")).play(None).sees(200, "Team 2 <strong>3</strong> <small>winner!");
    host.post(&room, &[("do", "play")]).sees(200, "4 guesses remaining").never_sees("Team");
    host.get(&room).sees(200, "0 players").get(&server.host).sees(200, "0 players");
    host.get(&format!("{room}/results.csv")).never_sees("The class");
}

#[test]
fn pictures_and_sounds_are_shown_without_their_names() {
    let sandbox = Sandbox::new();
    for name in ["with-media", "with-media-legacy"] {
        fs::copy(
            format!("{}/tests/anki/{name}.apkg", env!("CARGO_MANIFEST_DIR")),
            sandbox.path("a.apkg"),
        )
        .unwrap();
        let server = Server::start(&sandbox, "a.apkg --port 0 --game quiz --guesses 1 --seed 1");
        let mut pupil = server.player("one");
        sandbox.run("print a.apkg", "").says("<img src=\"data:image/png;base64,");
        fs::remove_file(sandbox.path("a.apkg")).unwrap();
        let _server = server.restart(&sandbox, "");
        let mut shown = Vec::new();
        while pupil.page.contains("id=\"guess\"") {
            let media = |pupil: &Browser| pupil.page.matches("/media/").count();
            let before =
                media(pupil.never_sees("Unscramble").never_sees("sol.").never_sees("mar."));
            if let Some(address) = pupil.between("<img src=\"", "\"") {
                pupil.clone().get(&address).sees(200, "image/png").sees(200, "PNG");
            }
            let answer = pupil.play(Some("x")).between("answer is \"", "\"").unwrap();
            shown.push(format!("{answer} {before} {}", media(&pupil)));
            pupil.play(None);
        }
        shown.sort();
        assert_eq!(shown, ["casa 0 1", "luna 1 1", "mar 1 1", "sol 1 2"], "{name}");
    }
}

#[test]
fn the_form_puts_each_choice_on_the_side_that_is_played() {
    let sandbox = Sandbox::new();
    let server = Server::start(&sandbox, "--port 0");
    let mut host = server.browser();
    let list =
        host.upload(&server.host, "name=\"words\"", "year,año\nday,día".as_bytes()).path.clone();
    for choice in ["language=es", "language=es&answer=2", "language=es&clue=1"] {
        host.get(&format!("{list}?reverse=yes&{choice}"))
            .sees(200, "Spanish Quiz")
            .sees(200, "<tr><td dir=\"auto\">año");
    }
    host.never_sees("Klingon Quiz").sees(200, "2 rounds, with 3 attempts each.");

    let list = host
        .upload(&server.host, "name=\"deck\"", b"books")
        .sees(200, "<option value=\"Fantasy\"")
        .path
        .clone();
    host.get(&format!("{list}?tag=fantsy")).sees(422, "value=\"title\" checked");
    for lost in ["lists/x", "rooms/x", "x/y"] {
        host.get(&format!("{}/{lost}", server.host))
            .sees(404, &format!("href=\"{}\"", server.host));
    }
    host.post("/", &[("code", "abc 12")]).sees(404, "value=\"abc 12\"");
}

#[test]
fn names_sort_as_people_expect() {
    let (_sandbox, server) = Server::with_room("apple", "");
    let names = ["adam", "Émile", "Eva", "Øyvind", "Table 2", "Table 10", "Zoe"];
    for name in names.iter().rev() {
        server.player(name);
    }
    let page = server.host_of_room().page;
    assert!(names.is_sorted_by_key(|name| page.find(&format!(">{name}<")).unwrap()));
}

#[test]
fn a_room_keeps_only_the_cards_that_bear_on_its_marks() {
    let mut list: String = (0..5000).map(|n| format!("palabra{n}|word {n}\n")).collect();
    list += "ventana|window, pane\nluna|pane\nmentana|a town\n";
    let (sandbox, server) = Server::with_room(&list, "--letter v --marking lenient");
    server
        .player("one")
        .play(Some("luna"))
        .sees(200, "means that too")
        .play(Some("mentana"))
        .sees(200, "Not quite");
    let db = Connection::open(sandbox.path("home/rooms.db")).unwrap();
    let size: u32 = db.query_row("SELECT length(setup) FROM rooms", [], |row| row.get(0)).unwrap();
    assert!(size < 20_000, "{size}");
}

#[test]
fn a_start_resumes_its_room_and_survives_a_damaged_or_full_store() {
    let (sandbox, server) = Server::with_room("apple", "");
    let first = server.room.clone();
    let server = server.restart(&sandbox, "list.txt");
    assert_eq!(server.room, first);
    let server = server.restart(&sandbox, "list.txt --guesses 5");
    let second = server.room.clone();
    assert_ne!(second, first);

    let db = Connection::open(sandbox.path("home/rooms.db")).unwrap();
    db.execute("UPDATE rooms SET setup = '{' WHERE id = ?", [&first[3..]]).unwrap();
    let mut server = server.restart(&sandbox, "");
    assert!(server.first_notice().contains("the room list (code"));
    let mut host = server.browser();
    let damaged = format!("{}/rooms/{}", server.host, &first[3..]);
    host.get(&first)
        .sees(410, "damaged")
        .get(&damaged)
        .sees(410, "Delete it")
        .submit(&[("do", "delete")]);

    let room = format!("{}/rooms/{}", server.host, &second[3..]);
    for _ in 1..200 {
        host.post(&room, &[("do", "again")]).sees(200, "0 players");
    }
    let mut server = server.restart(&sandbox, "fruit");
    assert!(server.first_notice().contains("limit of 200 rooms"));
    server.browser().get(&server.host).sees(200, "Your rooms");
}

/// If this text changed, a command would no longer find the room that it opened before an upgrade.
#[test]
fn a_command_is_stored_as_earlier_releases_stored_it() {
    let flags =
        "--name Week --game quiz --marking lenient --length 4-5 --difficulty easy --language en";
    let (sandbox, _server) = Server::with_room("apple,Apfel\npear,Birne\n", flags);
    let db = Connection::open(sandbox.path("home/rooms.db")).unwrap();
    let stored: String =
        db.query_row("SELECT command FROM headings", [], |row| row.get(0)).unwrap();
    let (_, after_path) = stored.split_once("list.txt").unwrap();
    assert_eq!(
        after_path,
        "\", 594900124, ClassGame { game: Some(Quiz), options: GameFlags { seed: None, skip: None, \
         guesses: None, rounds: None, length: Some(4..=5), letter: None, difficulty: Some(Easy) }, \
         read: DeckFlags { language: Some(\"en\"), reverse: false, columns: None, separator: None, \
         encoding: None, header: None, sheet: None, tags: [] } }, RoomFlags { name: Some(\"Week\"), \
         test: false, no_look: false, marking: Some(Lenient) })"
    );
}

#[test]
fn a_newer_store_is_left_exactly_as_it_is() {
    let (sandbox, server) = Server::with_room("apple", "");
    let db = Connection::open(sandbox.path("home/rooms.db")).unwrap();
    db.pragma_update(None, "user_version", 99).unwrap();
    drop((db, server));
    let files =
        || ["home/rooms.db", "home/rooms.db-wal"].map(|file| fs::read(sandbox.path(file)).unwrap());
    let before = files();
    sandbox.run("serve --port 0", "").fails(1, "newer");
    assert!(files() == before);
}

#[test]
fn the_log_that_a_killed_server_left_is_emptied_by_the_next() {
    let (sandbox, server) = Server::with_room("apple", "");
    let reader = Connection::open(sandbox.path("home/rooms.db")).unwrap();
    // An open connection keeps the log in place, and an open query keeps it from being emptied.
    reader.execute_batch("BEGIN; SELECT * FROM rooms").unwrap();
    server.browser().post(&server.room, &[("name", "Ana")]);
    let _server = server.restart(&sandbox, "");
    let log = || fs::metadata(sandbox.path("home/rooms.db-wal")).unwrap().len();
    assert!(log() > 0);
    reader.execute_batch("COMMIT").unwrap();
    let is_emptied = |_| {
        std::thread::sleep(std::time::Duration::from_millis(100));
        log() == 0
    };
    assert!((0..300).any(is_emptied));
}

#[test]
fn a_test_records_a_synonym_as_its_one_attempt_and_asks_again_after_only_spaces() {
    let (_sandbox, server) =
        Server::with_room("ventana|window, pane\nluna|pane", "--test --letter v");
    let mut pupil = server.player("one");
    pupil.press(&[("guess", " \u{3000} ")]).sees(200, "Number 1 of 1").sees(200, "type a word");
    pupil.press(&[("guess", "luna")]).sees(200, "handed in").never_sees("means that too");
    let mut host = server.host_of_room();
    host.get(&format!("{}?marks", host.path)).sees(200, ">luna<").sees(200, "Count as right");
}

#[test]
fn the_page_of_a_test_is_the_same_whatever_its_answers_are() {
    let page = |answer: &str, language: &str| {
        let (_sandbox, server) =
            Server::with_room(&format!("{answer}|clue"), &format!("--test {language}"));
        server.player("one").between("<h1", "id=\"verdict\"").unwrap()
    };
    for (answers, language) in [
        (["山", "川"], "--language ja"),
        (["山", "川"], ""),
        (["학교", "물"], "--language ko"),
        (["किताब", "पानी"], ""),
        (["día", "sol"], "--language es"),
    ] {
        assert_eq!(page(answers[0], language), page(answers[1], language));
    }
    assert!(page("sol", "--language es").contains("value=\"í\""));
}

#[test]
fn a_removed_pupil_is_told_so() {
    let (_sandbox, server) = Server::with_room("apple", "");
    let mut pupil = server.player("one");
    server.host_of_room().submit(&[("do", "remove"), ("player", "1")]);
    pupil.press(&[("guess", "a")]).sees(403, "removed you").never_sees("cookies");
    pupil.reload().sees(200, "removed you");
}

#[test]
fn to_release_an_unfinished_test_warns_and_ends_it_for_good() {
    let (sandbox, server) = Server::with_room("uno|one\ndos|two", "--test");
    let mut slow = server.player("Slow");
    let mut host = server.host_of_room();
    let room = host.path.clone();
    slow.press(&[("guess", "x")]);
    host.submit(&[("do", "release"), ("warn", "yes")])
        .sees(200, "has not finished")
        .sees(200, "Slow");
    slow.reload().sees(200, "Number 2 of 2");
    host.post(&room, &[("do", "release")]).post(&room, &[("do", "withhold")]);
    let mut absent = server.browser();
    let _server = server.restart(&sandbox, "");
    for answer in ["uno", "dos"] {
        slow.submit(&[("guess", answer)]).sees(200, "handed in").never_sees("uno");
    }
    host.get(&format!("{room}/results.csv")).sees(200, "Slow,0,1,2,lost,\n");
    absent
        .post(&slow.path, &[("name", "Absent")])
        .press(&[("do", "skip")])
        .press(&[("do", "skip")]);
    host.post(&room, &[("do", "release"), ("warn", "yes")]).sees(200, "Take the marks back");
    slow.reload().sees(200, "0 out of 2");
}

#[test]
fn a_test_hides_each_room_that_would_show_its_answers_until_it_is_released() {
    let (sandbox, server) = Server::with_room("would\nbecause\nfriend", "");
    let list = format!("{}?list", server.room);
    let mut pupil = server.player("one");
    pupil.press(&[("do", "stop")]).get(&list).sees(200, "would");
    let mut host = server.host_of_room();
    let practice = host.path.clone();
    let other_class = host.submit(&[("do", "again")]).between("<a href=\"http://", "\"").unwrap();
    let other_class = &other_class[other_class.find('/').unwrap()..];
    host.post(&practice, &[("do", "retest")])
        .sees(200, "Test · <bdi>list (missed)")
        .sees(200, "1 round");
    let retest = host.sees(200, "Pupils cannot see the rooms").path.clone();

    let server = server.restart(&sandbox, "fruit");
    server.player("elsewhere").sees(200, "Round 1");
    server.browser().post(other_class, &[("name", "two"), ("look", "yes")]).sees(200, "put away");
    pupil.get(&list).sees(200, "put away").never_sees("class=\"words\"");
    host.post(&retest, &[("do", "again")]).submit(&[("do", "release")]);
    pupil.reload().sees(200, "put away");
    host.submit(&[("do", "withhold")])
        .submit(&[("do", "delete")])
        .post(&retest, &[("do", "release")]);
    pupil.reload().sees(200, "would");

    let mut server = server.restart(&sandbox, "list.txt --test");
    assert!(server.first_notice().contains("hidden from pupils"));
    pupil.reload().sees(200, "put away");
    host.get(&retest).sees(200, "cannot see this room").post(&practice, &[("do", "show")]);
    pupil.reload().sees(200, "would");
}

#[test]
fn on_a_shared_device_each_pupil_sees_their_own_marks_in_a_closed_room() {
    let (_sandbox, server) = Server::with_room("uno|one", "--test");
    let mut device = server.browser();
    let pin = join(&server, &mut device, &[("name", "Bea")]).between("Your PIN is ", ".").unwrap();
    device.press(&[("guess", "uno")]);
    join(&server, &mut device, &[("name", "Cal")]).press(&[("guess", "un")]);
    server.host_of_room().submit(&[("do", "release")]).submit(&[("do", "close")]);
    join(&server, &mut device, &[("name", "Dan")])
        .sees(422, "Nobody has played")
        .sees(422, "Go on as");
    join(&server, &mut device, &[("name", "Bea")]).sees(409, "Your PIN").never_sees("I am another");
    join(&server, &mut device, &[("name", "Bea"), ("pin", &pin)]).sees(200, "1 out of 1");
}

#[test]
fn a_sheet_has_its_rooms_name_and_says_if_it_has_fewer_cards_than_were_asked_for() {
    let (sandbox, server) = Server::with_room("uno|one\ndos|two", "--name Week-1");
    let mut host = server.host_of_room();
    host.get(&format!("{}/worksheet", host.path))
        .sees(200, "<h1><bdi>Quiz · Week-1")
        .never_sees("only");
    sandbox.run("print list.txt --rounds 5", "").says("has only 2 cards, and not 5");
}
