//! A board's analysis in words, with a heat map that reads the same without colour.

use std::collections::BTreeMap;

use crossterm::style::{Color, ContentStyle, Stylize};

use super::goose::{draw_panels, square_cell, styled_cell};
use crate::games::goose::{Analysis, Grid, MOST_ROUNDS, SquareStops};
use crate::text::Screen;
use crate::words::{counted, grouped};

const SHADES: [(char, Color); 4] =
    [('░', Color::Blue), ('▒', Color::Cyan), ('▓', Color::Yellow), ('█', Color::Red)];
const BUSIEST_LISTED: usize = 5;

pub fn draw_analysis(grid: &Grid, analysis: &Analysis, screen: Screen) -> String {
    [lengths(analysis), heat_map(grid, &analysis.squares, screen), busiest(&analysis.squares)]
        .join("\n\n")
}

fn lengths(analysis: &Analysis) -> String {
    format!(
        "A game lasts {:.3} rounds on average, with a standard deviation of {:.3}.\n\
         The shortest takes {}; half are over by round {}, nine in ten by round {}.\n\
         The chance that it never finishes (no pawn on T in {} rounds) is {}.",
        analysis.mean_rounds,
        analysis.standard_deviation,
        counted(analysis.fewest_rounds, "round"),
        grouped(analysis.median_rounds),
        grouped(analysis.ninetieth_percentile),
        grouped(MOST_ROUNDS),
        percentage(analysis.never_finishes)
    )
}

fn percentage(chance: f64) -> String {
    match chance * 100.0 {
        0.0 => "0%".to_owned(),
        percent @ ..0.001 => format!("{percent:.1e}%"),
        percent => format!("{percent:.3}%"),
    }
}

fn heat_map(grid: &Grid, squares: &[SquareStops], screen: Screen) -> String {
    let hottest = squares.iter().map(|square| square.stops).fold(0.0, f64::max);
    let label = |stops: f64| {
        let quarter = ((stops / hottest * SHADES.len() as f64) as usize).min(SHADES.len() - 1);
        let (shade, colour) = if stops > 0.0 { SHADES[quarter] } else { (' ', Color::Reset) };
        (format!("{shade}{:.0}", stops * 100.0), ContentStyle::new().with(colour))
    };
    let stops: BTreeMap<_, _> = squares.iter().map(|it| (it.position, it.stops)).collect();
    let cell_width = (label(hottest).0.chars().count() + 1).max(5);
    let map = draw_panels(grid, cell_width, screen, |position, window| {
        match stops.get(&position).map(|stops| label(*stops)) {
            Some((text, style)) => styled_cell(&text, style, window, screen),
            None => square_cell(grid, position, window, screen),
        }
    });
    let scale: String = SHADES.iter().map(|(shade, _)| shade).collect();
    format!("{}\n{map}", screen.bold(&format!("Stops in 100 games, from few {scale} to many")))
}

fn busiest(squares: &[SquareStops]) -> String {
    let mut ranked: Vec<&SquareStops> = squares.iter().filter(|it| it.stops > 0.0).collect();
    let never = squares.len() - ranked.len();
    ranked.sort_by(|one, other| other.stops.total_cmp(&one.stops));
    let mut lines = vec!["Most stopped on:".to_owned()];
    lines.extend(ranked.iter().take(BUSIEST_LISTED).map(|it| {
        format!("  {:.3} times a game: {}, {}", it.stops, it.position, it.kind.described())
    }));
    if never > 0 {
        lines.push(format!("Never stopped on: {}.", counted(never, "square")));
    }
    lines.join("\n")
}
