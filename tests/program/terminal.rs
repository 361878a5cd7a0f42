//! The binary in a real pseudo-terminal, with an emulator that keeps its screen.

use std::io::{Read, Write};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};

use crate::sandbox::{BINARY, Sandbox, words};

pub const ESC: &str = "\x1b";
pub const F1: &str = "\x1bOP";
pub const UP: &str = "\x1b[A";
pub const DOWN: &str = "\x1b[B";
pub const RIGHT: &str = "\x1b[C";
pub const LEFT: &str = "\x1b[D";

/// A running game.
pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    pub emulator: vt100::Parser,
    keys: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
}

impl Terminal {
    /// Starts the binary in a window of this many columns and rows.
    pub fn open(
        sandbox: &Sandbox,
        arguments: &str,
        (cols, rows): (u16, u16),
        variables: &[(&str, &str)],
    ) -> Self {
        let pty =
            native_pty_system().openpty(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        let mut command = CommandBuilder::new(BINARY);
        command.args(words(arguments));
        command.cwd(sandbox.path(""));
        command.env("GUESSWORK_HOME", sandbox.path("home"));
        command.env("TERM", "xterm-256color");
        command.env_remove("NO_COLOR");
        for (name, value) in variables {
            command.env(name, value);
        }
        let child = pty.slave.spawn_command(command).unwrap();
        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = channel();
        std::thread::spawn(move || {
            let mut buffer = [0; 65536];
            while reader
                .read(&mut buffer)
                .is_ok_and(|count| count > 0 && sender.send(buffer[..count].to_vec()).is_ok())
            {
            }
        });
        Self {
            child,
            keys: pty.master.take_writer().unwrap(),
            master: pty.master,
            emulator: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            output,
        }
    }

    /// Types keys.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.keys.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Changes the window's size.
    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// The screen's text, without spaces at the ends of its lines.
    fn text(&self) -> String {
        let screen = self.emulator.screen();
        screen.rows(0, screen.size().1.get()).map(|row| format!("{}\n", row.trim_end())).collect()
    }

    /// Waits until the screen shows `text`, however it is wrapped.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        while !self.text().split_whitespace().collect::<Vec<_>>().join(" ").contains(text) {
            let Ok(bytes) = self.output.recv_timeout(Duration::from_secs(60)) else {
                panic!("never saw {text:?} in:\n{}", self.text())
            };
            self.emulator.process(&bytes);
        }
        self
    }

    /// The screen, once the frame being drawn is whole.
    pub fn screen(&mut self) -> String {
        while let Ok(bytes) = self.output.recv_timeout(Duration::from_millis(300)) {
            self.emulator.process(&bytes);
        }
        self.text()
    }

    /// Waits for the end, checks that the terminal is as it was, and says whether all went well.
    #[track_caller]
    pub fn ends(&mut self) -> bool {
        let status = self.child.wait().unwrap();
        self.screen();
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
        #[cfg(unix)]
        assert!(format!("{:?}", self.master.get_termios().unwrap().local_flags).contains("ICANON"));
        status.success()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}
