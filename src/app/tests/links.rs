//! Links: making one, playing it, and keeping its cards.

use super::*;

impl Tab {
    /// The whole page on a site.
    pub fn on_site() -> Self {
        Self { site: Some("https://a.example/words/index.html#home".into()), ..Self::new() }
    }

    /// The code of the link on the screen.
    #[track_caller]
    pub fn code(&self) -> String {
        self.shows("play.html#");
        self.html.split("play.html#").nth(1).unwrap().split('"').next().unwrap().to_owned()
    }

    /// The page that plays links, in the same browser.
    pub fn for_links(&self) -> Self {
        Self {
            app: Box::new(PupilPage::new(Start::default(), self.device.clone())),
            ..self.another()
        }
    }
}

/// The code of a link to a list, with some more fields of the teacher's form.
fn code(list: &str, form: &str) -> String {
    let mut teacher = Tab::on_site();
    let list = teacher.keep("Week 1", list);
    teacher.expect(&format!("go=link&list={list}&{form}"), "https://a.example/words/play.html#1");
    teacher.code()
}

#[test]
fn a_file_asks_once_for_the_site_and_a_reload_shows_the_same_link() {
    let mut tab = Tab::new();
    let form = format!("go=link&list={}", tab.keep("Pets", "gato|cat\nperro|dog"));
    tab.expect(&form, r#"name="site""#);
    tab.expect("go=set-site&site=javascript:alert(1)", r#"role="alert""#);
    let address = tab.send("go=set-site&site=a.example/words").address;
    tab.shows("<svg");
    assert_eq!(tab.another().visit(&address).html, tab.html);
    tab.another().expect(&form, "https://a.example/words/play.html#1");
}

#[test]
fn each_link_plays_at_once_and_goes_on_where_it_was_left() {
    let first = code("gato|<i>cat</i> & co\nperro|dog", "game=quiz&seed=1");
    let second = code("uno|one", "game=puzzle&interface=fr");
    let mut phone = Tab::new().for_links();
    assert!(phone.visit(&first).may_reload);
    assert_eq!(phone.send("go=look").address, format!("{first}?look"));
    phone.shows("&amp; co");
    phone.visit(&first);
    phone.expect("guess=x&step=0", "2 tries");
    phone.visit(&second);
    phone.shows(r#"<html lang="fr""#);
    let reply = phone.for_links().visit(&format!("{first})."));
    assert!(reply.html.contains("2 tries") && reply.is_in_game && !reply.may_reload);
}

#[test]
fn a_link_that_cannot_be_opened_says_why() {
    let code = code("gato|cat", "game=quiz");
    let mut phone = Tab::new().for_links();
    let newer = code.replacen('1', "2", 1);
    for (address, why) in
        [("", "no cards"), (&code[..30], "cut short"), ("x", "damaged"), (&newer, "newer")]
    {
        phone.visit(address);
        phone.shows(why);
    }
}

#[test]
fn a_few_cards_of_a_list_are_asked_and_marked_as_in_the_whole() {
    let mut phone = Tab::new().for_links();
    let code_of_one = code("coche|car\ncarro|car", "game=quiz&rounds=1");
    for answer in ["coche", "carro"] {
        phone.visit(&code_of_one);
        phone.expect(&format!("guess={answer}"), "Correct!");
        phone.send("go=restart-now");
    }
    phone.visit(&code("cat|pet\ndog|pet\nrat|pet\nhen|pet\nfish|pet", "game=puzzle&rounds=2"));
    phone.shows("Category: pet");
}

#[test]
fn a_long_link_offers_fewer_cards_or_a_file() {
    let mut tab = Tab::on_site();
    tab.expect("go=link&list=builtin:words&game=puzzle", "Make a hand-out");
    tab.shows("at most 500 cards");
    tab.shows("too long for a QR code");
    let fewer = tab.value_of("rounds");
    let drawn = tab.value_of("drawn");
    tab.expect(
        &format!("go=link&list=builtin:words&game=puzzle&rounds={fewer}&drawn={drawn}"),
        "<svg",
    );
    assert!(
        (1900..=2000).contains(&(tab.code().len() + 34)) && !tab.html.contains("Make a hand-out")
    );

    tab.open_file("a.apkg", include_bytes!("../../../tests/anki/with-media.apkg"));
    let list = tab.keep_as("Pictures");
    tab.expect(&format!("go=link&list={list}"), "pictures or sounds");
}

#[test]
fn the_cards_of_a_link_are_kept_in_their_order_under_its_name() {
    let code = code("uno|one\ndos|two\ntres|three", "game=quiz");
    let mut colleague = Tab::new();
    colleague.for_links().visit(&code).html.find(&format!("index.html#keep?link={code}")).unwrap();
    for _ in 0..2 {
        colleague.visit(&format!("keep?link={code}"));
    }
    colleague.send_text("go=paste", Some(&format!("https://b.example/play.html#{code}")));
    assert_eq!(colleague.keys("draft/").len(), 1);
    assert_eq!(colleague.value_of("name"), "Week 1");
    colleague.shows("dos | two");
    let list = colleague.keep_as("Week 1");
    assert_eq!(colleague.cards(&list), ["uno,one", "dos,two", "tres,three"]);
    colleague.send_text("go=paste", Some(&format!("https://a.example/play.html#{}", &code[..40])));
    colleague.shows("cut short");
}

#[test]
fn a_list_that_may_not_be_looked_at_is_offered_only_at_the_end() {
    let mut phone = Tab::new().for_links();
    assert!(!phone.visit(&code("gato|cat", "game=quiz&hide=yes")).html.contains("Keep this list"));
    phone.send("guess=gato");
    phone.expect("step=1", "Keep this list");
}

#[test]
fn practice_is_called_so_and_has_a_way_back_to_the_finished_result() {
    let mut phone = Tab::new().for_links();
    phone.visit(&code("gato|cat", "game=quiz"));
    for _ in 0..3 {
        phone.send("guess=x");
    }
    phone.expect("step=3", "0 of 1 right");
    phone.expect("do=practise", "Practice · ");
    phone.shows("See how you did");
    phone.expect("go=summary", "<h1>Finished");
    phone.shows("Hand in");
    phone.expect("go=resume", "Practice · ");
}

#[test]
fn the_teachers_form_is_as_it_was_last_used_on_that_list() {
    let mut tab = Tab::on_site();
    let pets = tab.keep("Pets", "gato|cat");
    let numbers = tab.keep("Numbers", "uno|one");
    tab.send(&format!("go=link&list={pets}&game=quiz&marking=lenient"));
    let mut later = tab.another_at(|| Now::at(20_007 * 86_400, 0));
    assert!(later.send(&format!("go=teacher&list={pets}")).address.contains("marking=lenient"));
    assert!(!later.send(&format!("go=teacher&list={numbers}")).address.contains("lenient"));
}

#[test]
fn a_link_that_is_made_again_is_the_same_unless_it_draws_some_cards() {
    let list = "uno|one\ndos|two\ntres|three";
    assert_eq!(code(list, "game=quiz"), code(list, "game=quiz"));
    assert_ne!(code(list, "game=quiz&rounds=2"), code(list, "game=quiz&rounds=2"));
}

#[test]
fn the_teachers_form_is_the_same_for_the_next_week_of_a_list() {
    let mut tab = Tab::on_site();
    let list = tab.keep("Words", "word,meaning,tags\nuno,one,w1\ndos,two,w2");
    tab.send(&format!("go=set-homework&list={list}&tag:w1=yes&game=quiz&marking=lenient"));
    let address = tab.send(&format!("go=teacher&list={list}&tag:w2=yes")).address;
    assert!(
        ["lenient", "class=", "w2"].iter().all(|part| address.contains(part))
            && !address.contains("w1")
    );
}
