//! A board's analysis in words, with a heat map that reads the same without colour.

use std::collections::BTreeMap;

use crossterm::style::{Color, ContentStyle, Stylize};

use super::goose::{draw_panels, square_cell, styled_cell};
use crate::catalogue::{Arg, Message};
use crate::games::goose::{Analysis, Grid, MOST_ROUNDS, SquareStops};
use crate::text::Screen;

const SHADES: [(char, Color); 4] =
    [('░', Color::Blue), ('▒', Color::Cyan), ('▓', Color::Yellow), ('█', Color::Red)];
const BUSIEST_LISTED: usize = 5;

pub fn draw_analysis(grid: &Grid, analysis: &Analysis, screen: Screen) -> String {
    [lengths(analysis), heat_map(grid, &analysis.squares, screen), busiest(&analysis.squares)]
        .join("\n\n")
}

fn to_three_places(number: f64) -> Arg {
    Arg::Figure(format!("{number:.3}"))
}

fn lengths(analysis: &Analysis) -> String {
    let [mean, deviation] =
        [analysis.mean_rounds, analysis.standard_deviation].map(to_three_places);
    let percent = match analysis.never_finishes * 100.0 {
        0.0 => Arg::Count(0),
        percent @ ..0.001 => Arg::Text(format!("{percent:.1e}")),
        percent => to_three_places(percent),
    };
    let (fewest, median) = (analysis.fewest_rounds, analysis.median_rounds);
    Message::lines([
        msg!(analysis_mean, mean, deviation),
        msg!(analysis_spread, fewest, median, ninetieth = analysis.ninetieth_percentile),
        msg!(analysis_never_finishes, rounds = MOST_ROUNDS, percent),
    ])
    .for_terminal()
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
    let shades: String = SHADES.iter().map(|(shade, _)| shade).collect();
    format!("{}\n{map}", screen.bold(&say!(analysis_map, shades)))
}

fn busiest(squares: &[SquareStops]) -> String {
    let mut ranked: Vec<&SquareStops> = squares.iter().filter(|it| it.stops > 0.0).collect();
    let never = squares.len() - ranked.len();
    ranked.sort_by(|one, other| other.stops.total_cmp(&one.stops));
    let mut lines = vec![say!(analysis_busiest)];
    lines.extend(ranked.iter().take(BUSIEST_LISTED).map(|it| {
        let (stops, position) = (to_three_places(it.stops), it.position.to_string());
        format!(
            "  {}",
            say!(analysis_busy_square, stops, position, described = it.kind.described())
        )
    }));
    if never > 0 {
        lines.push(say!(analysis_never_stopped_on, count = never));
    }
    lines.join("\n")
}
