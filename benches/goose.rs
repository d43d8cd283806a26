//! Reading boards, taking turns and analysing, each against a floor measured in the same run.

use std::hint::black_box;
use std::time::Instant;

use circolo::internals::goose::{Analysis, Board, CLASSIC_TEXT, Toss, Track};

const TURNS: usize = 1_000_000;

/// The least of a few runs, in seconds.
fn timed<T>(work: impl Fn() -> T) -> f64 {
    let once = |_| {
        let started = Instant::now();
        black_box(work());
        started.elapsed().as_secs_f64()
    };
    (0..3).map(once).fold(f64::INFINITY, f64::min)
}

/// A track through every other row, with a run for each square. `kind` is given the column.
fn winding(side: usize, kind: impl Fn(usize) -> String) -> String {
    let run = |row: usize, column: usize| match (row, row % 4, column) {
        (1, _, 1) => "1 S".to_owned(),
        _ if (row, column) == (side - 1, side / 2) => "1 T".to_owned(),
        (_, 1 | 3, _) | (_, 0, 1) => format!("1 {}", kind(column)),
        (_, 2, _) if column == side => format!("1 {}", kind(column)),
        _ => "1 E".to_owned(),
    };
    let row = |row| (1..=side).map(|column| run(row, column)).collect::<Vec<_>>().join(".") + "$";
    format!("{side} {side}|{}", (1..=side).map(row).collect::<String>())
}

fn board(text: &str) -> Board {
    text.parse().expect("the benchmark's boards are valid")
}

fn take_turns(track: &Track) -> i64 {
    let tosses = (0..TURNS).map(|turn| Toss::ALL[(turn * turn / 7 + turn) % 6]);
    let turn = |(pawn, score), toss| {
        let landing = track.land(pawn, toss);
        (landing.pawn, score + landing.points)
    };
    tosses.fold((track.start(), 0), turn).1
}

fn main() {
    for side in [100, 1000] {
        let text = winding(side, |column| column.to_string());
        let numbers = || text.split(['|', '.', '$', ' ']).flat_map(str::parse::<i64>).sum::<i64>();
        let (reading, floor) = (timed(|| board(&text)), timed(numbers));
        println!(
            "read and check {side} x {side}: {:.2} ms, {:.1} times splitting its text into numbers",
            reading * 1e3,
            reading / floor
        );
    }

    let [classic, geese] = [CLASSIC_TEXT.to_owned(), winding(1000, |_| "G".to_owned())]
        .map(|text| Track::of(&board(&text)))
        .map(|track| timed(|| take_turns(&track)) / TURNS as f64);
    println!(
        "a turn among 500,000 geese: {:.0} ns, {:.1} times one on classic",
        geese * 1e9,
        geese / classic
    );

    for (name, text) in [
        ("classic", CLASSIC_TEXT.to_owned()),
        ("9,870 plain squares", winding(140, |_| "1".to_owned())),
        (
            "9,870 squares, a third jails",
            winding(140, |column| ["J", "1", "2"][column % 3].to_owned()),
        ),
    ] {
        let board = board(&text);
        let track = Track::of(&board);
        let exact = timed(|| Analysis::of(&board).expect("it is within the limit"));
        let turns = exact / timed(|| take_turns(&track)) * TURNS as f64;
        println!("analyse {name}: {:.2} ms, the time of {turns:.0} simulated turns", exact * 1e3);
    }
}
