//! The page's screens, driven as its script drives them.

mod addresses;
mod backups;
mod homework;
mod links;
mod lists;
mod opening;
mod platform;
mod playing;
mod releases;
mod reviewing;
mod spelling;
mod tabs;

use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex};

use super::device::{Device, INCOMING, OUTGOING, Storage};
use super::request::{Browser, Handling, PlatformAttempt, Reply, Request};
use super::{App, PupilPage, WholePage};
use crate::html::handout::Start;
use crate::library::tests::new_number;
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

    fn append(&self, key: &str, bytes: &[u8]) {
        self.lock().unwrap().get_mut(key).unwrap().extend(bytes);
    }

    fn copy(&self, from: &str, to: &str) {
        let value = self.lock().unwrap()[from].clone();
        self.put(to, &value);
    }

    fn remove(&self, key: &str) {
        self.lock().unwrap().remove(key);
    }
}

/// One tab of a browser.
struct Tab {
    app: Box<dyn App>,
    device: Device,
    /// The address of the page, if it is on a site.
    site: Option<String>,
    stored: Stored,
    /// What was stored after this tab's last request.
    seen: Option<BTreeMap<String, Vec<u8>>>,
    /// The screen.
    html: String,
    /// The content of the last file that it gave the player.
    file: Vec<u8>,
    browser: Browser,
    platform: Option<PlatformAttempt>,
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
        Self {
            app: match start.handout {
                Some(_) => Box::new(PupilPage::new(start, device.clone())),
                None => Box::new(WholePage::new(start, device.clone())),
            },
            device,
            site: None,
            stored,
            seen: None,
            html: String::new(),
            file: Vec::new(),
            browser: Browser::default(),
            platform: None,
        }
    }

    /// The whole page in another tab of the same browser.
    fn another(&self) -> Self {
        Self::open(Start::default(), self.stored.clone())
    }

    /// The same, with another clock.
    fn another_at(&self, clock: fn() -> Now) -> Self {
        let mut tab = self.another();
        tab.app =
            Box::new(WholePage::new(Start::default(), Device { clock, ..tab.device.clone() }));
        tab
    }

    /// Sends a form, written as in an address but with nothing escaped.
    fn send(&mut self, form: &str) -> Reply {
        self.send_text(form, None)
    }

    /// Goes to an address, as Back, Forward or a reload does.
    fn visit(&mut self, address: &str) -> Reply {
        self.send_text("go=visit", Some(address))
    }

    /// Sends a form with some text.
    fn send_text(&mut self, form: &str, text: Option<&str>) -> Reply {
        let pairs = form.split('&').filter_map(|pair| pair.split_once('='));
        let fields: HashMap<_, _> =
            pairs.map(|(name, value)| (name.into(), value.into())).collect();
        let request = Request {
            fields: fields.into(),
            text: text.map(String::from),
            languages: vec!["en".to_owned()],
            is_reloaded: self.seen.as_ref() != Some(&self.stored.lock().unwrap()),
            site: self.site.clone(),
            platform: self.platform.clone(),
            browser: self.browser,
        };
        let reply = self.app.handle(&request);
        self.file = self.stored.lock().unwrap().remove(OUTGOING).unwrap_or_default();
        self.seen = Some(self.stored.lock().unwrap().clone());
        self.html.clone_from(&reply.html);
        reply
    }

    /// Sends a form, and gives the name and the content of the file that it makes.
    #[track_caller]
    fn download(&mut self, form: &str) -> (String, Vec<u8>) {
        let name = self.send(form).download.unwrap().name;
        (name, self.file.clone())
    }

    /// Checks that the screen has some text.
    #[track_caller]
    fn shows(&self, text: &str) {
        assert!(self.html.contains(text), "there is no {text:?} in {}", self.html);
    }

    /// The value of the first field or button of a name on the screen.
    #[track_caller]
    fn value_of(&self, name: &str) -> String {
        let start = format!(r#"name="{name}" value=""#);
        self.shows(&start);
        let rest = self.html.split(&start).nth(1).unwrap();
        rest.split('"').next().unwrap().replace("&quot;", "\"")
    }

    /// Presses the first button on the screen that undoes something.
    #[track_caller]
    fn undo(&mut self, list: &str) {
        self.send(&format!("go=undo&list={list}&stamp={}", self.value_of("stamp")));
    }

    /// The cards of a list, as it exports them.
    fn cards(&mut self, list: &str) -> Vec<String> {
        let (_, file) = self.download(&format!("go=export&list={list}"));
        let text = String::from_utf8(file).unwrap();
        text.lines()
            .skip(1)
            .filter(|line| !line.starts_with('#'))
            .skip(1)
            .map(String::from)
            .collect()
    }

    /// Sends a form, and checks that the next screen has some text.
    #[track_caller]
    fn expect(&mut self, form: &str, text: &str) {
        self.send(form);
        self.shows(text);
    }

    /// Chooses a file, in place of any chosen before.
    fn choose_file(&self, name: &str, bytes: &[u8]) {
        self.stored.lock().unwrap().retain(|key, _| !key.starts_with(INCOMING));
        self.stored.put(&format!("{INCOMING}{name}"), bytes);
    }

    /// Opens a file.
    fn open_file(&mut self, name: &str, bytes: &[u8]) {
        self.choose_file(name, bytes);
        self.send("go=open");
    }

    /// Keeps the list that is open under a name, and gives its address.
    #[track_caller]
    fn keep_as(&mut self, name: &str) -> String {
        self.expect(&format!("go=keep&name={name}"), "For teachers");
        self.value_of("list")
    }

    /// Pastes a list, keeps it under a name, and gives its address.
    #[track_caller]
    fn keep(&mut self, name: &str, text: &str) -> String {
        self.send_text("go=paste", Some(text));
        self.keep_as(name)
    }

    /// Wins a quiz on a new list of one card, and gives its address.
    fn win_a_round(&mut self) -> String {
        let list = self.keep("Pets", "gato|cat");
        self.send(&format!("go=play&game=quiz&list={list}"));
        self.expect("guess=gato", "answer won");
        list
    }

    /// The keys that are stored and start so.
    fn keys(&self, start: &str) -> Vec<String> {
        Storage::keys(&*self.stored, start)
    }
}
