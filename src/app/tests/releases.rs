//! What each release stored in a browser still opens.

use base64::prelude::*;

use super::*;

/// A browser's storage, from JSON that has each value in base64.
fn stored(json: &str) -> Stored {
    let stored = Stored::default();
    for (key, value) in serde_json::from_str::<HashMap<String, String>>(json).unwrap() {
        stored.put(&key, &BASE64_STANDARD.decode(value).unwrap());
    }
    stored
}

#[test]
fn the_lists_of_the_first_page_arrive_with_their_history_and_media() {
    let stored = stored(include_str!("../../../tests/saved/v1/page.json"));
    stored.remove("settings");
    stored.put("files/1/a.apkg", include_bytes!("../../../tests/anki/with-media.apkg"));
    stored.put("list/Z", br#"{"name":"Z","folder":"files/1/","file":"a.apkg","reading":{}}"#);

    let mut tab = Tab::open(Start::default(), stored);
    tab.expect("go=home", "<bdi>Tiere</bdi>");
    assert!(tab.keys("list/").is_empty() && tab.keys("files/").len() == 1);
    let lists: Vec<String> =
        tab.html.split(r#"value="list:"#).skip(1).map(|rest| rest[..16].to_owned()).collect();
    let mut tab = tab.another();
    tab.expect(&format!("go=stats&list=list:{}", lists[0]), "<bdi>Hund</bdi>");
    tab.expect(&format!("go=review&list=list:{}", lists[1]), "src=\"data:image");
    for (list, card) in lists.iter().zip(["dog,Hund", "cards</h2>"]) {
        tab.expect(&format!("go=open-kept-file&list=list:{list}"), card);
        for action in ["remove", "erase", "confirm"] {
            tab.send(&format!("go={action}&list=list:{list}"));
        }
    }
    assert!(tab.keys("file").is_empty() && tab.keys("packages/").is_empty());
}

#[test]
fn work_on_a_hand_out_of_the_second_release_goes_on() {
    let start = include_str!("../../../tests/saved/ee82083/handout.json");
    let work = include_bytes!("../../../tests/saved/ee82083/handout-work.json");
    let stored = Stored::default();
    stored.put("handout/cdb59c00edab39d5/", work);
    let mut pupil = Tab::open(serde_json::from_str(start).unwrap(), stored);
    pupil.visit("");
    pupil.shows("1 attempt remaining");
    pupil.expect("guess=año", "Correct!");
}

#[test]
fn a_page_with_a_library_keeps_its_lists_drafts_game_and_mark_book() {
    let stored = stored(include_str!("../../../tests/saved/v7/page.json"));
    let mut tab = Tab::open(Start::default(), stored);
    tab.expect("go=home", "half typed");
    let list = tab.value_of("list");
    tab.expect(&format!("go=draft&draft={}", tab.value_of("draft")), "<bdi>sea</bdi>");
    assert_eq!(tab.cards(&list).len(), 4);
    tab.expect(&format!("go=teacher&list={list}"), r#"name="guesses" value="2""#);
    tab.expect("go=marks", "<bdi>4B</bdi>");
    tab.expect("go=go-on", "9 attempts remaining");
}

#[test]
fn a_pupils_work_on_a_link_goes_on() {
    let stored = stored(include_str!("../../../tests/saved/v7/pupil.json"));
    let mut pupil = Tab::open(Start::default(), stored).for_links();
    pupil.visit(include_str!("../../../tests/saved/v7/homework-link.txt").trim());
    pupil.shows("<bdi>Bea</bdi>");
    pupil.shows("1 try left");
    pupil.expect("guess=oso", "Correct!");
}
