use std::path::PathBuf;

use clap::Args;

use crate::error::{Attempt, Result};
use crate::menu;
use crate::service::accounts::LogIn;
use crate::service::demo::{USUAL_SCALE, make_demo};
use crate::terminal::{Terminal, clock, interrupt, monitored, report};
use crate::text::upkeep;

#[derive(Args)]
#[command(after_help = examples!("circolo demo", "circolo demo --out sample.db --scale 10000"))]
pub struct Command {
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = USUAL_SCALE)]
    scale: u64,
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let make = |file| monitored(|monitor| make_demo(file, self.scale, clock()?, monitor));
        if let Some(file) = &self.out {
            let demo = make(file)?;
            return terminal.out.one(&demo, |_| upkeep::demo_written(&demo));
        }
        let folder = tempfile::Builder::new().prefix("circolo-demo-").tempdir();
        let folder = folder.or_say(|| msg!(demo_folder_not_made))?;
        interrupt::delete_when_interrupted(folder.path());
        let file = folder.path().join("demo.db");
        let demo = make(&file)?;
        let terminal = terminal.elsewhere(file.clone(), folder.path().join("login"));
        let admin =
            LogIn { id: demo.id.clone(), password: demo.password.to_owned(), ..LogIn::default() };
        terminal.keep_login(&terminal.visitor()?.call(admin)?)?;
        terminal.filling_the_screen(|| {
            report::line(&upkeep::demo_opened(&demo));
            menu::run(&terminal)
        })
    }
}
