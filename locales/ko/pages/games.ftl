outcome_badge = { $status ->
       *[open] 진행 중
        [won] 승리
        [lost] 패배
        [drawn] 무승부
        [resigned] 기권
    }
void_for_reason = 무효: { $reason }
ranked_label = 순위전
counts_as_resigned = 기권으로 기록
counts_as_resigned_at = { $score }점에서 기권으로 기록
ask_to_void = 이 결과를 무효 처리할까요?
reason_label = 사유
void_reason_help = 기록에 남아 모든 회원이 볼 수 있습니다.
void_the_result = 무효 처리
result_is_now_void = 무효 처리하고 순위표에 반영했습니다.
void_button = 무효 처리
about_practice_games = 문제나 패, 규칙, 말판을 직접 고른 게임은 연습이어서 순위표에 들어가지 않습니다.
game_seed_help = 짧은 글이면 무엇이든 됩니다. 시드가 같으면 같은 게임이 나옵니다.
game_options_title = { $game } 옵션
start_label = 시작
rules_and_options = 규칙과 옵션
game_verdict = { $status ->
        [won] 이겼습니다!
        [lost] 졌습니다.
        [drawn] 비겼습니다.
       *[resigned] 기권했습니다.
    }
game_as_it_stands = 게임의 현재 상태입니다.
go_on_as_practice = 연습으로 계속할까요?
about_taking_help = 힌트나 무르기를 쓰면 순위표에는 여기서 기권한 것으로 기록되고, 게임은 연습으로 이어집니다.
show_the_hint = 힌트 보기
undo_label = 무르기
the_last_move_is_taken_back = 마지막 수를 물렀습니다.
resign_this_game = 이 게임에서 기권할까요?
about_resigning = 여기서 끝나고, 다시 이어서 할 수 없습니다.
resign_label = 기권
hint_label = 힌트
new_game_label = 새 게임
replay_label = 다시 보기
ranked_game_label = 순위전
new_game_with_options = 옵션 골라 새 게임
how_to_play = 게임 방법
start_a_game = 게임 시작
options_label = 옵션
continue_label = 이어하기
history_label = 지난 게임
tournaments_pitch = 카드 게임 여러 라운드를 순식간에 겨룹니다.
open_games_label = 진행 중인 게임
no_games_in_history = 아직 게임 기록이 없습니다.
all_label = 전체
games_of_member = { $member } 님의 게임
moves_so_far = { $moves }수
result_in_points = { $points }점.
spoken_card = { $suit ->
       *[hearts] 하트
        [diamonds] 다이아몬드
        [clubs] 클로버
        [spades] 스페이드
    } { $rank ->
        [A] 에이스
        [J] 잭
        [Q] 퀸
        [K] 킹
       *[other] { $rank }
    }
spoken_hidden_card = 엎어 둔 카드
move_label = 몇 번째 수
replay_position = { $moves }수 중 { $move }수째
replay_at_start = 시작 장면입니다.
replay_at_move = { $moves }수 중 { $move }수째입니다.
replay_ending = { outcome_badge }: { $result }
pause_label = 멈춤
play_button = 재생
replay_title = { $game } 다시 보기
back_label = 이전
next_label = 다음
