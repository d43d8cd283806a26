//! The puzzle's board in a frame, with the moves and the score under it.

use crossterm::style::Color;

use super::{Drawing, Prompt};
use crate::games::puzzle::solver::Solution;
use crate::games::puzzle::{GAP, MOST_MOVES, SIDE, View};
use crate::text::Screen;
use crate::words::{counted, grouped};

impl Drawing for View {
    fn draw(&self, screen: Screen) -> String {
        let rule = |left: &str, join: &str, right: &str| {
            screen.dim(&format!("{left}{}{right}", ["────"; SIDE].join(join)))
        };
        let bar = screen.dim("│");
        let mut lines = vec![rule("┌", "┬", "┐")];
        for row in 0..SIDE {
            let tiles: Vec<String> =
                (row * SIDE..(row + 1) * SIDE).map(|square| self.tile(square, screen)).collect();
            let mark = if row < self.sorted_rows { " sorted" } else { "" };
            lines.push(format!("{bar}{}{bar}{mark}", tiles.join(&bar)));
            lines.push(if row + 1 < SIDE {
                rule("├", "┼", "┤")
            } else {
                rule("└", "┴", "┘")
            });
        }
        let mut figures = format!(
            "Moves {} of {MOST_MOVES}   Score {}",
            screen.bold(&self.moves.to_string()),
            screen.bold(&grouped(self.score))
        );
        if let Some(moves) = self.next_reshuffle_in {
            figures += &format!("   Reshuffle in {}", counted(moves, "move"));
        }
        lines.push(figures);
        lines.join("\n")
    }

    fn prompt(&self) -> Prompt {
        Prompt { question: "Slide (up, down, left, right or a tile)".to_owned(), default: None }
    }

    fn takes_arrow_keys(&self) -> bool {
        true
    }
}

impl View {
    fn tile(&self, square: usize, screen: Screen) -> String {
        match self.tiles[square] {
            GAP => " ".repeat(4),
            tile if usize::from(tile) == square + 1 => {
                screen.coloured(&format!(" {tile:>2} "), Color::Green)
            }
            tile => screen.bold(&format!(" {tile:>2} ")),
        }
    }
}

pub fn solution(solution: &Solution) -> String {
    const MOVES_PER_LINE: usize = 8;
    if solution.moves.is_empty() {
        return "The board is already in order.".to_owned();
    }
    let moves = solution.tiles.iter().zip(&solution.moves);
    let moves: Vec<String> = moves.map(|(tile, way)| format!("{tile:>2} {way:<5}")).collect();
    let lines =
        moves.chunks(MOVES_PER_LINE).map(|line| format!("\n{}", line.join("  ").trim_end()));
    let length = counted(solution.length, "move");
    format!("Solved in {length} (each a tile, and the way it slides):{}", lines.collect::<String>())
}
