board_place = { $row }행 { $column }열
board_square_described = { $square ->
        [Empty] 빈 칸
        [Start] 출발 칸
        [Target] 도착 칸
        [Goose] 거위 칸
        [Jail] 감옥
       *[Back] 후퇴 칸
    }
board_square_worth = { $points }점짜리 칸
board_not_a_kind = { $typed }: 이런 종류의 칸은 없습니다.
board_kinds = S(출발), T(도착), G(거위), J(감옥), B(후퇴), E(빈 칸) 또는 정수를 쓰세요.
board_value_too_large = { $typed } 값은 한도(±{ $most })에서 벗어납니다.
board_values_are_thousands = 값은 천 단위입니다. 5는 5000점입니다.
board_not_a_position = { $typed }: 말판의 위치가 아닙니다.
board_position_rule = 2,5처럼 아래에서부터 센 행을 먼저 쓰고 열을 쓰세요.
board_has_no_square = 말판에 { $place } 칸은 없습니다. 말판의 크기는 { board_rows } { board_columns }입니다.
board_counts_from_one = 행과 열은 1부터 세고, 맨 아래가 1행입니다.

board_rows = { $rows }행
board_columns = { $columns }열
board_example = 말판은 2 3|1 S.1 G.1 5$2 E.1 T$처럼 씁니다.
board_lacks_size = { $typed }: 맨 앞에 ‘행수 열수|’가 없습니다.
board_bad_size = { $typed }: 크기는 ‘행수 열수’ 꼴로, 1 이상의 정수 두 개여야 합니다.
board_too_tall = { $typed } 크기는 { board_rows } 한도를 넘습니다.
board_too_wide = { $typed } 크기는 { board_columns } 한도를 넘습니다.
board_make_smaller = 말판을 더 작게 만드세요.
board_text_after_end = 말판의 크기는 { board_rows }인데 { $row }행 뒤에 내용이 더 있습니다: { $typed }.
board_remove_the_rest = 마지막 행 뒤의 내용을 지우거나 행 수를 늘리세요.
board_run_place = { $row }행 { $run }번째 묶음({ $column }열)
board_row_too_wide = { $typed } 때문에 행이 정해진 { board_columns }보다 넓어집니다.
board_row_too_narrow = { $row }행의 너비는 { board_columns }인데 말판의 너비는 { $stated }열입니다.
board_row_adds_up = 한 행의 칸은 모두 { $total }개여야 합니다. 빈 칸에는 E를 쓰세요.
board_bad_run = { $typed }: 묶음은 ‘개수 종류’ 꼴이어야 하고, 개수는 1 이상입니다.
board_run_rule = 묶음은 3 G나 1 -2처럼 쓰고, 한 행의 묶음들은 마침표로 이으세요.
board_row_missing = { $row }행이 없습니다. 말판의 크기는 { board_rows }입니다.
board_row_not_ended = { $row }행 끝에 $ 기호가 없습니다.
board_end_rows = 모든 행을 $ 기호로 끝내세요.
    .terminal = 모든 행을 $ 기호로 끝내세요. 셸에서는 $ 기호가 없어지지 않게 말판을 작은따옴표로 감싸세요.

board_lacks_end = { $square ->
        [Start] 말판에 출발 칸(S)이 없습니다.
       *[Target] 말판에 도착 칸(T)이 없습니다.
    }
board_second_end = { $square ->
        [Start] 출발 칸(S)이 { $first }에 있는데 { $second }에도 있습니다.
       *[Target] 도착 칸(T)이 { $first }에 있는데 { $second }에도 있습니다.
    }
board_exactly_one = 말판에는 { $letter } 칸이 하나만 있어야 합니다.
board_ring = 말이 다니는 길이 { $place }에서 고리처럼 이어져 끝이 없습니다.
board_open_the_ring = 고리의 한 칸을 비워 길을 여세요.
board_gap = 말이 다니는 길이 { $end }에서 끊겨 { $stray } 칸과 이어지지 않습니다.
board_close_the_gap = 표시된 칸을 서로 맞닿게 잇거나, 떨어져 있는 칸을 비우세요.
board_fork = 말이 다니는 길이 { $place }에서 갈라집니다. 그 칸에 맞닿은 칸이 셋 이상입니다.
board_mend_the_fork = 표시된 칸 옆의 칸 하나를 비우세요.

board_rows_shown = { $height }행 중 { $bottom }~{ $top }행
board_columns_shown = { $width }열 중 { $left }~{ $right }열
board_showing_rows = { board_rows_shown }만 보입니다.
board_showing_columns = { board_columns_shown }만 보입니다.
board_showing_both = { board_rows_shown }, { board_columns_shown }만 보입니다.

board_file_empty = { $file } 파일에 말판이 없습니다.
board_file_rule = 말판 파일에는 1 3|1 S.1 5.1 T$처럼 한 줄에 말판 하나를 씁니다.
board_file_line = { $file }, { $line }번째 줄
board_line_skipped = 그 줄은 건너뛰었습니다.
board_more_lines_skipped = { $file } 파일에 잘못된 줄이 더 있어 함께 건너뛰었습니다.
dice_rule = 주사위 파일은 5 31642처럼 횟수와 주사위 눈을 한 줄로 씁니다.
dice_empty = 내용이 없습니다.
dice_bad_count = { $typed }: 던지는 횟수가 아닙니다.
dice_bad_digit = { $typed }: 1부터 6까지의 숫자가 아닙니다.
dice_toss_place = { $number }번째 눈
dice_miscounted = 횟수는 { $stated }번인데 주사위 눈은 { $found }개입니다.
dice_missing = 주사위 파일이 없습니다: { $files }.
dice_all_or_none = 말판 파일 옆에 주사위 파일 네 개를 모두 두세요. 하나도 두지 않으면 무작위로 던집니다.

board_too_long_to_analyse = 길이 { $squares }칸인데 분석은 { $most }칸까지만 됩니다.
board_analyse_shorter = 더 짧은 길을 분석하세요. 이 말판으로도 게임은 할 수 있습니다.
board_target_unreachable = 주사위가 어떻게 나와도 말이 도착 칸에 멈출 수 없습니다.
board_target_elusive = 말이 도착 칸에 끝내 닿지 못하거나 너무 오래 걸릴 수 있습니다.
board_runs_out_of_dice = 그런 게임은 { $rounds } 라운드 뒤에 주사위가 떨어져 끝납니다.
