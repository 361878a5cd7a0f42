//! The way from a file or a paste into the library.

use super::*;

#[test]
fn a_second_paste_has_a_name_of_its_own_and_neither_is_lost_unkept() {
    let mut tab = Tab::new();
    tab.send_text("go=paste", Some("gato|cat"));
    tab.send("go=up");
    tab.send_text("go=paste", Some("perro|dog"));
    assert_eq!(tab.value_of("name"), "Pasted words (2)");
    tab.expect("go=keep", "For teachers");

    let mut tab = tab.another();
    tab.expect("go=home", "not kept yet");
    tab.expect(&format!("go=draft&draft={}", tab.value_of("draft")), "gato|cat");
    tab.expect("go=discard", r#"value="confirm""#);
    assert!(!tab.send("go=confirm").html.contains("not kept yet"));
}

#[test]
fn a_name_in_use_leads_to_a_question_and_an_update_says_what_would_go() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat\nperro|dog");
    tab.send_text("go=paste", Some("gato|tomcat\noso|bear"));
    tab.expect("go=keep&name=pets", "with this as pets (2)");
    tab.expect(&format!("go=compare&list={list}"), "1 added, 1 changed, 1 removed.");
    tab.shows("perro | dog");
    assert_eq!(tab.cards(&list), ["gato,cat", "perro,dog"]);
    tab.send("go=update");
    assert_eq!(tab.cards(&list), ["gato,tomcat", "oso,bear"]);
    tab.send(&format!("go=manage&list={list}"));
    tab.undo(&list);
    assert_eq!(tab.cards(&list), ["gato,cat", "perro,dog"]);
}

#[test]
fn the_roles_of_columns_are_mended_and_an_update_reads_its_file_the_same_way() {
    let mut tab = Tab::new();
    tab.open_file("a.csv", b"cat,gato,tomcat\ndog,perro,hound");
    tab.send("go=read&changed=role:1&role:1=answer");
    tab.send("go=read&changed=role:2&role:2=clue");
    let list = tab.keep_as("Pets");
    assert_eq!(tab.cards(&list), ["gato,cat; tomcat", "perro,dog; hound"]);

    tab.choose_file("b.csv", b"cat,gato,tomcat\ncow,vaca,");
    tab.expect(&format!("go=update-from-file&list={list}"), "1 added, 0 changed, 1 removed.");
    tab.send(&format!("go=compare&list={list}&keep-all=yes"));
    tab.send("go=update");
    assert_eq!(tab.cards(&list), ["gato,cat; tomcat", "vaca,cow", "perro,dog; hound"]);
}

#[test]
fn doubtful_and_skipped_rows_are_marked_where_they_stand() {
    let mut tab = Tab::new();
    tab.open_file(
        "pasted-worksheet.txt",
        include_bytes!("../../../tests/samples/pasted-worksheet.txt"),
    );
    let table = tab.html.split("<tbody>").nth(1).unwrap();
    let order = ["Spelling test", "Left out", "frugal", "pez", "It has no clue"]
        .map(|text| table.find(text));
    assert!(order.is_sorted() && order[0].is_some(), "{table}");
    tab.expect("go=read&changed=reverse&reverse=yes", "Left out: it has no clue to swap");
}

#[test]
fn another_reading_is_picked_from_its_sample() {
    let mut tab = Tab::new();
    tab.open_file(
        "separator-one-space.txt",
        include_bytes!("../../../tests/samples/separator-one-space.txt"),
    );
    tab.shows("<bdi>quickly and brightly</bdi>");
    tab.send(&format!("go=read&changed=reading&reading={}", tab.value_of("reading")));
    let list = tab.keep_as("Music");
    assert_eq!(tab.cards(&list)[0], "allegro,quickly and brightly");
}

