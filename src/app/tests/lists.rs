//! Kept lists: editing, combining and removing them.

use super::*;

/// A tab in the editor of a list of three cards, and that list's address.
fn editing() -> (Tab, String) {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat\nperro|dog\npájaro|bird");
    tab.send(&format!("go=cards&list={list}"));
    (tab, list)
}

#[test]
fn a_card_is_found_edited_and_deleted_and_each_change_can_be_undone() {
    let (mut tab, list) = editing();
    tab.expect(&format!("go=find&list={list}&search=PAJ"), "Select all (1)");
    let card = tab.value_of("edit");
    let save = format!("go=save-card&list={list}&card={card}");
    tab.expect(&format!("{save}&answer="), "the answer is empty");
    tab.send(&format!("{save}&answer=el pájaro&clue=stale&was:clue=stale&tags=Week 2"));
    tab.expect("go=add-card&answer=gato&clue=tomcat", "had that answer already");
    tab.expect("go=delete-cards&all=yes", "Deleted 1 card.");
    assert_eq!(tab.cards(&list), ["gato,cat", "perro,dog", "gato,tomcat"]);

    tab.undo(&list);
    tab.undo(&list);
    assert_eq!(tab.cards(&list), ["gato,cat,", "perro,dog,", "el pájaro,bird,Week 2"]);
}

#[test]
fn an_undo_from_an_old_screen_undoes_nothing() {
    let (mut tab, list) = editing();
    tab.send("go=swap-cards&all=yes");
    let mut other = tab.another();
    other.send(&format!("go=rename&list={list}&name=Animals"));
    tab.undo(&list);
    tab.shows("nothing was undone");
    assert_eq!(tab.cards(&list)[0], "cat,gato");
}

