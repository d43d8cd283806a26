use clap::Args;

use crate::error::Result;
use crate::games::puzzle::solver::Solution;
use crate::terminal::Terminal;
use crate::text::games::puzzle::solution;

#[derive(Args)]
#[command(after_help = examples!(
    "circolo solve puzzle \"1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 0 18 20 21 22 23 19 24\"",
))]
pub struct Command {
    #[arg(required = true, allow_negative_numbers = true)]
    tiles: Vec<String>,
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let solved = Solution::of(self.tiles.join(" ").parse()?);
        terminal.out.one(&solved, |_| solution(&solved))
    }
}
