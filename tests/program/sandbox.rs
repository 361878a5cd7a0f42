//! A scratch folder in which the binary runs, with its own data folder.

use std::fs;
use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// The binary under test.
pub const BINARY: &str = env!("CARGO_BIN_EXE_guesswork");

/// What a run gave.
#[derive(Debug)]
pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Run {
    /// Asserts success, and that the output holds `text`.
    #[track_caller]
    pub fn says(&self, text: &str) -> &Self {
        assert!(
            self.status == 0 && self.out.contains(text),
            "wanted {text:?} in:\n{}\n{}",
            self.out,
            self.err
        );
        self
    }

    /// Asserts success, with some output that does not hold `text`.
    #[track_caller]
    pub fn never_says(&self, text: &str) -> &Self {
        assert!(self.status == 0 && !self.out.is_empty(), "{self:?}");
        assert!(!self.out.contains(text), "found {text:?} in:\n{}", self.out);
        self
    }

    /// Asserts success, with one line on standard error that holds `text`.
    #[track_caller]
    pub fn warns(&self, text: &str) -> &Self {
        assert!(
            self.status == 0 && self.err.contains(text) && self.err.lines().count() == 1,
            "{self:?}"
        );
        self
    }

    /// Asserts a failure with this status, and a message that holds `text`.
    #[track_caller]
    pub fn fails(&self, status: i32, text: &str) {
        assert!(self.status == status && self.err.contains(text), "wanted {text:?} in {self:?}");
        assert!(status == 2 || self.err.lines().count() == 1, "{self:?}");
    }

    /// What follows `start` on each line that has it.
    pub fn after(&self, start: &str) -> Vec<String> {
        self.out.lines().filter_map(|line| Some(line.split_once(start)?.1.to_owned())).collect()
    }
}

/// A folder to run in.
pub struct Sandbox(TempDir);

/// Splits a command line at spaces outside double quotes.
pub fn words(line: &str) -> Vec<&str> {
    let parts = line.split('"').enumerate();
    parts
        .flat_map(
            |(at, part)| if at % 2 == 1 { vec![part] } else { part.split_whitespace().collect() },
        )
        .collect()
}

impl Sandbox {
    /// An empty folder.
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// A folder with one file.
    pub fn with(name: &str, content: impl AsRef<[u8]>) -> Self {
        let sandbox = Self::new();
        sandbox.write(name, content);
        sandbox
    }

    /// A folder with a copy of every sample.
    pub fn with_samples() -> Self {
        let sandbox = Self::new();
        for entry in
            fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/samples")).unwrap().flatten()
        {
            fs::copy(entry.path(), sandbox.0.path().join(entry.file_name())).unwrap();
        }
        sandbox
    }

    /// A folder whose data folder is as the first release left it.
    pub fn with_version_1() -> Self {
        let sandbox = Self::new();
        for name in ["progress.db", "decks/pets.json"] {
            sandbox.copy(&format!("saved/v1/{name}"), &format!("home/{name}"));
        }
        sandbox
    }

    /// Copies a file from the project's `tests` folder.
    pub fn copy(&self, from: &str, to: &str) {
        self.write(to, fs::read(format!("{}/tests/{from}", env!("CARGO_MANIFEST_DIR"))).unwrap());
    }

    /// The path of a file in the folder. The data folder is `home`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Writes a file.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
    }

    /// The binary with these arguments and with pipes, not yet started.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(BINARY);
        command
            .args(words(arguments))
            .current_dir(self.0.path())
            .env("GUESSWORK_HOME", self.path("home"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs the binary to its end, with `input` piped in.
    pub fn run(&self, arguments: &str, input: &str) -> Run {
        finish(&mut self.command(arguments), input)
    }

    /// Runs a report as JSON.
    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.run(&format!("{arguments} --format json"), "").says("").out)
            .unwrap()
    }

    /// A deck's cards, each as its filled fields with `|` between.
    #[track_caller]
    pub fn cards(&self, deck: &str) -> Vec<String> {
        let field = |value: &Value| {
            value.as_str().map(String::from).or(value.as_i64().map(|year| year.to_string()))
        };
        let card = |card: &Value| {
            let fields = ["answer", "clue", "author", "year", "genre", "subtitle", "category"];
            fields.iter().filter_map(|name| field(&card[name])).collect::<Vec<_>>().join("|")
        };
        self.json(&format!("deck show {deck}"))["cards"]
            .as_array()
            .unwrap()
            .iter()
            .map(card)
            .collect()
    }
}

/// Runs a command to its end, with `input` piped in.
pub fn finish(command: &mut Command, input: &str) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A game may end before it has read everything.
        scope.spawn(move || drop(stdin.write_all(input.as_bytes())));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}
