use clap::Args;

use crate::error::Result;
use crate::games::cards::read_cards;
use crate::games::poker::Advice;
use crate::terminal::Terminal;

#[derive(Args)]
#[command(after_help = examples!("circolo solve poker AS KH", "circolo solve poker AS AH 7D 4C 2S"))]
pub struct Command {
    #[arg(required = true, value_name = "CARD")]
    cards: Vec<String>,
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let advice = Advice::on(&read_cards(&self.cards.join(" "))?)?;
        terminal.out.one(&advice, |_| advice.in_words().for_terminal())
    }
}
