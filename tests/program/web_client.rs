//! The real server on loopback, and a browser without JavaScript to visit it.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::Child;

use crate::sandbox::Sandbox;

/// A running server, which is killed when it is dropped.
pub struct Server {
    child: Child,
    pub port: u16,
    /// The path of the host's page.
    pub host: String,
    /// The path of the room that it opened, and its code.
    pub room: String,
    pub code: String,
}

impl Server {
    /// A server with a room on a list.
    pub fn with_room(list: &str, options: &str) -> (Sandbox, Self) {
        let sandbox = Sandbox::with("list.txt", list);
        let server = Self::start(&sandbox, &format!("list.txt --port 0 {options}"));
        (sandbox, server)
    }

    /// Kills it, and starts another on its port.
    pub fn restart(self, sandbox: &Sandbox, arguments: &str) -> Self {
        let port = self.port;
        drop(self);
        Self::start(sandbox, &format!("{arguments} --port {port}"))
    }

    /// Starts `guesswork serve`, and waits until it listens.
    pub fn start(sandbox: &Sandbox, arguments: &str) -> Self {
        let mut child = sandbox.command(&format!("serve {arguments}")).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
        let lines: Vec<String> = lines.take_while(|line| !line.contains("Ctrl-C")).collect();
        let after = |start: &str| {
            lines.iter().find_map(|line| line.strip_prefix(start)).unwrap_or_default()
        };
        let path = |url: &str| url.trim_start_matches(|c: char| c.is_ascii_digit()).to_owned();
        let host = after("Host: http://127.0.0.1:");
        let room = after("Players: http://127.0.0.1:");
        Self {
            port: host.split('/').next().unwrap().parse().unwrap(),
            host: path(host),
            room: path(room),
            code: after("Code: ").to_owned(),
            child,
        }
    }

    /// The first line that it writes to standard error.
    pub fn first_notice(&mut self) -> String {
        BufReader::new(self.child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap()
    }

    /// A browser that has no cookies.
    pub fn browser(&self) -> Browser {
        Browser {
            port: self.port,
            headers: String::new(),
            path: String::new(),
            status: 0,
            page: String::new(),
        }
    }

    /// A browser that has joined the room.
    pub fn player(&self, name: &str) -> Browser {
        let mut browser = self.browser();
        browser.post(&self.room, &[("name", name)]);
        browser
    }

    /// A browser at the host's page for the room.
    pub fn host_of_room(&self) -> Browser {
        let mut browser = self.browser();
        browser.get(&format!("{}/rooms/{}", self.host, &self.room[3..]));
        browser
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

/// Follows redirects and keeps cookies.
#[derive(Clone)]
pub struct Browser {
    port: u16,
    /// Header lines to send.
    pub headers: String,
    pub path: String,
    pub status: u16,
    /// The last answer, with its headers.
    pub page: String,
}

impl Browser {
    /// Sends a request.
    pub fn send(&mut self, method: &str, path: &str, kind: &str, body: &[u8]) -> &mut Self {
        let mut stream = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        let port = self.port;
        let headers = &self.headers;
        let length = body.len();
        let head = format!(
            "{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nConnection: close\r\n{headers}Content-Type: {kind}\r\nContent-Length: {length}\r\n\r\n"
        );
        let mut answer = Vec::new();
        // A refusal may come before the whole body has been taken.
        let _ = stream.write_all(&[head.as_bytes(), body].concat());
        let _ = stream.read_to_end(&mut answer);
        self.page = String::from_utf8_lossy(&answer).replace("&quot;", "\"");
        self.path = path.to_owned();
        self.status = self.page[9..12].parse().unwrap();
        if let Some(cookie) = self.between("set-cookie: ", ";") {
            self.headers = format!("Cookie: {cookie}\r\n");
        }
        match self.between("\nlocation: ", "\r") {
            Some(next) => self.get(next.split('#').next().unwrap()),
            None => self,
        }
    }

    /// Opens a page.
    pub fn get(&mut self, path: &str) -> &mut Self {
        self.send("GET", path, "text/plain", b"")
    }

    /// Sends a form.
    pub fn post(&mut self, path: &str, fields: &[(&str, &str)]) -> &mut Self {
        let field = |(name, value): &(&str, &str)| {
            format!(
                "{name}={}",
                value.bytes().map(|byte| format!("%{byte:02x}")).collect::<String>()
            )
        };
        let body = fields.iter().map(field).collect::<Vec<_>>().join("&");
        self.send("POST", path, "application/x-www-form-urlencoded", body.as_bytes())
    }

    /// Sends a form to the current page.
    pub fn submit(&mut self, fields: &[(&str, &str)]) -> &mut Self {
        self.post(&self.path.clone(), fields)
    }

    /// Sends one part of a multipart form to the host's page.
    pub fn upload(&mut self, host: &str, part: &str, content: &[u8]) -> &mut Self {
        let head = format!("--cut\r\nContent-Disposition: form-data; {part}\r\n\r\n");
        self.send(
            "POST",
            &format!("{host}/lists"),
            "multipart/form-data; boundary=cut",
            &[head.as_bytes(), content, b"\r\n--cut--\r\n"].concat(),
        )
    }

    /// Guesses or, with nothing, goes on to the next round.
    pub fn play(&mut self, guess: Option<&str>) -> &mut Self {
        let step = self.field("step");
        self.submit(
            &[("step", step.as_str())]
                .into_iter()
                .chain(guess.map(|guess| ("guess", guess)))
                .collect::<Vec<_>>(),
        )
    }

    /// Sends the page's own form, which names its player, with some more fields.
    pub fn press(&mut self, fields: &[(&str, &str)]) -> &mut Self {
        let own = ["step", "player"].map(|name| (name, self.field(name)));
        let own = own.iter().map(|(name, value)| (*name, value.as_str()));
        self.submit(&own.chain(fields.iter().copied()).collect::<Vec<_>>())
    }

    /// The value of a hidden field.
    pub fn field(&self, name: &str) -> String {
        self.between(&format!("name=\"{name}\" value=\""), "\"").unwrap()
    }

    /// Opens the same page again.
    pub fn reload(&mut self) -> &mut Self {
        self.get(&self.path.clone())
    }

    /// The first text on the page between two others.
    pub fn between(&self, start: &str, end: &str) -> Option<String> {
        Some(self.page.split_once(start)?.1.split_once(end)?.0.to_owned())
    }

    /// Asserts the status, and that the page holds `text`.
    #[track_caller]
    pub fn sees(&mut self, status: u16, text: &str) -> &mut Self {
        assert!(
            self.status == status && self.page.contains(text),
            "wanted {status} and {text:?} in:\n{}",
            self.page
        );
        self
    }

    /// Asserts that the page does not hold `text`.
    #[track_caller]
    pub fn never_sees(&mut self, text: &str) -> &mut Self {
        assert!(!self.page.contains(text), "found {text:?} in:\n{}", self.page);
        self
    }
}
