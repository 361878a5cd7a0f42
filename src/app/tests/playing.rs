//! Games, classes and hand-outs.

use super::*;

/// What a page starts from that is a hand-out of the quiz on a list.
fn handout(list: &str) -> String {
    let open = r#"<script id="start" type="application/json">"#;
    let close = "</script>";
    let mut teacher = Tab::new();
    let form = format!("go=hand-out&game=quiz&list={}", teacher.keep("Week 1", list));
    let file = teacher.send_text(&form, Some(&format!("{open}null{close}"))).download.unwrap();
    assert_eq!(file.name, "Week 1.html");
    String::from_utf8(teacher.file).unwrap().replace(open, "").replace(close, "")
}

/// A pupil's tab with a hand-out.
fn pupil(handout: &str, stored: &Stored) -> Tab {
    Tab::open(serde_json::from_str(handout).unwrap(), stored.clone())
}

#[test]
fn a_round_that_is_won_in_one_tab_counts_in_another() {
    let mut first = Tab::new();
    let mut second = first.another();
    assert!(!second.send("go=stats").html.contains("<table>"));
    let list = first.win_a_round();
    second.expect("go=stats", r#""row">Quiz</th><td>1</td><td>1</td>"#);
    second.expect(&format!("go=stats&list={list}"), "<td>1</td><td>1</td>");
}

#[test]
fn the_settings_choose_the_language_of_every_tab() {
    let mut tab = Tab::new();
    tab.expect("go=settings&interface=fr", r#"<html lang="fr""#);
    tab.another().expect("go=home", r#"<html lang="fr""#);
}

#[test]
fn the_projector_goes_on_with_its_class_until_its_list_changes() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat");
    let start = &format!("go=project&game=puzzle&teams=2&list={list}");
    tab.send(start);
    tab.expect("guess=g&step=0", "Team 1 <strong>1</strong>");
    tab.send("go=home");
    tab.expect(&format!("go=teacher&list={list}"), r#"<option value="2" selected>"#);
    tab.expect(start, "Team 1 <strong>1</strong>");
    tab.shows("For another class");
    tab.shows(r#"value="restart""#);

    let mut other = tab.another();
    other.send(&format!("go=cards&list={list}"));
    other.send("go=text");
    other.send_text("go=save-text", Some("perro | dog"));
    tab.expect("guess=a&step=1", "The list has changed");
    tab.expect(start, "Clue: dog");
}

#[test]
fn the_teachers_form_makes_a_file_or_says_what_is_wrong() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat");
    let sheet = tab.send(&format!("go=print&game=quiz&title=Monday&list={list}")).download.unwrap();
    assert!(
        sheet.handling == Handling::Print && String::from_utf8_lossy(&tab.file).contains("Monday")
    );
    let package = tab.send(&format!("go=scorm&game=quiz&list={list}")).download.unwrap();
    assert!(package.name == "Pets.zip" && tab.file.starts_with(b"PK"));
    let refused = tab.send(&format!("go=print&game=quiz&rounds=0&list={list}"));
    assert!(refused.download.is_none() && refused.html.contains(r#"role="alert""#));
}

#[test]
fn a_handout_is_one_game_in_every_tab_and_starts_again_only_after_a_question() {
    let handout = handout("gato|cat");
    let stored = Stored::default();
    let mut first = pupil(&handout, &stored);
    let mut second = pupil(&handout, &stored);
    first.expect("go=home", r#"name="step" value="0""#);
    first.expect("guess=QUIT&step=0", r#"value="stop""#);
    first.send("guess=perro&step=0");
    second.expect("guess=vaca&step=0", r#"name="step" value="1""#);
    second.send("guess=gato&step=1");
    second.expect("step=2", "1 more with help");

    second.expect("go=restart", r#"value="restart-now""#);
    second.expect("go=back", "1 more with help");
    second.send("go=restart-now");
    first.expect("", r#"name="step" value="0""#);
}

#[test]
fn home_goes_on_with_the_game_that_was_left() {
    let mut tab = Tab::new();
    assert!(!tab.send("go=home").html.contains("Go on"));
    let list = tab.keep("Pets", "gato|cat");
    tab.send(&format!("go=play&game=quiz&list={list}"));
    tab.expect("guess=perro", "2 attempts");
    assert!(!tab.send("go=up").is_onward);
    tab.expect("go=up", "Quiz · Pets");
    tab.expect("go=go-on", "2 attempts");
    tab.another().expect("go=go-on", "2 attempts");
}

#[test]
fn a_list_of_pictures_is_asked_in_review_and_in_the_daily() {
    let mut tab = Tab::new();
    tab.open_file("with-media.apkg", include_bytes!("../../../tests/anki/with-media.apkg"));
    let list = tab.keep_as("Pictures");
    tab.send(&format!("go=cards&list={list}"));
    tab.send("go=text");
    let text = tab.html.split("</textarea>").next().unwrap().rsplit('>').next().unwrap().to_owned();
    let answers: Vec<&str> =
        text.lines().filter_map(|line| line.split(" |").next()).take(2).collect();
    tab.send_text("go=save-text", Some(&answers.join("\n")));
    for action in ["review", "daily"] {
        tab.expect(&format!("go={action}&list={list}"), "src=\"data:");
        assert!(!tab.html.contains("passed over"), "{}", tab.html);
    }
}

#[test]
fn to_give_up_loses_one_round_of_the_daily_and_goes_on() {
    let mut tab = Tab::new();
    tab.send("go=daily");
    tab.expect("do=give-up", "Next round");
    tab.expect("do=coach", "There were no letters");
    assert!(!tab.html.contains("Hint:"));
    tab.send("next=yes");
    tab.expect("do=give-up", "Next round");
    tab.send("next=yes");
    tab.expect("do=give-up", "The title is");
    assert!(!tab.html.contains("no attempts left"));
    tab.expect(&format!("step={}", tab.value_of("step")), "0 out of 3 rounds");
    tab.shows("Word Puzzle: lost");
}

#[test]
fn a_review_is_finished_on_any_card_without_its_answer() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat");
    tab.send(&format!("go=review&list={list}"));
    tab.expect(&format!("step={}", tab.value_of("step")), r#"value="finish""#);
    assert!(!tab.html.contains("give-up"));
    tab.expect("do=finish", "1 card still to review");
    assert!(!tab.html.contains("gato"));
}

#[test]
fn a_round_that_was_left_goes_on_next_week() {
    let mut tab = Tab::new();
    tab.send("go=play&game=title");
    tab.expect("guess=zzz", "9 attempts");
    let mut later = tab.another_at(|| Now::at(20_007 * 86_400 + 43_200, 0));
    later.expect("go=home", "Go on");
    later.expect("go=go-on", "9 attempts");
}

#[test]
fn a_review_with_cards_left_is_not_praised_as_done() {
    let mut tab = Tab::new();
    let list = tab.keep("Pets", "gato|cat\nperro|dog");
    tab.send(&format!("go=review&list={list}"));
    tab.send("next=yes");
    tab.send("next=yes");
    tab.expect("guess=gato", "Correct!");
    tab.expect("do=finish", "Not finished yet");
    assert!(!tab.html.contains("Well done"));
}
