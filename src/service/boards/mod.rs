//! The club's goose boards. A request carries a board's text, and the front end reads and writes files.

mod edit;
mod find;
mod own_file;
mod views;

pub use edit::{
    CheckBoardChange, CopyBoard, EditedBoard, FromFile, ImportBoard, RestoreRevision, SetBoard,
    SetSquare,
};
pub(super) use find::saved_board;
pub use own_file::{RecallBoardFile, RememberBoardFile};
pub use views::{
    AnalyzeBoard, BoardAnalysis, BoardView, ListBoards, ListRevisions, Revision, ShowBoard,
};
