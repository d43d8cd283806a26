seed_rule = 시드는 제어 문자 없이 1~{ $most }자입니다.
seed_example = ‘금요일’처럼 짧은 글이면 무엇이든 됩니다.
game_has_no_option = { $game }에는 { $typed } 옵션이 없습니다.
game_takes_options = 쓸 수 있는 옵션은 { $options }입니다.
game_option_name = { $field }
    .terminal = --{ $name }
game_option_takes_text = { $typed } 옵션에는 문자열을 넣어야 합니다.
game_option_is_a_switch = { $typed } 옵션에는 true나 false를 넣어야 합니다.
correct_the_option = 요청한 내용을 확인하고 다시 해 보세요.
game_like_with_options = 이전 게임을 본뜬 게임은 그 게임의 옵션을 그대로 씁니다.
name_game_or_options = 이전 게임과 옵션 중 하나만 지정하세요.
game_of_another_kind = { $id }번 게임은 { $found }입니다. 필요한 것은 { $wanted }입니다.
name_game_of_same_kind = 같은 종류의 이전 게임을 지정하세요.
game_file_only_on_command_line = 파일로 게임을 시작하는 것은 명령줄에서만 됩니다.
choose_a_saved_board = 저장된 말판을 고르세요.
leave_the_options_out = 다른 옵션은 빼세요.

game_has_no_daily_deal = { $game }에는 오늘의 문제가 없습니다.
games_with_daily_deals = { $games } 중에서 고르세요.
daily_deal_with_options = 오늘의 문제는 모두에게 같아서 다른 옵션을 쓸 수 없습니다.
daily_deal_is_hidden = { $id }번 게임은 오늘의 문제여서 내 문제를 끝낸 뒤에야 볼 수 있습니다.
finish_your_daily_deal = 끝까지 풀거나 내일 다시 보세요.
    .terminal = `circolo play { $game } --daily` 명령으로 풀거나 내일 다시 보세요.
share_daily_title = 오늘의 { $game }, { $day }
share_daily_result = { $name } 님이 { $status ->
        [Won] { $moves }수 만에 이겼습니다.
        [Lost] 졌습니다({ $moves }수).
       *[Resigned] 기권했습니다({ $moves }수).
    } 점수: { $score }점.
share_daily_streak = { $days }일 연속입니다.

no_game_of_yours = 내 게임 중에 { $id }번은 없습니다.
game_belongs_to = { $id }번 게임은 { $owner } 님의 게임입니다.
see_your_games = 내 게임 목록을 확인하세요.
    .terminal = `circolo games` 명령으로 내 게임을 보세요.
game_has_only_moves = 이 게임은 { $moves }수까지만 있습니다.
choose_a_turn = 0수부터 { $last }수 사이에서 고르세요.

game_is_over = 이 게임은 이미 { $status ->
        [Won] 승리로
        [Lost] 패배로
        [Drawn] 무승부로
       *[Resigned] 기권으로
    } 끝났습니다.
start_another_game = 새 게임을 시작하세요.
    .terminal = `circolo play { $game }` 명령으로 새 게임을 시작하세요.
too_many_moves_at_once = 한 번에 { $most }수까지만 둘 수 있습니다.
send_fewer_moves = 조금씩 나누어 보내세요.
no_move_given = 둘 수를 입력하지 않았습니다.
give_a_move = 한 수 이상 입력하세요.
one_move_is_illegal = { $count }수 중 { $number }번째 수가 규칙에 맞지 않아 하나도 두지 않았습니다: { $problem }
no_move_to_undo = 아직 둔 수가 없어 무를 수 없습니다.
make_a_move_first = 먼저 한 수를 두세요.
hint_gives_game_up = 힌트를 보면 이 순위전은 기권으로 기록되고 연습으로 이어집니다.
undo_gives_game_up = 수를 무르면 이 순위전은 기권으로 기록되고 연습으로 이어집니다.

game_at_other_turn = { $id }번 게임은 다른 곳에서 진행되어 지금은 { $seen }수째가 아니라 { $turn }수째입니다.
game_not_as_seen = { $id }번 게임은 다른 곳에서 진행되어 마지막으로 본 것과 다릅니다.
game_changed_just_now = { $id }번 게임이 방금 다른 곳에서 진행되었습니다.
game_gone_back_to_backup = { $id }번 게임이 백업 때의 상태로 돌아갔습니다.
look_at_game_again = 게임을 다시 확인하세요.

game_has_other_seats = 이 게임은 { $count }명이 할 수 없습니다.
game_has_no_chance = 이 게임에는 무작위 진행이 없습니다.
events_end_before_chance = 무작위 진행이 나오기 전에 기록이 끝납니다.
not_a_game_event = { $typed }: 진행 기록이 아닙니다.
game_event_out_of_place = 진행 기록 { $event }의 순서가 맞지 않습니다.
