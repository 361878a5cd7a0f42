//! `collect`, on the first version of homework's links, codes and a room's marks.

use std::fs;
use std::io::{Cursor, Read, Write};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use flate2::read::ZlibDecoder;
use serde_json::json;
use twox_hash::XxHash64;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::sandbox::Sandbox;
use crate::web_client::Server;

const LINK: &str = include_str!("../saved/v6/homework-link.txt");
const HAND_INS: &str = include_str!("../saved/v6/hand-ins.txt");

/// A folder with that link.
fn sandbox() -> Sandbox {
    Sandbox::with("link.txt", LINK)
}

/// A zip archive of a member, after a page that has nothing to do with it.
fn zipped(name: &str, text: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("a.html", SimpleFileOptions::default()).unwrap();
    zip.write_all(include_bytes!("../saved/v3/handout.html")).unwrap();
    zip.start_file(name, SimpleFileOptions::default()).unwrap();
    zip.write_all(text.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

#[test]
fn each_pupil_has_a_row_in_which_their_text_stays_text() {
    let sandbox = sandbox();
    let csv = sandbox.run(&format!("collect {} - --format csv", LINK.trim()), HAND_INS);
    csv.says(
        "name,right,helped,cards,restarts,finished,hand_ins,best,missed,answer_by\n'=7,3,0,3,0,202",
    );
    csv.says("\nZoë,1,1,3,0,202").says(",2,3,amigo (amgo) | perro (=pero),typing\n");
    sandbox.write("replies.txt", HAND_INS);
    let report = sandbox.json("collect link.txt replies.txt replies.txt");
    assert_eq!(report["repeats"], 3);
    let hand_ins = &report["pupils"][1]["hand_ins"];
    assert_eq!(hand_ins[1]["restarts"], 1);
    assert!(
        hand_ins[0]["results"]
            .as_array()
            .unwrap()
            .contains(&json!({ "answer": "amigo", "result": "won with help", "wrong": "amgo" }))
    );
}

#[test]
fn codes_are_found_in_files_as_forms_and_mail_save_them() {
    let sandbox = sandbox();
    let clean = sandbox.run("collect link.txt -", HAND_INS).out;
    let wrapped = |between: &str| {
        let characters: Vec<char> = HAND_INS.chars().collect();
        characters.chunks(23).map(String::from_iter).collect::<Vec<_>>().join(between)
    };
    let cells: String =
        HAND_INS.split("\n\n").map(|one| format!("<si><t>{one}</t></si>")).collect();
    let form: String =
        HAND_INS.split("\n\n").map(|one| format!("2027/01/01;\"{one}\"\r\n")).collect();
    for file in [
        wrapped("\r\n> > ").into_bytes(),
        wrapped("=\r\n").into_bytes(),
        format!("<html><body>{}</body></html>", wrapped("<br>\n&gt;&nbsp;")).into_bytes(),
        format!("\u{feff}{form}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        zipped("Homework.csv", &form),
        zipped("xl/sharedStrings.xml", &cells),
        zipped("word/document.xml", &format!("<w:t>{}</w:t>", wrapped("</w:t></w:r><w:r><w:t>"))),
    ] {
        sandbox.write("replies", file);
        assert_eq!(sandbox.run("collect link.txt replies", "").out, clean);
    }
}

#[test]
fn what_is_left_out_is_named() {
    let sandbox = sandbox();
    sandbox.write("cut.txt", HAND_INS.replacen("GUESS1", "GUESS1X", 1));
    sandbox.write("picture.png", b"\x89PNG");
    sandbox.write("list.txt", "perro|dog");
    sandbox.copy("saved/v6/room-marks.json", "room.json");
    let run = sandbox.run("collect link.txt cut.txt picture.png list.txt room.json", "");
    for told in [
        "cut.txt: A code is damaged or cut short (line 2, after “Zoë · Week 1 · 1 of 3",
        "picture.png: It has no text",
        "list.txt: No code",
        "other homework: Dan · 1 of 3",
    ] {
        assert!(run.status == 0 && run.err.contains(told), "{told} in {run:?}");
    }
    sandbox
        .run("collect room.json room.json --format csv", "")
        .says("\nDan,1,0,3,0,,1,1,,typing\n");
    sandbox.run("collect list.txt cut.txt", "").fails(1, "no homework");
    sandbox.run(&format!("collect {} cut.txt", &LINK[..70]), "").fails(1, "cut short");
    sandbox.run("collect link.txt gone.txt", "").fails(1, "gone.txt");
    sandbox.run("page list.txt --homework --scorm -o a.zip", "").fails(2, "--scorm");
}

#[test]
fn a_rooms_download_has_its_overrules_and_nobody_who_answered_nothing() {
    let (sandbox, server) = Server::with_room("uno|one", "--test --name Week;1");
    server.player("Bea").press(&[("guess", "una")]);
    server.player("Cal").press(&[("guess", "ono")]);
    server.player("Absent");
    let mut host = server.host_of_room();
    let file = format!("{}/marks.json", host.path);
    host.submit(&[("do", "right"), ("player", "1"), ("place", "0")])
        .get(&file)
        .sees(200, "%6B%3B%31");
    fs::write(sandbox.path("marks.json"), host.page.split_once("\r\n\r\n").unwrap().1).unwrap();
    let run = sandbox.run("collect marks.json marks.json --format csv", "");
    run.says("answer_by\nBea,1,0,1,0,,1,1,,typing\nCal,0,0,1,0,,1,0,uno (ono),typing\n")
        .never_says("Absent");
}

#[test]
fn the_link_and_the_file_of_one_days_homework_are_the_same_homework() {
    let sandbox = Sandbox::new();
    let homework = "spanish --rounds 5 --homework --interface fr";
    let page = |file: &str| {
        sandbox.run(&format!("page {homework} -o {file}"), "").says("");
        fs::read_to_string(sandbox.path(file)).unwrap()
    };
    let link = sandbox.run(&format!("link {homework} --site a.example"), "").out;
    let code = link.trim().split("#1").nth(1).unwrap();
    let mut text = Vec::new();
    ZlibDecoder::new(&URL_SAFE_NO_PAD.decode(code).unwrap()[..]).read_to_end(&mut text).unwrap();
    assert!(page("a.html").contains(&format!("{:016x}", XxHash64::oneshot(0, &text))));
    assert!(page("a.html") == page("b.html"));
}
