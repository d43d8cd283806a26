//! The list of saved games.

/// One line here registers a game with every front end. Beside the game, its module has the
/// types `View`, `LastMove` and `Advice`.
macro_rules! with_every_game {
    ($then:ident) => {
        $then! {
            mastermind::Mastermind,
            goose::Goose,
            poker::Poker,
            puzzle::Puzzle,
        }
    };
}
pub(crate) use with_every_game;
