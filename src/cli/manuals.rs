use std::path::PathBuf;

use clap::Subcommand;
use clap_complete::Shell;
use serde_json::json;

use super::command_line;
use crate::error::{Attempt, Result};
use crate::terminal::Terminal;

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!("circolo completions bash > ~/.local/share/bash-completion/completions/circolo"))]
    Completions {
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    #[command(after_help = examples!("circolo man ~/.local/share/man/man1"))]
    Man { folder: PathBuf },
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        match self {
            Self::Completions { shell } => {
                // Given stdout itself, the generator panics on a closed pipe.
                let mut script = Vec::new();
                clap_complete::generate(shell, &mut command_line(), "circolo", &mut script);
                terminal.out.raw(&script)
            }
            Self::Man { folder } => {
                let shown = folder.display().to_string();
                std::fs::create_dir_all(&folder)
                    .and_then(|()| clap_mangen::generate_to(command_line(), &folder))
                    .or_say(|| msg!(man_pages_not_written, folder = &shown))?;
                terminal
                    .out
                    .one(&json!({ "folder": shown }), |_| say!(man_pages_written, folder = &shown))
            }
        }
    }
}
