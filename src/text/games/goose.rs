//! The goose in a terminal: the board with its pawns, and how each player stands.

use crossterm::event::KeyCode;
use crossterm::style::{Attribute, Color, ContentStyle, Stylize};
use textwrap::core::display_width;

use super::{Controls, Drawing, Prompt};
use crate::catalogue::{Arg, Message};
use crate::games::goose::{
    End, Grid, Heading, LastMove, PlayerView, Position, Square, View, Window, cell_width,
    whereabouts,
};
use crate::text::{Screen, shortened};

const PAWN_COLOURS: [Color; 4] = [Color::Cyan, Color::Magenta, Color::Yellow, Color::Green];

impl Drawing for View {
    fn draw(&self, screen: Screen) -> String {
        // The players, the turn that is told, and the prompt.
        const OTHER_LINES: usize = 9;
        let mut lines = self.board(screen, (0, OTHER_LINES));
        let players = || (1..).zip(&self.players);
        let tags: Vec<String> =
            players().map(|(number, it)| name_tag(number, it, screen)).collect();
        lines.push(tags.join("   "));
        lines.extend(
            players().map(|(number, it)| whereabouts(number, it.position, it.score).for_terminal()),
        );
        lines.extend(self.outcome());
        lines.join("\n")
    }

    /// The players stand beside the board, so that a round's turns have room below it.
    fn draw_on_screen(&self, screen: Screen) -> String {
        const PLAYERS_WIDTH: usize = 16;
        const FEWEST_TURNS_TOLD: usize = 1;
        let mut lines = self.board(screen, (PLAYERS_WIDTH, FEWEST_TURNS_TOLD));
        let width = lines.iter().skip(1).map(|line| display_width(line)).max().unwrap_or(0);
        let room = screen.width().map_or(PLAYERS_WIDTH, |all| all.saturating_sub(width));
        let players = (1..).zip(&self.players).flat_map(|(number, player)| {
            let mark = if self.next_player == Some(number) { '›' } else { ' ' };
            let name = shortened(&player.name.for_terminal(), room.saturating_sub(7));
            let score = Arg::from(player.score).for_terminal();
            [
                format!("  {mark}{} {name}", pawn(number, screen)),
                format!("      {score} {}", doing(player)),
            ]
        });
        lines.resize(lines.len().max(1 + 2 * self.players.len()), String::new());
        for (line, player) in lines.iter_mut().skip(1).zip(players) {
            *line += &(" ".repeat(width - display_width(line)) + &player);
        }
        lines.extend(self.outcome());
        lines.join("\n")
    }

    fn prompt(&self) -> Prompt {
        let number = self.next_player.unwrap_or(1);
        let question = say!(goose_prompt, number, name = &self.player(number).name);
        Prompt { question, default: Some("roll") }
    }

    fn prompt_in_a_match(&self) -> Prompt {
        let question = say!(goose_prompt_in_a_match, number = self.next_player.unwrap_or(1));
        Prompt { question, ..self.prompt() }
    }

    fn controls(&self, is_a_match: bool) -> Controls {
        const MOVES: &[(KeyCode, &str)] =
            &[(KeyCode::Char('a'), "all"), (KeyCode::Enter, "roll"), (KeyCode::Char(' '), "roll")];
        let words = [say!(key_toss)].into_iter().chain((!is_a_match).then(|| say!(key_to_the_end)));
        Controls::Keys { moves: &MOVES[usize::from(is_a_match)..], words: Vec::from_iter(words) }
    }

    fn call(&self) -> Option<String> {
        None
    }
}

impl View {
    /// As much of it as the window has room for, with these columns and rows to spare.
    fn board(&self, screen: Screen, (spare_columns, spare_rows): (usize, usize)) -> Vec<String> {
        const HEADING_AXIS_AND_CAPTION: usize = 4;
        const FEWEST_ROWS: usize = 5;
        let grid = self.course.board.grid();
        let mut window = Window::whole(grid, cell_width(grid));
        if let Some((width, height)) = screen.size {
            let followed = self.player(self.last_player.unwrap_or(1));
            let rows =
                height.saturating_sub(HEADING_AXIS_AND_CAPTION + spare_rows).max(FEWEST_ROWS);
            window = window.around(followed.position, width.saturating_sub(spare_columns), rows);
        }
        let picture = window.draw(|position| {
            self.pawns_cell(position, &window, screen)
                .unwrap_or_else(|| square_cell(grid, position, &window, screen))
        });
        let heading = say!(goose_round, round = self.round.to_string(), board = &self.course.name);
        let caption = window.caption(grid).map(|caption| screen.dim(&caption.for_terminal()));
        Vec::from_iter(
            [screen.bold(&heading)]
                .into_iter()
                .chain(picture.lines().map(str::to_owned))
                .chain(caption),
        )
    }

