//! The page's screens, driven as its script drives them.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use super::App;
use super::device::{Device, INCOMING, Storage};
use super::request::{Reply, Request};
use crate::html::handout::Start;
use crate::progress::day::Now;

/// What a browser stores for all its tabs.
type Stored = Arc<Mutex<BTreeMap<String, Vec<u8>>>>;

impl Storage for Mutex<BTreeMap<String, Vec<u8>>> {
    fn keys(&self, start: &str) -> Vec<String> {
        self.lock().unwrap().keys().filter(|key| key.starts_with(start)).cloned().collect()
    }

    fn size(&self, key: &str) -> Option<u64> {
        self.lock().unwrap().get(key).map(|value| value.len() as u64)
    }

    fn read(&self, key: &str, from: u64, to: u64) -> Vec<u8> {
        self.lock().unwrap()[key][from as usize..to as usize].to_vec()
    }

    fn put(&self, key: &str, bytes: &[u8]) {
        self.lock().unwrap().insert(key.to_owned(), bytes.to_vec());
    }

    fn copy(&self, from: &str, to: &str) {
        let value = self.lock().unwrap()[from].clone();
        self.put(to, &value);
    }

    fn remove(&self, key: &str) {
        self.lock().unwrap().remove(key);
    }
}

/// A number that no other call gives, so that no two tabs share a database.
fn new_number() -> u64 {
    static NEXT: AtomicU64 = AtomicU64::new(1);
    NEXT.fetch_add(1, Ordering::Relaxed)
}

/// One tab of a browser.
struct Tab {
    app: App,
    stored: Stored,
    /// What was stored after this tab's last request.
    seen: Option<BTreeMap<String, Vec<u8>>>,
    /// The languages of the browser's voices.
    voices: Vec<String>,
}

impl Tab {
    /// The whole page in a new browser.
    fn new() -> Self {
        Self::open(Start::default(), Stored::default())
    }

    /// A page in a browser that has this `stored`.
    fn open(start: Start, stored: Stored) -> Self {
        let device = Device {
            storage: stored.clone(),
            clock: || Now::at(20_000 * 86_400 + 43_200, 0),
            random_number: new_number,
            show_progress: |_| {},
        };
        Self { app: App::new(start, device), stored, seen: None, voices: Vec::new() }
    }

    /// The whole page in another tab of the same browser.
    fn another(&self) -> Self {
        Self::open(Start::default(), self.stored.clone())
    }

    /// Sends a form, written as in an address but with nothing escaped.
    fn send(&mut self, form: &str) -> Reply {
        let pairs = form.split('&').filter_map(|pair| pair.split_once('='));
        let fields: HashMap<_, _> =
            pairs.map(|(name, value)| (name.into(), value.into())).collect();
        let request = Request {
            fields: fields.into(),
            languages: vec!["en".to_owned()],
            voices: self.voices.clone(),
            is_reloaded: self.seen.as_ref() != Some(&self.stored.lock().unwrap()),
            learner: String::new(),
        };
        let reply = self.app.handle(&request);
        self.seen = Some(self.stored.lock().unwrap().clone());
        reply
    }

    /// Sends a form, and checks that the next screen has some text.
    #[track_caller]
    fn expect(&mut self, form: &str, text: &str) {
        let html = self.send(form).html;
        assert!(html.contains(text), "{form} led to no {text:?} in {html}");
    }

    /// Chooses a file, in place of any chosen before.
    fn choose_file(&self, name: &str, bytes: &[u8]) {
        self.stored.lock().unwrap().retain(|key, _| !key.starts_with(INCOMING));
        self.stored.put(&format!("{INCOMING}{name}"), bytes);
    }

    /// Opens a list, and keeps it under a name.
    fn keep(&mut self, name: &str, text: &str) {
        self.choose_file("words.txt", text.as_bytes());
        self.send("go=open");
        self.expect(&format!("go=keep&name={name}"), "For teachers");
    }

    /// Wins a quiz on a new list of one card.
    fn win_a_round(&mut self) {
        self.keep("Pets", "gato|cat");
        self.send("go=play&game=quiz&list=list/Pets");
        self.expect("guess=gato", "answer won");
    }

    /// The keys that are stored and start so.
    fn keys(&self, start: &str) -> Vec<String> {
        Storage::keys(&*self.stored, start)
    }
}

/// What a page starts from that is a hand-out of the quiz on a list.
fn handout(list: &str) -> String {
    let open = r#"<script id="start" type="application/json">"#;
    let close = "</script>";
    let mut teacher = Tab::new();
    teacher.keep("Week 1", list);
    teacher.choose_file("page", format!("{open}null{close}").as_bytes());
    let file = teacher.send("go=hand-out&game=quiz&list=list/Week 1").download.unwrap();
    assert_eq!(file.name, "Week 1.html");
    String::from_utf8(file.bytes).unwrap().replace(open, "").replace(close, "")
}

