tiles_label = 타일
moves_label = 둔{"\u00A0"}수
score_label = 점수
reshuffle_in_label = 섞기까지
spoken_gap = 빈칸, { $row }행 { $column }열
spoken_tile = { $in_place ->
        [true] { $tile }번 타일, { $row }행 { $column }열, 제자리
       *[false] { $tile }번 타일, { $row }행 { $column }열
    }
puzzle_pitch = 타일 24개를 밀어 순서대로 맞춥니다.
puzzle_rule_aim = 타일을 윗줄부터 순서대로 맞추고 빈칸은 맨 끝에 두세요. 빈칸 옆의 타일을 누르거나 방향키를 쓰세요.
puzzle_rule_score = 한 수에 1점을 잃습니다. 윗줄부터 한 줄씩 맞출 때마다 1,000~3,000점을 받습니다.
puzzle_rule_reshuffle = 80수마다 350점을 잃고 못 맞춘 줄이 다시 섞입니다. 800수가 되면 집니다.
puzzle_rule_new_game = ‘새 게임’을 누르면 하던 게임은 지금 점수에서 기권이 됩니다.
result_in_points_and_moves = { $moves }수에 { $points }점.
tiles_help = 윗줄부터 숫자 25개를 쓰세요. 빈칸은 0입니다.
how_to_slide = 빈칸 옆의 타일을 누르거나 방향키를 쓰세요.
spoken_slide = { $tile }번 타일
puzzle_went_on_elsewhere = 다른 곳에서 이 퍼즐을 진행하여 현재 상태를 불러왔습니다.
mute_label = 음소거
moves_left_label = 남은 수
