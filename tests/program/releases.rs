//! What earlier releases saved still opens.

use std::collections::HashMap;
use std::fs;

use rusqlite::Connection;
use serde_json::json;

use crate::sandbox::Sandbox;
use crate::web_client::{Browser, Server};

#[test]
fn what_version_1_saved_still_opens() {
    let sandbox = Sandbox::with_version_1();
    let stats = sandbox.json("stats spanish");
    assert_eq!([&stats["rounds"], &stats["won"]], [&json!(3), &json!(3)]);
    assert_eq!(stats["cards"][0]["due_on"], "2026-12-27");
    assert_eq!(sandbox.json("stats")["rounds"], 5);
    assert_eq!(sandbox.cards("pets"), ["perro|dog", "gato|cat"]);
    assert_eq!(sandbox.run("puzzle fruit --letter k", "kiwi\n").err, "");
    assert_eq!(sandbox.json("stats")["rounds"], 6);
}

#[test]
fn version_1_schedules_follow_cards_that_are_now_read_rightly() {
    let sandbox = Sandbox::with_samples();
    sandbox.copy("saved/v1/progress-misread.db", "home/progress.db");
    let folder = fs::canonicalize(sandbox.path("")).unwrap().display().to_string();
    Connection::open(sandbox.path("home/progress.db"))
        .unwrap()
        .execute("UPDATE decks SET address = ? || '/' || name", [folder])
        .unwrap();
    let decks = [
        ("type.apkg", "the dog 1; What is the capital of Peru? 1; the cat 1"),
        ("html.apkg", "coche, carro 1; perro 1; gato 1"),
        ("cloze.apkg", "rufe an 1; ne pas 1"),
        ("brackets.txt", "perro 1; gato 1; casa 1"),
    ];
    for (name, reviews) in decks {
        if name.ends_with("apkg") {
            sandbox.copy(&format!("anki/{name}"), name);
        }
        assert_eq!(sandbox.reviews(name).join("; "), reviews);
    }
    sandbox.copy("anki/question.apkg", "question.apkg");
    sandbox.pass_days(400);
    sandbox.run("review type.apkg", "").says("3 due and 0 new");
    sandbox.run("review", "").says("14 due");
}

#[test]
fn what_version_2_saved_still_opens() {
    let sandbox = Sandbox::new();
    sandbox.copy("saved/v2/progress.db", "home/progress.db");
    sandbox.copy("anki/history.apkg", "history.apkg");
    assert_eq!(sandbox.reviews("history.apkg"), ["dog 2", "cat 2", "house 1"]);
    sandbox.run("review --suspended", "").says("sol");
}

#[test]
fn what_version_3_saved_still_opens() {
    let sandbox = Sandbox::new();
    sandbox.copy("saved/v3/progress.db", "home/progress.db");
    let replay = sandbox.run("daily --date 2027-01-01", "");
    replay.warns("counts for nothing").says("Word Puzzle: lost ❌❌❌❌\nKlingon Quiz: won 🟩\n");
}

#[test]
fn what_version_4_saved_still_opens() {
    let sandbox = Sandbox::new();
    sandbox.copy("saved/v4/progress.db", "home/progress.db");
    assert_eq!(sandbox.cards("pets"), ["gato|tomcat", "oso|bear"]);
    assert_eq!(sandbox.reviews("pets"), ["gato 1"]);
    sandbox.run("deck undo pets", "").says("the update from a file");
    assert_eq!(sandbox.cards("pets"), ["gato|cat", "perro|dog"]);
    sandbox.run("deck undo gone", "").says("gone has 6 cards");
}

#[test]
fn what_version_7_saved_still_opens_and_merges() {
    let upgraded = Sandbox::new();
    upgraded.copy("saved/v7/progress.db", "home/progress.db");
    let merged = Sandbox::new();
    merged.copy("saved/v7/progress.db", "old.db");
    merged.run("merge old.db", "");
    for device in [upgraded, merged] {
        device.pass_days(9);
        device.run("review gaps", "").says("1 due and 1 new").says("Press Enter to see the answer");
    }
}

/// Every room's results, a browser at each player's page by their name, and what serves them.
type Resumed = (String, HashMap<String, Browser>, Server, Sandbox);

/// Serves a copy of a saved `rooms.db`.
fn resume(file: &str) -> Resumed {
    let sandbox = Sandbox::new();
    sandbox.copy(&format!("saved/{file}"), "home/rooms.db");
    resume_in(sandbox)
}