#[test]
fn a_sheet_is_edited_as_text_before_it_is_kept_and_an_update_keeps_those_edits() {
    let mut tab = Tab::new();
    tab.open_file("merged-down.docx", include_bytes!("../../../tests/samples/merged-down.docx"));
    tab.shows("leche | milk | Food\n");
    tab.send_text("go=read&changed=text", Some("leche | milk | Food\npez | fish"));
    let list = tab.keep_as("Food");
    assert_eq!(tab.cards(&list), ["leche,milk,Food,Food", "pez,fish,,"]);
    tab.choose_file("again.docx", include_bytes!("../../../tests/samples/merged-down.docx"));
    tab.expect(&format!("go=update-from-file&list={list}"), "No card is different.");
}

#[test]
fn several_files_become_several_lists_and_one_that_cannot_be_read_says_why() {
    let mut tab = Tab::new();
    tab.keep("Week 9", "one\ntwo");
    tab.choose_file("Week 10.txt", b"ten");
    tab.stored.put("incoming/Week 9.txt", b"nine");
    tab.stored.put("incoming/photo.png", b"\x89PNG\r\n\x1a\n\0\0");
    tab.expect("go=open", "Keep all 2 lists");
    tab.expect("go=keep-all", "it is a picture");
    tab.send(&format!("go=draft&draft={}", tab.value_of("draft")));
    assert!(!tab.html.contains("Keep this list"));
    let home = tab.send("go=home").html;
    let order = ["Week 9<", "Week 9 (2)", "Week 10"].map(|name| home.find(name));
    assert!(order.is_sorted() && order[0].is_some(), "{home}");
}

#[test]
fn the_title_of_a_paste_names_its_list_and_tags_its_cards() {
    let mut tab = Tab::new();
    let first = "Year 8 French – Week 1: Les animaux\n1. le chien - dog\n2. le chat - cat\n3. le lapin - rabbit";
    tab.send_text("go=paste", Some(first));
    assert_eq!(tab.value_of("name"), "Year 8 French");
    let list = tab.keep_as("Year 8");
    tab.shows("French Quiz");
    assert!(!tab.html.contains("Only some weeks"));

    tab.send(&format!("go=cards&list={list}"));
    let later = "Year 8 French - Week 3\n1. le pain - bread\n2. le lait - milk\n3. le riz - rice";
    tab.send_text(&format!("go=paste-cards&list={list}"), Some(later));
    tab.expect("go=keep", "Added 3 cards.");
    let cards = tab.cards(&list);
    assert_eq!(cards[0], "le chien,dog,Week 1: Les animaux");
    assert_eq!(cards[3], "le pain,bread,Week 3");

    tab.send_text(
        "go=paste",
        Some("Week 1\nuno, one\ndos, two\nWeek 2\ntres, three\nseis, six\nWeek 3"),
    );
    tab.shows("Left out: text around the list");
    assert_eq!(tab.value_of("name"), "Pasted words");
}

#[test]
fn cards_that_wait_for_a_removed_list_can_be_seen_and_dropped() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat");
    tab.send_text(&format!("go=paste-cards&list={list}"), Some("oso|bear"));
    tab.expect(&format!("go=remove&list={list}"), "not added yet");
    tab.expect(&format!("go=draft&draft={}", tab.value_of("draft")), "bear");
    tab.send("go=discard");
    assert!(!tab.send("go=confirm").html.contains("not added yet"));
}

#[test]
fn a_paste_as_the_box_asks_for_it_raises_no_doubt_and_a_greeting_is_no_title() {
    let mut tab = Tab::new();
    let cards = "das Brot, bread\ndie Milch, milk\nder Käse, cheese\ndas Ei, egg\nder Reis, rice";
    tab.send_text("go=paste", Some(&format!("Food words\n{cards}")));
    assert!(!tab.html.contains("split it by"), "{}", tab.html);
    let message = format!("Hi all,\n\nHere are this week's words.\n\nWeek 6 - Essen\n{cards}");
    tab.send_text("go=paste", Some(&message));
    assert_eq!(tab.value_of("name"), "Week 6 - Essen");
    tab.send_text("go=paste", Some(&format!("Here are this week's words.\n\n{cards}")));
    assert!(tab.value_of("name").starts_with("Pasted words"));
}