/// A pupil's tab with a hand-out.
fn pupil(handout: &str, stored: &Stored) -> Tab {
    Tab::open(serde_json::from_str(handout).unwrap(), stored.clone())
}

#[test]
fn a_kept_list_can_be_renamed_and_is_removed_with_its_files_after_a_question() {
    let mut tab = Tab::new();
    tab.keep("Pets", "gato|cat\nperro|dog");
    tab.another().expect("go=home", "Pets (2 cards)");
    tab.send("go=mend&list=list/Pets");
    tab.send("go=keep&name=Animals");
    assert_eq!(tab.keys("list/"), ["list/Animals"]);
    assert_eq!(tab.keys("files/").len(), 1);

    tab.expect("go=remove", r#"value="remove-now""#);
    tab.expect("go=list", "For teachers");
    assert_eq!(tab.keys("list/").len(), 1);
    tab.send("go=remove-now");
    assert!(tab.keys("list/").is_empty() && tab.keys("files/").is_empty());
}

#[test]
fn a_file_that_cannot_be_read_says_why_and_is_not_kept() {
    let mut tab = Tab::new();
    tab.choose_file("empty.txt", b"");
    tab.expect("go=open", r#"role="alert">empty.txt"#);
    tab.send("go=keep&name=Nothing");
    assert!(tab.keys("list/").is_empty());
    tab.expect("go=play&list=list/Nothing", r#"role="alert""#);
}

#[test]
fn a_round_that_is_won_in_one_tab_counts_in_another() {
    let mut first = Tab::new();
    let mut second = first.another();
    assert!(!second.send("go=stats").html.contains("<table>"));
    first.win_a_round();
    second.expect("go=stats", "<td>1</td><td>1</td>");
    second.expect("go=stats&list=list/Pets", "<td>1</td><td>1</td>");
}

#[test]
fn a_backup_is_restored_in_another_browser_after_a_question() {
    let mut old = Tab::new();
    old.win_a_round();
    let backup = old.send("go=backup").download.unwrap();

    let mut new = Tab::new();
    new.choose_file("progress.db", &backup.bytes[..5000]);
    new.expect("go=open", r#"role="alert""#);
    new.choose_file("progress.db", &backup.bytes);
    new.expect("go=open", r#"value="restore""#);
    new.send("go=restore");
    new.another().expect("go=stats", "<td>1</td><td>1</td>");
}

#[test]
fn stored_progress_that_cannot_be_opened_is_left_as_it_is() {
    let mut tab = Tab::new();
    tab.stored.put("progress/000000", b"from another program");
    tab.win_a_round();
    assert_eq!(tab.send("go=backup").download.unwrap().bytes, b"from another program");
}

#[test]
fn the_settings_choose_the_language_of_every_tab() {
    let mut tab = Tab::new();
    tab.expect("go=settings&interface=fr", r#"<html lang="fr""#);
    tab.another().expect("go=home", r#"<html lang="fr""#);
}

#[test]
fn the_projector_goes_on_with_its_class_after_a_visit_home() {
    let mut tab = Tab::new();
    tab.keep("Pets", "gato|cat");
    let start = "go=project&game=puzzle&teams=2&list=list/Pets";
    tab.send(start);
    tab.expect("guess=g&step=0", "Team 1 <strong>1</strong>");
    tab.send("go=home");
    tab.expect("go=list&list=list/Pets", r#"<option value="2" selected>"#);
    tab.expect(start, "Team 1 <strong>1</strong>");
}

#[test]
fn the_teachers_form_makes_a_file_or_says_what_is_wrong() {
    let mut tab = Tab::new();
    tab.keep("Pets", "gato|cat");
    let sheet = tab.send("go=print&game=quiz&title=Monday&list=list/Pets").download.unwrap();
    assert!(sheet.is_for_printing && String::from_utf8(sheet.bytes).unwrap().contains("Monday"));
    let package = tab.send("go=scorm&game=quiz&list=list/Pets").download.unwrap();
    assert!(package.name == "Pets.zip" && package.bytes.starts_with(b"PK"));
    let refused = tab.send("go=print&game=quiz&rounds=0&list=list/Pets");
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
    second.expect("step=2", "~ gato");

    second.expect("go=restart", r#"value="restart-now""#);
    second.expect("go=back", "~ gato");
    second.send("go=restart-now");
    first.expect("", r#"name="step" value="0""#);
}

#[test]
fn a_spelling_list_is_dictated_once_the_browser_has_found_a_voice() {
    let mut tab = pupil(&handout("because\nfriend\npeople"), &Stored::default());
    assert!(tab.send("go=home").saying.is_none());
    tab.voices = vec!["en-GB".to_owned()];
    assert!(tab.send("").saying.is_some());
    assert!(tab.send("go=look").saying.is_none());
}