/// Serves the rooms of a data folder.
fn resume_in(sandbox: Sandbox) -> Resumed {
    let port = Server::start(&sandbox, "--port 0 --no-save").port;
    let db = Connection::open(sandbox.path("home/rooms.db")).unwrap();
    let move_port = format!("UPDATE hosts SET port = {port}; UPDATE rooms SET port = {port}");
    db.execute_batch(&format!("PRAGMA foreign_keys = OFF; {move_port}")).unwrap();
    let server = Server::start(&sandbox, &format!("--port {port}"));

    let mut results = String::new();
    let mut players = HashMap::new();
    let mut query = db.prepare("SELECT room, token, name FROM players").unwrap();
    for player in query.query_map([], |row| row.try_into()).unwrap() {
        let (room, token, name): (String, String, String) = player.unwrap();
        let mut browser = server.browser();
        results += &browser.get(&format!("{}/rooms/{room}/results.csv", server.host)).page;
        browser.headers = format!("Cookie: player={token}\r\n");
        browser.get(&format!("/r/{room}"));
        players.insert(name, browser);
    }
    (results, players, server, sandbox)
}

#[test]
fn rooms_of_every_version_still_open() {
    assert!(resume("v1/rooms.db").0.contains("first,1,1,1,won with help"));
    assert!(resume("v2/rooms.db").0.contains("helped,1,1,1,won with help\nquit,0,0,1,\n"));
    let (results, mut players, _server, _sandbox) = resume("v3/rooms.db");
    assert!(results.contains("overruled,1,1,1,won\npractising,0,1,1,lost\n"), "{results}");
    players.remove("practising").unwrap().sees(200, "2 attempts remaining");
    resume("v4/rooms.db").1.remove("hidden").unwrap().sees(200, "put away for a test");
    let (results, mut players, _server, _sandbox) = resume("v5/rooms.db");
    assert!(results.contains("choosing,1,1,2,") && results.contains(",choice\n"), "{results}");
    players.remove("choosing").unwrap().sees(200, "Tap the tiles");
}

#[test]
fn an_upgrade_keeps_the_marks_that_were_given_and_each_pupils_place() {
    let (results, mut players, _server, _sandbox) = resume("v1/rooms-marked-otherwise.db");
    for row in [
        "forgiven,1,1,1,won\n",
        "third try,1,1,1,won with help\n",
        "failed,0,1,1,lost\n",
        "halfway,0,0,1,\n",
        "denied,0,1,1,lost\n",
        "playing,0,0,1,\n",
    ] {
        assert!(results.contains(row), "{row} in {results}");
    }
    let mut player = |name: &str| players.remove(name).unwrap();
    player("third try").sees(200, "Correct!").play(None).sees(200, "1 out of 1");
    player("halfway").sees(200, "2 attempts remaining").play(Some("كتاب")).sees(200, "Correct!");
    player("playing")
        .sees(200, "3 guesses remaining")
        .play(Some("क"))
        .play(Some("त"))
        .sees(200, "Good job!");
}

#[test]
fn a_data_folder_opens_whole_as_the_second_release_left_it() {
    let sandbox = Sandbox::new();
    // The journal and the log are those of a program that was killed.
    let files =
        "progress.db progress.db-journal rooms.db rooms.db-wal room-media.db decks/week3.json";
    for name in files.split(' ') {
        sandbox.copy(&format!("saved/ee82083/home/{name}"), &format!("home/{name}"));
    }
    assert_eq!(sandbox.json("stats")["rounds"], 4);
    assert_eq!(sandbox.reviews("week3"), ["año 1", "coche, carro 2"]);
    sandbox.run("daily --date 2026-12-20", "").says("Word Puzzle: quit");
    // Its pace is two new cards a day, in both directions.
    sandbox.pass_days(400);
    sandbox.run("review week3", "").says("2 due and 1 new");

    let (_, mut players, _server, _sandbox) = resume_in(sandbox);
    let mut player = players.remove("Bea").unwrap();
    player.sees(200, "2 attempts remaining").play(Some("casa")).sees(200, "Correct!");
    let sound = player.between("src=\"/r/", "\"").unwrap();
    player.get(&format!("/r/{sound}")).sees(200, "RIFF");
}
