//! `completions` and `man`, both made from the definition of the command line.

use std::io::Write;

use clap::CommandFactory;
use clap_mangen::Man;

use super::printing::print;
use crate::native::cli::Cli;
use crate::native::error::Result;

/// Prints completions for a shell.
pub fn completions(shell: clap_complete::Shell) -> Result<()> {
    // The generator panics on a closed pipe, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "guesswork", &mut script);
    print(|out| out.write_all(&script))
}

/// Prints one manual page, with a section for every command.
pub fn page() -> Result<()> {
    let mut root = Cli::command().disable_help_subcommand(true);
    root.build();
    let mut page = Vec::new();
    Man::new(root.clone()).render(&mut page)?;
    let mut commands = Vec::new();
    for command in root.get_subcommands() {
        if command.has_subcommands() {
            commands.extend(command.get_subcommands());
        } else {
            commands.push(command);
        }
    }
    for command in commands {
        let man = Man::new(command.clone());
        let mut section = Vec::new();
        man.render_description_section(&mut section)?;
        man.render_synopsis_section(&mut section)?;
        man.render_options_section(&mut section)?;
        writeln!(page, ".SH \"{}\"", command.get_bin_name().unwrap_or_default().to_uppercase())?;
        page.extend(String::from_utf8_lossy(&section).replace(".SH ", ".SS ").bytes());
    }
    print(|out| out.write_all(&page))
}
