//! `page`, and the languages of the interface. `tests/browser` plays what `page` writes.

use std::fs;

use crate::sandbox::Sandbox;
use crate::web_client::Server;

#[test]
fn the_whole_page_is_written_as_it_was_built_and_replaces_only_a_page() {
    let sandbox = Sandbox::with("list.txt", "perro|dog");
    sandbox.run("page list.txt -o page.html", "").says("");
    sandbox.run("page -o page.html", "").says("");
    let page = fs::read(sandbox.path("page.html")).unwrap();
    assert!(page == include_bytes!("../../dist/guesswork.html") && page.len() <= 4_000_000);
    sandbox.run("print list.txt -o page.html", "").fails(2, "another kind");
    sandbox.run("page list.txt --scorm -o page.html", "").fails(2, "another kind");
    sandbox.run("page -o list.txt", "").fails(2, "another kind");
    sandbox.run("page --scorm -o page.zip", "").fails(2, "name the list");
    for _ in 0..2 {
        sandbox.run("page list.txt --scorm -o page.zip", "").says("");
    }
}

#[test]
fn a_handout_has_its_media_without_their_names() {
    let sandbox = Sandbox::with("a.apkg", include_bytes!("../anki/with-media.apkg"));
    sandbox.run("page a.apkg -o page.html", "").says("");
    let page = fs::read_to_string(sandbox.path("page.html")).unwrap();
    assert_eq!(page.matches("data:image/png;base64,").count(), 2);
    assert!(
        page.contains("data:audio/wav;") && !page.contains("luna.png") && !page.contains("a.apkg")
    );
}

#[test]
fn players_see_their_browsers_language_unless_the_teacher_chooses() {
    let (sandbox, server) = Server::with_room("perro|dog", "--language es");
    let mut browser = server.browser();
    browser.headers = "Accept-Language: xx, de-AT;q=0.8, en;q=0.5\r\n".to_owned();
    browser.get(&server.room).sees(200, "lang=\"de\"").sees(200, "Spanisch");
    browser.get("/r/none").sees(404, "lang=\"de\"").never_sees("no such page");
    browser.get(&server.host).sees(200, "Host a game");
    let room = server.room.clone();
    let _server = server.restart(&sandbox, "--interface fr");
    browser.get(&room).sees(200, "espagnol");
    sandbox.run("print list.txt --interface ar", "").says("<html lang=\"ar\" dir=\"rtl\">");
    sandbox.run("print list.txt --interface xx", "").fails(2, "zh");
}

#[test]
fn a_handout_or_a_package_holds_only_what_a_pupil_is_shown() {
    let sandbox = Sandbox::with("a.apkg", include_bytes!("../anki/picture-in-notes.apkg"));
    sandbox.write("list.txt", "zorro|fox\nquebrantahuesos|vulture");
    let written = |arguments: &str, file: &str| {
        sandbox.run(&format!("page {arguments} -o {file}"), "").says("");
        String::from_utf8_lossy(&fs::read(sandbox.path(file)).unwrap()).into_owned()
    };
    sandbox.run("deck show a.apkg --format json", "").says("note_media");
    for (flags, file) in [("", "a.html"), ("--reverse", "a.html"), ("--scorm", "a.zip")] {
        let page = written(&format!("a.apkg {flags}"), file);
        assert!(
            page.contains("volpe") && !page.contains("data:image/png") && !page.contains("my own")
        );
    }
    let page = written("list.txt --letter z", "a.html");
    assert!(page.contains("zorro") && !page.contains("quebrantahuesos"));
}
