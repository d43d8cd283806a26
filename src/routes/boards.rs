use crate::service::Done;
use crate::service::boards::{
    AnalyzeBoard, BoardAnalysis, BoardView, CheckBoardChange, CopyBoard, EditedBoard, ImportBoard,
    ListBoards, ListRevisions, RestoreRevision, Revision, SetBoard, SetSquare, ShowBoard,
};

route_table! {
    /// The goose's boards: the built-in one, then the others by name
    boards: LIST "/api/boards", ListBoards -> [BoardView];
    /// Save a new board, which you may then change
    import_board: POST "/api/boards", ImportBoard -> EditedBoard;
    /// A board's latest revision, or an earlier one
    board: GET "/api/boards/{name}", ShowBoard { name: String } -> BoardView;
    /// Replace a board with a new text; for its importer and admins
    set_board: PUT "/api/boards/{name}", SetBoard { name: String } -> EditedBoard;
    /// Whether you may change this board; 403 if you may not
    check_board_change: GET "/api/boards/{name}/permission", CheckBoardChange { name: String } -> Done;
    /// A board's revisions, newest first
    board_revisions: LIST "/api/boards/{name}/revisions", ListRevisions { name: String } -> [Revision];
    /// How long games on a board last and where pawns stop, with random dice
    analyze_board: GET "/api/boards/{name}/analysis", AnalyzeBoard { name: String } -> BoardAnalysis;
    /// Change one square; for the board's importer and admins
    set_square: POST "/api/boards/{name}/square", SetSquare { name: String } -> EditedBoard;
    /// Bring back an earlier revision, as a new one; for the board's importer and admins
    restore_board: POST "/api/boards/{name}/restore", RestoreRevision { name: String } -> EditedBoard;
    /// Make a copy that you may change
    copy_board: POST "/api/boards/{name}/copy", CopyBoard { name: String } -> EditedBoard;
}
