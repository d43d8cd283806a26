//! Prints the Mastermind opening table, found afresh by exact search.
//!
//! `cargo run --release --example mastermind_opening` gives `src/games/mastermind/opening.txt`.

fn main() {
    print!("{}", circolo::internals::mastermind::opening::generate());
}
