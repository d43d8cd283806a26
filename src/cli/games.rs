use clap::{Args, Subcommand};

use super::game_options::GameOptions;
use super::one_of;
use crate::club::GameId;
use crate::error::{Error, Result};
use crate::flows;
use crate::flows::namesakes::which_member_if_any;
use crate::games::Kind;
use crate::service::play::{
    Accept, AskForHint, Decline, GameView, ListGames, MakeMoves, Rematch, ReplayGame, Resign, Seen,
    ShowGame, Undo,
};
use crate::terminal::{Terminal, report};
use crate::text::Format;
use crate::text::play;

#[derive(Subcommand)]
pub enum Command {
    #[command(after_help = examples!("circolo play mastermind", "circolo play goose --players bo,Mia", "circolo play poker --invite bo", "circolo play puzzle --daily"))]
    Play(GameOptions),
    #[command(after_help = examples!("circolo resume"))]
    Resume { id: Option<GameId> },
    #[command(after_help = examples!("circolo new mastermind --seed friday"))]
    New(GameOptions),
    #[command(after_help = examples!("circolo move 1 RGBY", "circolo move 2 up left 14"))]
    Move {
        id: GameId,
        #[arg(required = true, value_name = "MOVE")]
        moves: Vec<String>,
        #[arg(long)]
        house: bool,
        #[command(flatten)]
        seen: AsSeen,
    },
    #[command(after_help = examples!("circolo show 1"))]
    Show {
        id: GameId,
        #[arg(long, value_name = "N")]
        turn: Option<u32>,
    },
    #[command(after_help = examples!("circolo hint 1 --yes"))]
    Hint {
        id: GameId,
        #[command(flatten)]
        seen: AsSeen,
    },
    #[command(after_help = examples!("circolo undo 1 --yes"))]
    Undo {
        id: GameId,
        #[arg(long)]
        house: bool,
        #[command(flatten)]
        seen: AsSeen,
    },
    #[command(after_help = examples!("circolo resign 1"))]
    Resign {
        id: GameId,
        #[command(flatten)]
        seen: AsSeen,
    },
    #[command(after_help = examples!("circolo accept 3"))]
    Accept { id: GameId },
    #[command(after_help = examples!("circolo decline 3"))]
    Decline { id: GameId },
    #[command(after_help = examples!("circolo rematch 3"))]
    Rematch { id: GameId },
    #[command(after_help = examples!("circolo share 4"))]
    Share { id: GameId },
    #[command(after_help = examples!("circolo replay 1"))]
    Replay { id: GameId },
    #[command(after_help = examples!("circolo games --open", "circolo games poker --member bo"))]
    Games {
        #[arg(ignore_case = true, value_parser = one_of::<Kind>(Kind::all().map(Kind::name)))]
        game: Option<Kind>,
        #[arg(long)]
        open: bool,
        #[arg(long, value_name = "ID")]
        member: Option<String>,
        #[arg(long)]
        matches: bool,
        #[arg(long)]
        your_turn: bool,
    },
}

#[derive(Args, Clone, Copy)]
pub struct AsSeen {
    #[arg(long, value_name = "N")]
    turn: Option<u32>,
    #[arg(long, value_name = "N")]
    revision: Option<u32>,
}

impl From<AsSeen> for Seen {
    fn from(AsSeen { turn, revision }: AsSeen) -> Self {
        Self { turn, revision }
    }
}

impl Command {
    pub fn run(self, terminal: &Terminal) -> Result<()> {
        let (out, client) = (&terminal.out, terminal.client()?);
        let print = |game: GameView| {
            play::warnings(&game).for_each(|warning| report::warning(&warning));
            out.one(&game, |screen| play::game(&game, screen))
        };
        match self {
            Self::Play(options) => {
                flows::until_input_ends(terminal, || flows::play::start(terminal, &options.0))
            }
            Self::Resume { id } => {
                flows::until_input_ends(terminal, || flows::resume::resume(terminal, id))
            }
            Self::New(options) => print(flows::dealing::deal(terminal, &client, options.0)?),
            Self::Move { id, moves, house, seen } => {
                print(client.call(MakeMoves::new(id, seen.into(), moves).with_house(house))?)
            }
            Self::Show { id, turn } => {
                print(client.call(ShowGame { turn, ..ShowGame::as_it_stands(id) })?)
            }
            Self::Hint { id, seen } => {
                let ask = |consent| client.call(AskForHint::new(id, seen.into(), consent));
                let hint = terminal.ask.with_consent(ask)?;
                out.one(&hint, |_| hint.text.for_terminal())
            }
            Self::Undo { id, house, seen } => {
                let undo =
                    |consent| client.call(Undo::new(id, seen.into(), consent).with_house(house));
                print(terminal.ask.with_consent(undo)?)
            }
            Self::Resign { id, seen } => print(client.call(Resign::new(id, seen.into()))?),
            Self::Accept { id } => print(client.call(Accept { id })?),
            Self::Decline { id } => print(client.call(Decline { id })?),
            Self::Rematch { id } => print(client.call(Rematch { id })?),
            Self::Share { id } => {
                let text = client.call(ShowGame::as_it_stands(id))?.share.ok_or_else(|| {
                    Error::conflict(msg!(daily_nothing_to_share, id))
                        .hint(msg!(daily_share_when_over))
                })?;
                out.one(&serde_json::json!({ "text": text }), |_| text.for_terminal())
            }
            Self::Replay { id } => {
                play::print_steps(out, &client.call(ReplayGame { id })?)?;
                if out.format != Format::Table {
                    return Ok(());
                }
                let game = client.call(ShowGame::as_it_stands(id))?;
                out.say(&format!("\n{}", play::game(&game, out.screen)))
            }
            Self::Games { game, open, member, matches, your_turn } => {
                let member = which_member_if_any(terminal, member)?;
                let game = game.map(|it| it.name().to_owned());
                let wanted = ListGames { open, game, member, matches, your_turn };
                out.list(&play::game_columns(), |sink| client.list(&wanted, sink))
            }
        }
    }
}
