//! Backups between browsers, and what happens when one cannot store.

use super::*;

impl Tab {
    /// A backup of it.
    fn backup(&mut self) -> Vec<u8> {
        self.download("go=backup").1
    }

    /// Opens a backup of another.
    fn merge(&mut self, other: &mut Self) {
        self.open_file("other.guesswork", &other.backup());
    }

    /// Replaces a list's text.
    fn retype(&mut self, list: &str, text: &str) {
        self.send(&format!("go=cards&list={list}"));
        self.send("go=text");
        self.send_text("go=save-text", Some(text));
    }

    /// Sends a form whose changes the browser fails to store, as the page's script then does.
    fn fail_to_store(&mut self, form: &str, cause: &str) {
        let before = self.stored.lock().unwrap().clone();
        self.send(form);
        *self.stored.lock().unwrap() = before;
        self.send(&format!("go=not-stored&cause={cause}"));
    }
}

#[test]
fn a_backup_brings_lists_media_history_and_settings_and_a_repeat_brings_nothing() {
    let mut old = Tab::new();
    old.win_a_round();
    old.open_file("Pictures.apkg", include_bytes!("../../../tests/anki/with-media.apkg"));
    let pictures = old.keep_as("Pictures");
    old.send("go=settings&interface=en&says=yes");
    let (name, backup) = old.download("go=backup");
    assert_eq!(name, "backup-2024-10-04-1200.guesswork");
    old.shows("Last backup: 2024-10-04");

    let mut new = Tab::new();
    new.keep("Colours", "rojo|red");
    new.open_file(&name, &backup);
    for text in [
        "1 round came in.",
        "settings came too.",
        "<bdi>Pets</bdi></strong><small>New, with 1 card.",
    ] {
        new.shows(text);
    }
    assert_eq!(
        new.stored.lock().unwrap()["settings"].len(),
        old.stored.lock().unwrap()["settings"].len()
    );
    new.expect("go=home", "<bdi>Colours</bdi>");
    new.another().expect(&format!("go=review&list={pictures}"), "data:image/png;base64,iVBOR");

    new.open_file(&name, &backup);
    new.shows("Nothing new");
    new.another().expect("go=stats", "<td>1</td><td>1</td>");
}

#[test]
fn a_file_that_cannot_be_merged_is_named_and_changes_nothing() {
    let mut tab = Tab::new();
    tab.win_a_round();
    let backup = tab.backup();
    for (bytes, problem) in [(&backup[..300], "it is damaged"), (b"gato|cat", "it is not a backup")]
    {
        tab.choose_file("mine.guesswork", bytes);
        let before = tab.stored.lock().unwrap().clone();
        tab.expect("go=open", &format!("mine.guesswork: {problem}"));
        assert!(before == *tab.stored.lock().unwrap());
    }
    tab.stored.put(&format!("{INCOMING}words.txt"), b"gato|cat");
    tab.expect("go=open", "by itself");
}

#[test]
fn an_edit_that_lost_can_be_taken_and_a_removal_put_back() {
    let mut phone = Tab::new();
    let list = phone.keep("Pets", "gato|cat\nperro|dog");
    let mut laptop = Tab::new();
    laptop.merge(&mut phone);
    phone.retype(&list, "gato | tomcat\nperro | dog");
    // Both clocks stand still, so a second edit is what makes one side's the later.
    for clue in 0..20 {
        laptop.retype(&list, &format!("gato | kitten {clue}\nperro | hound"));
    }
    phone.merge(&mut laptop);
    phone.shows("1 card was edited on both");
    assert_eq!(phone.cards(&list), ["gato,kitten 19", "perro,hound"]);
    phone.expect(&format!("go=manage&list={list}"), "Other versions (1)");
    phone.expect(&format!("go=versions&list={list}"), "gato | tomcat");
    let (card, stamp) = (phone.value_of("card"), phone.value_of("stamp"));
    phone.expect(
        &format!("go=take-version&list={list}&card={card}&stamp={stamp}"),
        "No card has another version",
    );
    assert_eq!(phone.cards(&list), ["gato,tomcat", "perro,hound"]);

    laptop.send(&format!("go=remove&list={list}"));
    phone.merge(&mut laptop);
    phone.shows("Removed on the other");
    phone.undo(&list);
    laptop.merge(&mut phone);
    laptop.shows("Put back on the other");
    assert_eq!(laptop.cards(&list), ["gato,tomcat", "perro,hound"]);
}

