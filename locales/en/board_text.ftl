## Squares

board_place = row { $row }, column { $column }
board_square_described = { $square ->
        [Empty] an empty square
        [Start] the start
        [Target] the target
        [Goose] a goose
        [Jail] a jail
       *[Back] a back square
    }
board_square_worth = a square worth { $points }
board_not_a_kind = { $typed } is not a kind of square.
board_kinds = Use S (start), T (target), G (goose), J (jail), B (back), E (empty) or a whole number.
board_value_too_large = The value { $typed } is past the limit of ±{ $most }.
board_values_are_thousands = A value counts in thousands: 5 is worth 5000 points.
board_not_a_position = { $typed } is not a position on a board.
board_position_rule = Give the row, counted from the bottom, then the column, such as 2,5.
board_has_no_square = The board has no square at { $place }: it has { board_rows } and { board_columns }.
board_counts_from_one = Rows and columns count from 1, and row 1 is at the bottom.

## A board's text

board_rows = { $rows ->
        [one] { $rows } row
       *[other] { $rows } rows
    }
board_columns = { $columns ->
        [one] { $columns } column
       *[other] { $columns } columns
    }
board_example = A board is written like 2 3|1 S.1 G.1 5$2 E.1 T$.
board_lacks_size = { $typed } does not begin with ROWS COLUMNS|.
board_bad_size = The size { $typed } is not ROWS COLUMNS, two whole numbers from 1.
board_too_tall = The size { $typed } is past the limit of { board_rows }.
board_too_wide = The size { $typed } is past the limit of { board_columns }.
board_make_smaller = Make the board smaller.
board_text_after_end = The board states { board_rows }, but { $typed } follows row { $row }.
board_remove_the_rest = Remove what follows the last row, or state more rows.
board_run_place = Row { $row }, run { $run } (column { $column })
board_row_too_wide = { $typed } makes the row wider than the stated { board_columns }.
board_row_too_narrow = Row { $row } has { board_columns }, but the board states { $stated }.
board_row_adds_up = The counts of a row add up to { $total }. Use E for empty squares.
board_bad_run = { $typed } is not COUNT KIND, with a count from 1.
board_run_rule = Write a run like 3 G or 1 -2, and join the runs of a row with full stops.
board_row_missing = Row { $row } is missing: the board states { board_rows }.
board_row_not_ended = Row { $row } is not ended by $.
board_end_rows = End every row with $.
    .terminal = End every row with $. In a shell, put a board in single quotes to keep its $ signs.

## Its track

board_lacks_end = { $square ->
        [Start] The board has no start (S).
       *[Target] The board has no target (T).
    }
board_second_end = { $square ->
        [Start] There is a second start (S) at { $second }; the first is at { $first }.
       *[Target] There is a second target (T) at { $second }; the first is at { $first }.
    }
board_exactly_one = A board has exactly one { $letter }.
board_ring = The track is a ring through { $place }: it has no ends.
board_open_the_ring = Empty one square of the ring to open it.
board_gap = The track has a gap: it ends at { $end }, and { $stray } is not joined to it.
board_close_the_gap = Join the marked squares side to side, or empty the piece that is left over.
board_fork = The track forks at { $place }: that square touches more than two others.
board_mend_the_fork = Empty a square beside the marked one.

## The part of a board that a picture shows

board_rows_shown = rows { $bottom } to { $top } of { $height }
board_columns_shown = columns { $left } to { $right } of { $width }
board_showing_rows = Showing { board_rows_shown }.
board_showing_columns = Showing { board_columns_shown }.
board_showing_both = Showing { board_rows_shown }, { board_columns_shown }.

## Board files and dice files

board_file_empty = { $file } holds no board.
board_file_rule = A board file has one board a line, such as 1 3|1 S.1 5.1 T$.
board_file_line = { $file }, line { $line }
board_line_skipped = That line was skipped.
board_more_lines_skipped = { $file } has more bad lines, which were skipped too.
dice_rule = A dice file is one line, COUNT DIGITS, such as 5 31642.
dice_empty = It is empty.
dice_bad_count = { $typed } is not a count of tosses.
dice_bad_digit = { $typed } is not a digit from 1 to 6.
dice_toss_place = Toss { $number }
dice_miscounted = { $stated ->
        [one] It states { $stated } toss but holds { $found }.
       *[other] It states { $stated } tosses but holds { $found }.
    }
dice_missing = { $count ->
        [one] The dice file { $files } is missing.
       *[other] The dice files { $files } are missing.
    }
dice_all_or_none = Put all four dice files beside the board, or none of them for random dice.

## Analysis

board_too_long_to_analyse = The track has { $squares } squares, and the limit for an analysis is { $most } squares.
board_analyse_shorter = Analyse a shorter track. This one can still be played.
board_target_unreachable = The target cannot be reached: no tosses bring a pawn to stop on it.
board_target_elusive = Pawns can be kept from the target for good, or for too long.
board_runs_out_of_dice = Such a game runs out of dice after { $rounds } rounds.
