//! The puzzle's board in a frame, with the moves and the score under it.

use crossterm::event::KeyCode;
use crossterm::style::Color;

use super::{Controls, Drawing, Prompt};
use crate::catalogue::Arg;
use crate::games::puzzle::solver::Solution;
use crate::games::puzzle::{GAP, MOST_MOVES, SIDE, View};
use crate::text::Screen;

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
            let tiles = format!("{bar}{}{bar}", tiles.join(&bar));
            lines.push(if row < self.sorted_rows { say!(puzzle_sorted_row, tiles) } else { tiles });
            lines.push(if row + 1 < SIDE {
                rule("├", "┼", "┤")
            } else {
                rule("└", "┴", "┘")
            });
        }
        let moves = screen.bold(&self.moves.to_string());
        let score = screen.bold(&Arg::from(self.score).for_terminal());
        let mut figures =
            vec![say!(puzzle_moves_made, moves, most = MOST_MOVES), say!(puzzle_score, score)];
        figures.extend(self.next_reshuffle_in.map(|moves| say!(puzzle_next_reshuffle, moves)));
        figures.extend(self.countdown.map(|moves| screen.bold(&say!(puzzle_moves_left, moves))));
        lines.push(figures.join("   "));
        lines.join("\n")
    }

    fn prompt(&self) -> Prompt {
        Prompt { question: say!(puzzle_prompt), default: None }
    }

    fn controls(&self, _: bool) -> Controls {
        use KeyCode::{Down, Left, Right, Up};
        let moves = &[(Up, "up"), (Down, "down"), (Left, "left"), (Right, "right")];
        Controls::Keys { moves, words: vec![say!(key_slide)] }
    }

    fn call(&self) -> Option<String> {
        None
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
        return say!(puzzle_already_solved);
    }
    let moves = solution.tiles.iter().zip(&solution.moves);
    let moves: Vec<String> = moves.map(|(tile, way)| format!("{tile:>2} {way:<5}")).collect();
    let lines =
        moves.chunks(MOVES_PER_LINE).map(|line| format!("\n{}", line.join("  ").trim_end()));
    say!(puzzle_solution, moves = solution.length) + &lines.collect::<String>()
}