#[test]
fn a_list_that_comes_in_beside_its_twin_can_be_joined_to_it() {
    let mut phone = Tab::new();
    let first = phone.keep("Pets", "gato|cat\nperro|dog\nvaca|cow");
    let mut laptop = Tab::new();
    let second = laptop.keep("Pets", "gato|cat\nperro|dog\noso|bear");
    laptop.merge(&mut phone);
    laptop.shows("nearly the same cards as Pets");
    laptop.shows("<bdi>Pets (2)</bdi>");
    laptop.expect(&format!("go=join&list={first} {second}"), "cannot be taken apart");
    laptop.expect("go=up", "What came in");
    laptop.expect(&format!("go=manage&list={first}"), "nearly the same cards");
    laptop.send(&format!("go=join&list={first} {second}"));
    laptop.expect("go=confirm", "one list, Pets, with 4 cards");
    assert_eq!(laptop.send("go=home").html.matches("<bdi>Pets").count(), 1);
}

#[test]
fn an_answer_stays_with_its_card_when_another_tab_merges_a_backup() {
    let mut other = Tab::new();
    let colours = other.keep("Colours", "rojo|red");
    other.send(&format!("go=play&game=quiz&list={colours}"));
    other.send("guess=rojo");

    let mut first = Tab::new();
    let pets = first.keep("Pets", "gato|cat");
    first.review(&pets);
    first.another().merge(&mut other);
    first.expect("guess=gato", "answer won");
    first.expect(&format!("go=stats&list={pets}"), r#""row">Review</th><td>1</td>"#);
    assert!(!first.send(&format!("go=stats&list={colours}")).html.contains(">Review</th>"));
}

#[test]
fn home_asks_what_is_due_in_the_database_of_a_release_that_had_no_lists() {
    let mut tab = Tab::new();
    let old = include_bytes!("../../../tests/saved/v2/progress.db");
    tab.open_file("progress.db", old);
    tab.shows("<bdi>sky</bdi></strong><small>New, with 2 cards.");
    tab.shows("history came from an Anki deck");
    tab.open_file("progress.db", old);
    tab.shows("Nothing new");
    let mut years_later = tab.another_at(|| Now::at(40_000 * 86_400, 0));
    years_later.expect("go=home", "4 cards due");
    years_later.expect("go=review", "4 cards left");
}

#[test]
fn stored_progress_that_cannot_be_opened_is_replaced_only_after_a_question() {
    let mut other = Tab::new();
    other.win_a_round();
    let mut tab = Tab::new();
    tab.stored.put("progress/000000", b"from another program");
    tab.win_a_round();
    assert_eq!(tab.backup(), b"from another program");
    tab.merge(&mut other);
    assert_eq!(tab.stored.lock().unwrap()["progress/000000"], b"from another program");
    tab.send("go=confirm");
    tab.another().expect("go=stats", "<td>2</td><td>2</td>");
}

#[test]
fn home_reminds_of_a_backup_once_much_would_be_lost() {
    let words =
        |from: u32| (from..from + 30).map(|at| format!("word{at}|clue{at}\n")).collect::<String>();
    let mut tab = Tab::new();
    tab.win_a_round();
    assert!(!tab.send("go=home").html.contains("reminder"));
    tab.keep("Many", &words(0));
    tab.expect("go=home", "reminder");
    assert!(!tab.send("go=backup").html.contains("reminder"));
    tab.keep("More", &words(30));
    assert!(!tab.send("go=home").html.contains("reminder"));

    let mut new = Tab::new();
    new.merge(&mut tab);
    assert!(!new.send("go=home").html.contains("reminder"));
    new.shows("No backup has been saved");
}

#[test]
fn a_shared_backup_counts_once_it_has_gone_and_only_safari_is_warned_of() {
    let mut tab = Tab::new();
    tab.win_a_round();
    assert!(!tab.send("go=backups").html.contains("Share") && !tab.html.contains("Safari"));
    tab.browser = Browser { can_share: true, clears_unvisited: true, ..Browser::default() };
    tab.expect("go=home", "Safari");
    tab.expect("go=backups", "Share a backup");
    assert_eq!(tab.send("go=share-backup").download.unwrap().handling, Handling::Share);
    tab.shows("No backup has been saved");
    tab.expect("go=shared", "Last backup");
}

#[test]
fn a_write_that_fails_is_taken_back_and_the_next_is_stored() {
    let mut tab = Tab::new();
    tab.send_text("go=paste", Some("rojo|red"));
    tab.fail_to_store("go=keep&name=Colours", "full");
    tab.shows("no room");
    tab.shows("not kept yet");

    let list = tab.keep("Pets", "gato|cat\nperro|dog");
    tab.review(&list);
    tab.fail_to_store("guess=gato", "unknown");
    tab.shows("could not store");
    tab.shows("answer won");
    tab.send("do=next");
    tab.send("guess=perro");
    let mut other = tab.another();
    other.expect("go=stats", "<td>1</td><td>1</td>");
    assert!(!other.send("go=home").html.contains("<bdi>Colours</bdi></strong> <span>1 card"));
}
