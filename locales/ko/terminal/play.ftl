play_ask_game = 게임
play_choice = { $game ->
        [mastermind] 마스터마인드
        [goose] 거위 게임
        [poker] 포커
        [puzzle] 퍼즐
        [tournament] 토너먼트
       *[other] { $game }
    }
play_ask_game_id = 게임 번호
play_no_open_game = 진행 중인 게임이 없습니다.
play_start_one = `circolo play GAME` 명령으로 시작하세요.
menu_no_open_game = 진행 중인 게임이 없습니다. 시작하려면 p를 고르세요.

play_commands = hint(힌트), undo(무르기), resign(기권), rules(규칙), q(저장 후 종료)도 됩니다.
play_game_saved = { $id }번 게임을 저장했습니다. 메뉴의 ‘이어하기’나 `circolo resume { $id }` 명령으로 계속하세요.
play_again = 한 판 더 할까요?
play_enter_deals_again = 새 패를 받으려면 Enter, 나가려면 q

keys_ask_resign = 이 게임에서 기권할까요?
keys_ask_resign_and_deal = 이 게임에서 기권하고 새 게임을 할까요?
keys_move_undone = 마지막 수를 물렀습니다.
keys_ask_decline = 이 대결을 거절할까요?

game_counts_void = 무효: { $reason }
game_counts_ranked = 순위전
game_counts_practice = 연습
game_counts_as_resigned = 기권으로 기록
game_counts_as_resigned_at = { $score }점에서 기권
game_heading = { $title }, { $id }번 게임 ({ $counts })
game_heading_helped = { $title }, { $id }번 게임 (기권으로 기록, 이후는 연습)
game_heading_helped_at = { $title }, { $id }번 게임 ({ $score }점에서 기권으로 기록, 이후는 연습)
game_outcome = { $status ->
        [Won] { $moves }수 만에 이겼습니다.
        [Lost] 졌습니다({ $moves }수).
        [Drawn] 비겼습니다({ $moves }수).
       *[Resigned] 기권했습니다({ $moves }수).
    }
game_final_score = 점수: { $score }점.
game_no_score = 점수는 없습니다.
game_moves_unplayed = { $is_over ->
        [true] 게임이 끝나서 두지 않은 수: { $moves }
       *[false] 판이 무작위로 바뀌어 두지 않은 수: { $moves }
    }

games_column_moves = 둔 수
games_column_last_played = 마지막 진행
games_cell_status = { $status ->
       *[Open] 진행 중
        [Won] 승리
        [Lost] 패배
        [Drawn] 무승부
        [Resigned] 기권
    }
games_none = 해당하는 게임이 없습니다.
replay_column_turn = 차례
replay_column_move = 수
replay_column_told = 진행 내용
replay_no_moves = 아직 둔 수가 없습니다.
