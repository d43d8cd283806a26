use clap::Args;

use crate::error::Result;
use crate::flows::account::change_setting;
use crate::service::settings::{ShowSetting, ShowSettings};
use crate::terminal::Terminal;
use crate::text::members;

#[derive(Args)]
#[command(after_help = examples!("circolo settings time-zone Europe/Rome"))]
pub struct Command {
    name: Option<String>,
    value: Option<String>,
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, terminal.client()?);
        let Some(name) = self.name else {
            return out.list_of(&members::setting_columns(), client.call(ShowSettings {})?);
        };
        let setting = match &self.value {
            Some(value) => change_setting(terminal, &name, value)?,
            None => client.call(ShowSetting { name })?,
        };
        out.one(&setting, |_| match &setting.value {
            Some(value) if self.value.is_none() => value.clone(),
            _ => members::setting(&setting),
        })
    }
}
