## Lists

boards_column_name = Name
boards_column_revision = Revision
boards_column_squares = Squares
boards_column_importer = Importer
boards_column_who = Who
boards_column_change = Change
boards_none = There are no boards.
boards_no_revisions = There are no revisions.

## One board

board_title = { $name }, revision { $revision }
board_size = { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }, { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }, a track of { $squares } squares
board_heading = { $title }: { board_size }
board_key = S start   T target   G goose   B back   J jail   +3 is worth 3000
board_its_file = File: { $file }
board_saved = Saved { $title }: { board_size }.
board_unchanged = Nothing changed: it is still { $title }.
board_square_is = { $position } is { $kind }, { $described }.

## Its files

board_added_to = Added { $title }, to { $file }.
board_backed_up_to = Backed up { $title }, to { $file }.
board_is_valid = The board is valid.
board_dice_give = Its dice files give { $tosses } tosses.
board_dice_need_mending = A game cannot start from this file until its dice are mended.
board_backup_replaces = { $file } exists, and the backup replaces all of it.
board_has_no_file = The board { $name } has no file yet.
board_give_it_a_file = Give it one with `circolo board write NAME FILE`.
board_cannot_find_file = Cannot find { $file }
board_path_not_plain = The path of { $file } is not plain text.
board_rename_the_file = Rename the file or its folder.
board_file_is_database = { $file } is the club's database.
board_choose_another_file = Choose another file for the board.
board_cannot_read_list = Cannot read { $file }, which lists the boards' files
board_file_not_remembered = The board's file is not remembered. { $problem }

## Its analysis

analysis_heading = { $title }, with four players and random dice
analysis_mean = A game lasts { $mean } rounds on average, with a standard deviation of { $deviation }.
analysis_spread = The shortest takes { $fewest ->
        [one] { $fewest } round
       *[other] { $fewest } rounds
    }; half are over by round { $median }, nine in ten by round { $ninetieth }.
analysis_never_finishes = The chance that it never finishes (no pawn on T in { $rounds } rounds) is { $percent }%.
analysis_map = Stops in 100 games, from few { $shades } to many
analysis_busiest = Most stopped on:
analysis_busy_square = { $stops } times a game: { $position }, { $described }
analysis_never_stopped_on = { $count ->
        [one] Never stopped on: { $count } square.
       *[other] Never stopped on: { $count } squares.
    }
