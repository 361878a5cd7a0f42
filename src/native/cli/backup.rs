//! The arguments of `backup` and `merge`.

use std::path::PathBuf;

use clap::Args;

/// The arguments of `backup`.
#[derive(Args)]
pub struct BackupFlags {
    /// The file to write [default: backup-DATE-TIME.guesswork]
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Replace a backup even if it has something that is not here
    #[arg(long)]
    pub replace: bool,
}

/// The arguments of `merge`.
#[derive(Args)]
pub struct MergeFlags {
    /// A backup, or the progress.db of any release
    pub file: PathBuf,
}