#[test]
fn text_that_is_not_saved_is_there_after_a_reload_and_is_dropped_only_after_a_question() {
    let (mut tab, list) = editing();
    tab.send("go=text");
    tab.send_text("go=retype", Some("gato | tomcat\n | lost"));
    tab.shows("the answer is empty");

    let mut tab = tab.another();
    tab.expect(&format!("go=cards&list={list}"), "your unsaved text");
    tab.expect("go=text", "gato | tomcat");
    tab.expect("go=save-text", "line 2");
    tab.expect("go=discard", r#"value="confirm""#);
    tab.expect("go=text", "gato | tomcat");
    tab.send_text("go=save-text", Some("gato | tomcat\nvaca = cow"));
    tab.shows("1 added, 1 changed, 2 removed.");
    assert!(tab.keys("text/").is_empty());
}

#[test]
fn a_pasted_block_adds_cards() {
    let (mut tab, list) = editing();
    tab.send_text(&format!("go=paste-cards&list={list}"), Some("vaca - cow"));
    tab.send("go=up");
    tab.send_text(&format!("go=paste-cards&list={list}"), Some("dog - perro"));
    tab.shows("The list has this word already.");
    tab.send_text("go=read&changed=text", Some("vaca - cow\noso - bear"));
    tab.expect("go=keep", "Added 2 cards.");
    assert_eq!(tab.cards(&list)[3..], ["vaca,cow", "oso,bear"]);
}

#[test]
fn the_card_on_screen_in_a_review_is_mended_there() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gtao|cat");
    tab.expect(&format!("go=review&list={list}"), "New card");
    tab.send("do=next");
    tab.expect("guess=perro", "2 attempts");
    tab.expect("go=mend", r#"value="gtao""#);
    tab.expect(
        &format!("go=save-card&list={list}&card={}&answer=gato", tab.value_of("card")),
        "3 attempts",
    );
    tab.expect("guess=gato", "Correct!");
    assert_eq!(tab.cards(&list), ["gato,cat"]);
    tab.expect("go=stats", "1 learned, 1 seen");
}

#[test]
fn weeks_and_lists_are_chosen_together_for_a_sheet() {
    let mut tab = Tab::new();
    let weeks = tab.keep("Term", "word,week\nnine,Week 9\nten,Week 10\none,Week 1");
    let place = |tag: &str| tab.html.find(&format!("tag:{tag}\"")).unwrap();
    assert!(place("Week 1") < place("Week 9") && place("Week 9") < place("Week 10"));
    let extra = tab.keep("Extra", "word,week\nmore,Week 9\nless,Week 2");
    tab.expect(&format!("go=choose-lists&{weeks}=yes&{extra}=yes"), "5 cards");

    let choice = format!("list={extra} {weeks}&tag:Week 9=yes&tag:Week 10=yes");
    let (_, sheet) = tab.download(&format!("go=print&game=puzzle&{choice}"));
    let sheet = String::from_utf8(sheet).unwrap();
    let has = |word: &str| sheet.contains(&format!(">{word}<"));
    assert_eq!(["more", "nine", "ten", "one", "less"].map(has), [true, true, true, false, false]);
    tab.expect(&format!("go=duplicate&{choice}"), "Kept as Extra + Term · Week 9, Week 10.");
    tab.shows("3 cards");
}

#[test]
fn a_removed_list_is_not_due_and_goes_for_good_only_after_a_question() {
    let mut tab = Tab::new();
    tab.open_file("history.apkg", include_bytes!("../../../tests/anki/history.apkg"));
    let list = tab.keep_as("Anki");
    tab.shows("took over from Anki");
    let later = |tab: &Tab| {
        let mut later = tab.another_at(|| Now::at(1 << 33, 0));
        later.send("go=home").html.contains("cards due")
    };
    assert!(later(&tab));
    tab.expect(&format!("go=remove&list={list}"), "Removed lists (1)");
    assert!(!later(&tab));
    tab.undo(&list);
    assert!(later(&tab));

    tab.send(&format!("go=remove&list={list}"));
    tab.expect(&format!("go=erase&list={list}"), "cannot be undone");
    assert_eq!(tab.keys("packages/").len(), 1);
    assert!(!tab.send("go=confirm").html.contains("Removed lists"));
    assert!(tab.keys("packages/").is_empty());
    tab.expect(&format!("go=play&list={list}"), "not here any more");
}

#[test]
fn pasted_cards_join_the_chosen_week_and_are_not_added_twice() {
    let mut tab = Tab::new();
    let list =
        tab.keep("Food", "answer,clue,tags\npan,bread,Week 1\nsal,salt,Week 2\nté,tea,week 2");
    tab.send(&format!("go=cards&list={list}&tag:Week 2=yes"));
    assert!(!tab.html.contains("tag:week 2"));
    tab.send_text(&format!("go=paste-cards&list={list}"), Some("huevo - egg\nsal - salt"));
    tab.expect("go=keep", "Added 1 card.");
    assert!(!tab.html.contains("bread"));
    assert_eq!(tab.cards(&list)[3..], ["huevo,egg,Week 2"]);

    tab.send(&format!("go=cards&list={list}"));
    tab.send_text(&format!("go=paste-cards&list={list}"), Some("pan - bread\nsal - salt"));
    tab.expect("go=keep", "Added 0 cards.");
}

#[test]
fn a_list_with_readings_shows_them_and_asks_for_them() {
    let mut tab = Tab::new();
    let list = tab.keep("Kanji", "answer,clue,reading\n猫,cat,ねこ\n犬,dog,いぬ");
    tab.expect(&format!("go=cards&list={list}"), "ねこ");
    tab.shows(r#"id="add-reading""#);
}

#[test]
fn lists_in_two_languages_that_are_kept_as_one_say_which_is_wanted() {
    let mut tab = Tab::new();
    let french = tab.keep("Chiens", "# language: fr\nchien|dog");
    let german = tab.keep("Hunde", "# language: de\nHund|dog");
    tab.send(&format!("go=duplicate&list={french} {german}"));
    tab.expect(&format!("go=play&game=quiz&list={}", tab.value_of("list")), "Deck: ");
}
