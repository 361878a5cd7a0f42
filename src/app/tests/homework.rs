//! Homework: from the teacher's form to a pupil's phone, and back into the mark book.

use super::*;
use crate::class::{HandIn, Homework};
use crate::formats::link::Link;

/// Three cards with clues.
const ANIMALS: &str = "gato|cat\nperro|dog\nvaca|cow";

impl Tab {
    /// The text on the screen between two others.
    #[track_caller]
    fn between(&self, start: &str, end: &str) -> String {
        self.shows(start);
        self.html.split(start).nth(1).unwrap().split(end).next().unwrap().to_owned()
    }

    /// Plays the animals to their end. For the dog, these `wrong` answers come first.
    fn play_animals(&mut self, wrong: &[&str]) {
        for _ in 0..3 {
            let clue = self.between("for &quot;", "&quot;");
            let (answer, _) = ANIMALS
                .lines()
                .filter_map(|line| line.split_once('|'))
                .find(|card| card.1 == clue)
                .unwrap();
            for line in wrong.iter().filter(|_| clue == "dog").chain([&answer]) {
                self.send(&format!("guess={line}"));
            }
            self.send("next=yes");
        }
    }

    /// Hands in, and gives the code.
    fn hand_in(&mut self) -> String {
        self.send("go=hand-in");
        format!("GUESS1{}", self.between("GUESS1", "<"))
    }

    /// Collects what is in some text.
    fn collect(&mut self, text: &str) {
        self.send_text("go=collect-text", Some(text));
    }
}

/// A teacher who has set the animals for a class with a list of names.
struct Setting {
    teacher: Tab,
    link: String,
    /// The fields that name the class, and those that name the homework.
    class: String,
    homework: String,
}

impl Setting {
    fn new(names: &str) -> Self {
        let mut teacher = Tab::on_site();
        let list = teacher.keep("Week 1", ANIMALS);
        teacher.expect(
            &format!("go=set-homework&list={list}&game=quiz&class-name=4B"),
            "Homework for 4B",
        );
        let link = teacher.code();
        let class = format!("class={}", teacher.value_of("class"));
        let homework = format!("{class}&homework={}", teacher.value_of("homework"));
        teacher.send_text(&format!("go=save-class&{class}&name=4B"), Some(names));
        Self { teacher, link, class, homework }
    }

    /// The code of a pupil who does it on a phone of their own.
    fn done_by(&self, name: &str, wrong: &[&str]) -> String {
        let mut phone = Tab::new().for_links();
        phone.visit(&self.link);
        phone.send(&format!("go=name&name={name}"));
        phone.play_animals(wrong);
        phone.hand_in()
    }

    /// The rows of the class's CSV, after its header.
    fn grid(&mut self) -> Vec<String> {
        let (_, file) = self.teacher.download(&format!("go=export-marks&{}", self.class));
        String::from_utf8(file).unwrap().lines().skip(1).map(String::from).collect()
    }

    /// Answers the first question about a name with the button that has a label.
    fn answer(&mut self, label: &str) {
        self.teacher.send(&format!("go=marks&{}", self.class));
        let hand_in = self.teacher.value_of("hand-in");
        let button = self.teacher.between("name=\"hand-in\"", &format!("{label}<"));
        let whose = button.rsplit("value=\"").next().unwrap().split('"').next().unwrap();
        self.teacher.send(&format!("go=identify&{}&hand-in={hand_in}&whose={whose}", self.class));
    }
}