    /// The number may come from a server, so it is not trusted to be in range.
    fn player(&self, number: usize) -> &PlayerView {
        &self.players[number.clamp(1, self.players.len()) - 1]
    }

    fn pawns_cell(&self, position: Position, window: &Window, screen: Screen) -> Option<String> {
        let here = || (1..).zip(&self.players).filter(|(_, player)| player.position == position);
        let (first, _) = here().next()?;
        let label = here().fold("@".to_owned(), |label, (number, _)| format!("{label}{number}"));
        Some(styled_cell(&label, pawn_style(first), window, screen))
    }

    fn outcome(&self) -> Option<String> {
        let cause = match self.end? {
            End::Finish => msg!(goose_target_reached, player = self.last_player?),
            End::OutOfDice => msg!(goose_dice_ran_out),
        };
        let winners = self.winners.as_ref()?;
        let named = |number: &usize| msg!(goose_winner, name = &self.player(*number).name, number);
        let (count, score) = (winners.len(), self.player(*winners.first()?).score.to_string());
        let (winners, score) = (Arg::all(winners.iter().map(named)), Arg::Figure(score));
        let won = msg!(goose_won_by, winners, count, score);
        Some(Message::sentences([cause, won]).for_terminal())
    }
}

/// For the full screen, where the scores stand beside the board.
pub fn told_beside_the_board(turn: &LastMove) -> String {
    format!("@{} {}", turn.player, turn.story.message().for_terminal())
}

/// The whole board, in panels if it is wider than the terminal.
pub fn draw_board(grid: &Grid, screen: Screen) -> String {
    draw_panels(grid, cell_width(grid), screen, |position, window| {
        square_cell(grid, position, window, screen)
    })
}

pub(super) fn draw_panels(
    grid: &Grid,
    cell_width: usize,
    screen: Screen,
    cell: impl Fn(Position, &Window) -> String,
) -> String {
    let panels = Window::whole(grid, cell_width).panels(screen.width().unwrap_or(usize::MAX));
    let drawn = panels.map(|window| window.draw(|position| cell(position, &window)));
    drawn.collect::<Vec<_>>().join("\n\n")
}

pub(super) fn square_cell(
    grid: &Grid,
    position: Position,
    window: &Window,
    screen: Screen,
) -> String {
    let square = grid.square(position).unwrap_or(Square::Empty);
    let plain = ContentStyle::new();
    let style = match square {
        Square::Empty => plain.attribute(Attribute::Dim),
        Square::Start | Square::Target => plain.attribute(Attribute::Bold),
        Square::Goose => plain.with(Color::Yellow).attribute(Attribute::Bold),
        Square::Jail => plain.with(Color::Magenta).attribute(Attribute::Bold),
        Square::Back => plain.with(Color::Blue).attribute(Attribute::Bold),
        Square::Plain(..0) => plain.with(Color::Red),
        Square::Plain(0) => plain,
        Square::Plain(_) => plain.with(Color::Green),
    };
    styled_cell(&square.label(), style, window, screen)
}

/// Styles the label and not the spaces around it.
pub(super) fn styled_cell(
    label: &str,
    style: ContentStyle,
    window: &Window,
    screen: Screen,
) -> String {
    let cell = window.padded(label);
    if screen.colour { cell.replace(label, &screen.styled(label, style)) } else { cell }
}

fn pawn_style(number: usize) -> ContentStyle {
    ContentStyle::new().with(Color::Black).on(PAWN_COLOURS[number - 1])
}

fn pawn(number: usize, screen: Screen) -> String {
    screen.styled(&format!("@{number}"), pawn_style(number))
}

fn doing(player: &PlayerView) -> String {
    match (player.jail_turns, player.heading) {
        (0, Heading::Right) => "→".to_owned(),
        (0, Heading::Up) => "↑".to_owned(),
        (0, Heading::Left) => "←".to_owned(),
        (0, Heading::Down) => "↓".to_owned(),
        (turns, _) => say!(goose_in_jail, turns),
    }
}

fn name_tag(number: usize, player: &PlayerView, screen: Screen) -> String {
    format!("{} {} {}", pawn(number, screen), player.name.for_terminal(), doing(player))
}