#[test]
fn pupils_share_a_device_each_with_their_own_work() {
    let link = Setting::new("").link;
    let mut device = Tab::new().for_links();
    device.visit(&link);
    device.expect("guess=x", "Who is playing?");
    device.expect("go=name&name= ", "Please type a name");
    device.expect("go=name&name=Bea", "3 tries");
    device.play_animals(&[]);
    let code = device.hand_in();
    device.shows("Bea · Week 1 · 3 of 3 right · 2024-10-04 12:00");
    device.shows(r#"data-file="Week 1 - Bea - 2024-10-04.txt""#);

    let mut old_tab = device.for_links();
    old_tab.visit(&link);
    device.expect("go=who", "I am Bea");
    device.expect("go=name&name=Cal", "Round 1 of 3");
    device.send("guess=x");
    device.expect("go=summary", "<h1>Not finished yet</h1>");
    device.shows("You can hand in once");
    assert_eq!(old_tab.hand_in(), code);

    device.device.clock = || Now::at(20_007 * 86_400, 0);
    let mut later = device.for_links();
    later.visit(&link);
    later.shows("2 tries");
    later.send("go=who");
    later.expect("go=name&name=BEA", "If that was you");
    later.expect("go=name&name=BEA&known=yes", "Finished, <bdi>Bea");
    assert_eq!(later.hand_in(), code);
}

#[test]
fn a_plain_link_plays_at_once_and_is_collected_when_its_link_is_pasted() {
    let mut teacher = Tab::on_site();
    let list = teacher.keep("Week 1", ANIMALS);
    teacher.send(&format!("go=link&list={list}&game=quiz"));
    let link = teacher.code();
    let mut phone = Tab::new().for_links();
    phone.visit(&link);
    phone.play_animals(&["pero"]);
    phone.expect("go=hand-in", "Who is playing?");
    phone.expect("go=name&name=Bea", "2 of 3 right · 1 more with help");
    let code = phone.hand_in();

    teacher.visit(&format!("collect?code={code}"));
    teacher.shows("not in this mark book: 1");
    let mut next_scan = teacher.another();
    next_scan.expect("go=collect", &code);
    next_scan.collect(&format!("https://a.example/play.html#{link}"));
    next_scan.shows("Collected: 1.");
    next_scan.shows("Week 1</bdi> · <bdi>My class");
    assert!(!next_scan.html.contains(&code));
}

#[test]
fn to_set_the_same_again_makes_new_homework_only_for_another_class_or_day() {
    let Setting { mut teacher, link, class, .. } = Setting::new("");
    teacher.send("go=home");
    let form = format!("go=set-homework&list={}&game=quiz", teacher.value_of("list"));
    teacher.expect(&format!("{form}&{class}"), &link);
    teacher.expect(&format!("{form}&class=new&class-name=4b"), &link);
    assert!(!teacher.send(&format!("{form}&class=new&class-name=5A")).html.contains(&link));
    let mut next_week = teacher.another_at(|| Now::at(20_007 * 86_400, 0));
    next_week.send(&format!("{form}&{class}"));
    next_week.expect(&format!("go=marks&{class}"), "2024-10-11");
    next_week.shows("2024-10-04");
}

#[test]
fn collecting_drops_repeats_keeps_further_attempts_and_names_what_it_cannot_take() {
    let mut setting = Setting::new("Bea Smith\n=Cal\nDan");
    let mut phone = Tab::new().for_links();
    phone.visit(&setting.link);
    phone.send("go=name&name=bea");
    phone.play_animals(&["pero", "x", "y"]);
    let first = phone.hand_in();
    phone.send("go=restart-now");
    phone.play_animals(&[]);
    let second = phone.hand_in();
    let cal = setting.done_by("=Cal", &["<i>pero"]);
    let other = Setting::new("").done_by("Eve", &[]);

    let text = format!("{second}, and\n{first}\n> {first}\nDan's:\n{}\n{cal} {other}", &cal[..40]);
    let teacher = &mut setting.teacher;
    teacher.collect(&text);
    for told in [
        "Collected: 3.",
        "only once: 1.",
        "line 5, after “Dan's:”",
        "Eve · 3 of 3",
        "Handed in: 2 of 3",
    ] {
        teacher.shows(told);
    }
    teacher.expect(&format!("go=marks&{}", setting.homework), "Not handed in: 1");
    teacher.shows("Try 2");
    teacher
        .shows("<td>2</td><td><ul class=\"misses\"><li><bdi>pero</bdi></li><li><bdi>&lt;i&gt;pero");
    teacher.expect(&format!("go=marks&{}", setting.class), "<td class=\"\">2 (3)</td>");

    let (name, file) = teacher.download(&format!("go=export-marks&{}", setting.homework));
    assert_eq!(name, "4B - Week 1 - 2024-10-04.csv");
    let rows = "Bea Smith,2,0,3,0,2024-10-04 12:00,2,3,perro (pero),typing\n'=Cal,2,1,3,0,2024-10-04 12:00,1,2,perro (<i>pero),typing\nDan,,,,,,,,,\n";
    assert!(String::from_utf8(file).unwrap().ends_with(rows));
    teacher.expect(&format!("go=keep-missed&{}", setting.homework), "Week 1 (missed)");
    let list = teacher.value_of("list");
    assert_eq!(teacher.cards(&list), ["perro,dog"]);
}

#[test]
fn the_grid_says_so_if_the_only_hand_in_is_a_second_try() {
    let mut setting = Setting::new("Bea");
    let first = HandIn::of_code(&setting.done_by("Bea", &[])).unwrap();
    setting.teacher.collect(&HandIn { restarts: 1, ..first }.code());
    setting.teacher.expect(&format!("go=marks&{}", setting.class), "3<small>Try 2");
}

#[test]
fn a_close_name_is_asked_about_once_and_a_shared_one_each_time() {
    let mut setting = Setting::new("Amelia\nJohn\nSam Brown\nSam Green");
    let collect = |setting: &mut Setting, name: &str, wrong: &[&str]| {
        let code = setting.done_by(name, wrong);
        setting.teacher.collect(&code);
        setting.teacher.html.contains("Who is")
    };
    assert!(collect(&mut setting, "Amellia", &[]));
    setting.answer("Amelia");
    assert!(collect(&mut setting, "Joan", &[]));
    setting.answer("Someone else");
    setting.teacher.shows("These names are not in the class");
    assert!(!collect(&mut setting, "amellia", &["x"]) && !collect(&mut setting, "Joan", &["x"]));
    assert!(collect(&mut setting, "Sam", &[]));
    setting.answer("Sam Green");
    assert!(collect(&mut setting, "Sam", &["x"]));
    setting.teacher.shows("Sam Green</bdi> <small>(has handed this in");
    setting.answer("Sam Brown");
    let grid = setting.grid();
    assert_eq!(grid[1..4], ["John,", "Sam Brown,2", "Sam Green,3"]);
    assert!(grid.len() == 5 && grid[0] != "Amelia," && grid[4].starts_with("Joan,"));
}

#[test]
fn the_mark_book_is_in_a_backup_and_what_is_deleted_for_good_never_comes_back() {
    let mut setting = Setting::new("Zebedee\nCal");
    let codes = [setting.done_by("Zebedee", &["x"]), setting.done_by("Cal", &[])];
    setting.teacher.collect(&codes[0]);
    let (_, backup) = setting.teacher.download("go=backup");
    setting.teacher.shows("with the mark book");
    let mut phone = Tab::new();
    phone.open_file("a.guesswork", &backup);
    phone.shows("The mark book has changed");
    phone.open_file("reply.txt", codes[1].as_bytes());
    phone.shows("Handed in: 2");
    let (_, from_phone) = phone.download("go=backup");

    let teacher = &mut setting.teacher;
    teacher.send(&format!("go=marks&{}", setting.class));
    let pupil = teacher.value_of("pupil");
    teacher.expect(
        &format!("go=delete-marks&{}&pupil={pupil}", setting.class),
        "Delete Zebedee for good?",
    );
    teacher.send("go=confirm");
    teacher.open_file("b.guesswork", &from_phone);
    teacher.collect(&codes[0]);
    teacher.shows("deleted them for good: 1");
    assert_eq!(setting.grid(), ["Cal,3"]);
    let holds = |tab: &Tab, text: &str| {
        tab.stored.lock().unwrap().iter().any(|(key, value)| {
            key.starts_with("progress/") && String::from_utf8_lossy(value).contains(text)
        })
    };
    assert!(holds(&setting.teacher, &codes[1]));
    assert!(!holds(&setting.teacher, "Zebedee") && !holds(&setting.teacher, &codes[0]));

    let teacher = &mut setting.teacher;
    teacher.expect(&format!("go=delete-marks&{}", setting.class), "go too: 1");
    teacher.send("go=confirm");
    teacher.open_file("b.guesswork", &from_phone);
    teacher.shows("Nothing new");
    phone.open_file("c.guesswork", &teacher.download("go=backup").1);
    phone.shows("deleted on the other device: 2");
    for tab in [teacher, &mut phone] {
        tab.expect(&format!("go=marks&{}", setting.class), "not in this mark book");
        assert!(!holds(tab, "\"Cal\"") && !holds(tab, "GUESS1"));
    }
}

#[test]
fn the_file_of_homework_has_its_pictures_and_is_handed_in_as_its_link_is() {
    let mut teacher = Tab::on_site();
    teacher.open_file("a.apkg", include_bytes!("../../../tests/anki/with-media.apkg"));
    let list = teacher.keep_as("Pictures");
    teacher.expect(&format!("go=set-homework&list={list}&game=quiz"), "No link can be made");
    let homework = teacher.value_of("homework");
    let source = crate::formats::handout::SLOT.concat();
    let file = teacher
        .send_text(&format!("go=homework-file&homework={homework}"), Some(&source))
        .download
        .unwrap();
    assert_eq!(file.name, "My class - Pictures - 2024-10-04.html");
    let page = String::from_utf8(teacher.file.clone()).unwrap();
    assert_eq!(page.matches("data:image/png").count(), 2);

    let json = page
        .strip_prefix(crate::formats::handout::SLOT[0])
        .unwrap()
        .strip_suffix("</script>")
        .unwrap();
    let mut computer = Tab::open(serde_json::from_str(json).unwrap(), Stored::default());
    computer.send("go=name&name=7");
    for _ in 0..4 {
        computer.send("do=stop");
        computer.send("next=yes");
    }
    teacher.send_text("go=paste", Some(&computer.hand_in()));
    teacher.shows("7 · 0 of 4 right");
}

#[test]
fn of_a_rooms_downloads_the_latest_counts_in_any_order() {
    let mut setting = Setting::new("Sue");
    let homework = Homework::of_link(Link::unpack(&setting.link).unwrap(), 0);
    let download = |time: i64, wrong: &[&str]| {
        let played = HandIn::of_code(&setting.done_by("Sue", wrong)).unwrap();
        homework.clone().marks_file(&[HandIn { time, player: Some(1), ..played }])
    };
    let downloads = [download(1, &["x"]), download(3, &[]), download(2, &["x"]), download(4, &[])];
    for (file, told) in downloads.iter().zip(["Collected: 1", "Corrected", "Repeats", "Repeats"]) {
        setting.teacher.open_file("marks.json", file.as_bytes());
        setting.teacher.shows(told);
    }
    assert_eq!(setting.grid(), ["Sue,3"]);
}

#[test]
fn two_who_type_one_name_in_a_room_are_asked_about_in_each_room() {
    let mut setting = Setting::new("Sam Jones\nSamuel Smith");
    let played =
        [&[][..], &["x"]].map(|wrong| HandIn::of_code(&setting.done_by("Sam", wrong)).unwrap());
    for (room, order) in [(1, ["Sam Jones", "Samuel Smith"]), (2, ["Samuel Smith", "Sam Jones"])] {
        let homework =
            Homework { id: room, ..Homework::of_link(Link::unpack(&setting.link).unwrap(), 0) };
        let player = |at: usize, name: &str| HandIn {
            homework: room,
            name: name.to_owned(),
            time: at as i64,
            player: Some(at as u64),
            ..played[at].clone()
        };
        let file = homework.marks_file(&[player(0, "Sam"), player(1, "Sam (2)")]);
        setting.teacher.open_file("marks.json", file.as_bytes());
        assert_eq!(setting.teacher.html.matches("Who is").count(), 2);
        order.into_iter().for_each(|name| setting.answer(name));
    }
    assert_eq!(setting.grid(), ["Sam Jones,3,2,", "Samuel Smith,2,3,"]);
}

#[test]
fn a_phone_that_has_only_collected_undoes_nothing_that_was_chosen_on_the_laptop() {
    let mut setting = Setting::new("Sam Brown\nSam Green\nZofia");
    let codes = [setting.done_by("Sam", &[]), setting.done_by("Zofia", &["x"])];
    setting.teacher.collect(&codes[0]);
    setting.answer("Sam Green");
    let mut phone = Tab::new().another_at(|| Now::at(20_007 * 86_400, 0));
    phone.collect(&format!("https://a.example/play.html#{}. {}", setting.link, codes.join(" ")));
    phone.shows("My class");

    let (_, from_laptop) = setting.teacher.download("go=backup");
    setting.teacher.open_file("a.guesswork", &phone.download("go=backup").1);
    assert_eq!(setting.grid(), ["Sam Brown,", "Sam Green,3", "Zofia,2"]);
    phone.open_file("b.guesswork", &from_laptop);
    setting.teacher = phone;
    assert_eq!(setting.grid(), ["Sam Brown,", "Sam Green,3", "Zofia,2"]);
}

#[test]
fn a_corrected_answer_about_a_name_holds_from_then_on() {
    let mut setting = Setting::new("Mohammed\nNoah");
    let codes = [setting.done_by("Mo", &[]), setting.done_by("Mo", &["x"])];
    setting.teacher.collect(&codes[0]);
    let hand_in = setting.teacher.value_of("hand-in");
    setting.answer("Someone else");
    let pupils: Vec<String> = setting
        .teacher
        .html
        .split(r#"name="pupil" value=""#)
        .map(|rest| rest.split('"').next().unwrap().into())
        .collect();
    for pupil in [&pupils[2], &pupils[1]] {
        setting
            .teacher
            .send(&format!("go=identify&{}&hand-in={hand_in}&whose={pupil}", setting.class));
    }
    setting.teacher.collect(&codes[1]);
    assert_eq!(setting.grid()[1..], ["Noah,"]);
}

#[test]
fn a_correction_moves_one_hand_in_and_a_nickname_that_two_have_used_is_asked_about() {
    let mut setting = Setting::new("Katherine\nKathleen");
    let [first, second, third] =
        [&[][..], &["x"], &["y"]].map(|wrong| setting.done_by("Kath", wrong));
    setting.teacher.collect(&first);
    setting.answer("Katherine");
    setting.teacher.collect(&second);
    let Setting { teacher, class, .. } = &mut setting;
    teacher.send(&format!("go=marks&{class}"));
    let pupil = teacher.value_of("pupil");
    teacher.send(&format!("go=marks&{class}&pupil={pupil}"));
    let hand_in = teacher.between("name=\"hand-in\"><option value=\"", "\"");
    teacher.shows(&format!("name=\"whose\"><option value=\"{pupil}\""));
    let other = teacher.between("Katherine</option><option value=\"", "\"");
    teacher.send(&format!("go=identify&{class}&hand-in={hand_in}&whose={other}"));
    let mut marks: Vec<String> =
        setting.grid().iter().map(|row| row.split(',').nth(1).unwrap().into()).collect();
    marks.sort();
    assert_eq!(marks, ["2", "3"]);
    setting.teacher.collect(&third);
    setting.teacher.shows("Who is");
}

#[test]
fn a_leaver_keeps_their_marks_and_a_hand_in_or_the_names_can_go_alone() {
    let mut setting = Setting::new("Bea\nCal Li");
    let code = setting.done_by("cal", &["x"]);
    let Setting { teacher, class, homework, .. } = &mut setting;
    teacher.collect(&code);
    teacher.expect(&format!("go=marks&{class}"), "67%");
    let bea = format!("{class}&pupil={}", teacher.value_of("pupil"));
    teacher.send(&format!("go=save-pupil&{bea}&name=Bea&left=yes"));
    teacher.expect(&format!("go=marks&{homework}"), "Handed in: 1 of 1");
    teacher.expect(&format!("go=marks&{class}"), "has left");

    teacher.expect(&format!("go=delete-names&{class}"), "Every hand-in stays");
    teacher.send("go=confirm");
    assert_eq!(teacher.visit(&format!("marks?{bea}")).address, format!("marks?{class}"));
    let hand_in = teacher.value_of("pupil");
    teacher
        .expect(&format!("go=delete-hand-in&{class}&hand-in={hand_in}"), "cal · Week 1 · 2 of 3");
    teacher.send("go=confirm");
    assert_eq!(setting.grid(), [""; 0]);
}

#[test]
fn the_first_version_of_a_mark_book_still_opens_and_takes_its_codes_for_repeats() {
    let mut teacher = Tab::on_site();
    teacher.open_file("a.guesswork", include_bytes!("../../../tests/saved/v6/backup.guesswork"));
    teacher.open_file("replies.txt", include_bytes!("../../../tests/saved/v6/hand-ins.txt"));
    teacher.shows("only once: 3");
    let link = include_str!("../../../tests/saved/v6/homework-link.txt").trim();
    let class = format!("class={}", teacher.value_of("class"));
    teacher.send(&format!("go=send&homework={}", teacher.value_of("homework")));
    assert_eq!(
        Link::unpack(&teacher.code()).unwrap().id(),
        Link::pasted(link).unwrap().unwrap().id()
    );
    teacher.open_file("room.json", include_bytes!("../../../tests/saved/v6/room-marks.json"));
    let mut setting = Setting { teacher, link: String::new(), class, homework: String::new() };
    assert_eq!(setting.grid(), ["Zoey Hall,1,", "Dan Li,,1", "'=7,3,"]);
}

#[test]
fn an_old_backup_neither_takes_nor_brings_back_anything_once_homework_is_added_again() {
    for deletes_class in [true, false] {
        let mut setting = Setting::new("Bea\nCal\nDan");
        let [bea, cal, dan] = ["Bea", "Cal", "Dan"].map(|name| setting.done_by(name, &[]));
        let Setting { teacher, class, homework, link } = &mut setting;
        teacher.collect(&format!("{bea} {cal}"));
        let (_, backup) = teacher.download("go=backup");
        teacher
            .send(&format!("go=delete-marks&{}", if deletes_class { &class } else { &homework }));
        teacher.send("go=confirm");
        teacher.collect(&format!("{cal} {dan} https://a.example/play.html#{link}"));
        *class = format!("class={}", teacher.value_of("class"));
        teacher.open_file("old.guesswork", &backup);
        let marked: Vec<String> =
            setting.grid().into_iter().filter(|row| row.ends_with('3')).collect();
        assert_eq!(marked, ["Cal,3", "Dan,3"]);
    }
}

#[test]
fn a_merge_collects_what_waited_and_loses_no_hand_in_that_the_other_device_never_saw() {
    let mut setting = Setting::new("Ben");
    let code = setting.done_by("Ben", &[]);
    let Setting { teacher, homework, .. } = &mut setting;
    let mut phone = Tab::new();
    phone.collect(&code);
    phone.open_file("a.guesswork", &teacher.download("go=backup").1);
    phone.shows("now in the mark book: 1.");
    phone.expect(&format!("go=marks&{homework}"), "Handed in: 1 of 1");

    teacher.send(&format!("go=delete-marks&{homework}"));
    teacher.send("go=confirm");
    phone.open_file("b.guesswork", &teacher.download("go=backup").1);
    phone.shows("only this device had");
    phone.expect("go=collect", &code);
}

#[test]
fn a_list_that_is_pasted_again_adds_only_the_newcomer_who_takes_nobodys_marks() {
    let mut setting = Setting::new("1. James Smith\n2. Zoe Li");
    let code = setting.done_by("James", &[]);
    setting.teacher.collect(&code);
    let names = "1. James Patel\n2. James Smith\n3. Zoe Li";
    setting.teacher.send_text(&format!("go=save-class&{}&name=4B", setting.class), Some(names));
    assert_eq!(setting.grid(), ["1. James Smith,3", "2. Zoe Li,", "1. James Patel,"]);
}

#[test]
fn the_mark_book_and_its_file_say_how_homework_was_answered() {
    let mut setting = Setting::new("Bea");
    let list = setting.teacher.keep("Week 2", ANIMALS);
    let form = format!("go=set-homework&list={list}&game=quiz&answer-by=tiles&{}", setting.class);
    setting.teacher.expect(&form, "Quiz · Tiles");
    setting.link = setting.teacher.code();
    let code = setting.done_by("Bea", &[]);
    setting.teacher.collect(&code);
    setting.teacher.expect(&format!("go=marks&{}", setting.class), "3<small>Tiles</small>");
    assert!(setting.grid()[0].contains(",3,tiles"));
}

#[test]
fn a_word_that_is_mended_is_practised_so_and_its_homework_is_told_from_the_first() {
    let mut setting = Setting::new("Bea");
    let code = setting.done_by("Bea", &["x"]);
    let Setting { teacher, class, homework, .. } = &mut setting;
    teacher.collect(&code);
    teacher.expect("go=home", "Week 1");
    let list = teacher.value_of("list");
    teacher.send(&format!("go=cards&list={list}"));
    teacher.send("go=text");
    teacher.send_text("go=save-text", Some("gato | cat\nperra | dog\nvaca | cow"));

    teacher.send(&format!("go=set-homework&list={list}&game=quiz&{class}"));
    teacher.expect(&format!("go=marks&{class}"), "Week 1 (2)");
    teacher.send(&format!("go=keep-missed&{homework}"));
    let missed = teacher.value_of("list");
    assert_eq!(teacher.cards(&missed), ["perra,dog"]);
}

#[test]
fn someone_else_with_a_shared_name_takes_it_from_no_pupil() {
    let mut setting = Setting::new("Sam Brown\nSam Green");
    let stranger = setting.done_by("Sam", &[]);
    setting.teacher.collect(&stranger);
    setting.answer("Someone else");
    assert!(!setting.teacher.html.contains("Who is"));
    let pupil = setting.done_by("Sam", &["x"]);
    setting.teacher.collect(&pupil);
    setting.answer("Sam Green");
    assert_eq!(setting.grid(), ["Sam Brown,", "Sam Green,2", "Sam,3"]);
}

#[test]
fn back_from_homework_leads_to_where_it_was_reached_from() {
    let mut setting = Setting::new("Bea");
    let teacher = &mut setting.teacher;
    teacher.send(&format!("go=send&{}", setting.homework));
    teacher.expect("go=up", "Not handed in");
    teacher.send("go=home");
    let list = teacher.value_of("list");
    teacher.send(&format!("go=set-homework&list={list}&game=puzzle&{}", setting.class));
    teacher.expect("go=up", r#"value="puzzle" checked"#);
}
