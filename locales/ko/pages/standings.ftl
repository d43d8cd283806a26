about_club_table = 종합 순위표입니다. 게임마다 참가하면 1점, 나보다 순위가 낮은 회원 한 명에 1점씩 받습니다.
about_puzzle_table = 끝난 게임의 최고 점수로 순위를 매깁니다.
best_score_label = 최고 점수
wins_label = 승
fewest_moves_label = 최소 수
about_mastermind_table = 총점으로 순위를 매깁니다. 이기면 11에서 추측한 횟수를 뺀 만큼 받습니다.
mean_tries_label = 평균 추측
about_poker_table = 딴 칩에서 잃은 칩을 뺀 수로 순위를 매깁니다.
chips_label = 칩
hands_label = 판수
about_goose_table = 기본 말판(classic)에서 이긴 횟수로 순위를 매깁니다.
about_tournament_table = 토너먼트에서 이긴 횟수로 순위를 매깁니다.
no_leaderboard_at_address = 그런 순위표는 없습니다.
no_games_on_dates = 이 기간에는 순위전 기록이 없습니다.
no_games_so_far = 아직 순위전 기록이 없습니다.
leaderboards_label = 순위표
dates_label = 기간
figures_are_links = 숫자를 누르면 해당하는 결과를 볼 수 있습니다.
all_time_label = 전체 기간
latest_results_label = 최근 결과
void_results_label = 무효 결과
standings_of_game = { $game } 순위
period_between = { $since } ~ { $until }
period_since = { $day }부터
period_until = { $day }까지
first_day_label = 시작일
last_day_label = 종료일
period_help = 시작일과 종료일도 기간에 들어갑니다. 어느 쪽이든 비워 두어도 됩니다.
choose_the_dates = 기간 선택
numbered_tournament = { $id }번 토너먼트
numbered_game = { $id }번 { $game }
no_results_match = 해당하는 결과가 없습니다.
results_of_member = { $name } 님의 결과
all_their_results_in_this_game = 이 게임의 결과 모두 보기
ask_to_void_result = { $game ->
        [tournament] { $name } 님의 { $id }번 토너먼트를 무효 처리할까요?
        [puzzle] { $name } 님의 { $id }번 퍼즐 게임을 무효 처리할까요?
        [mastermind] { $name } 님의 { $id }번 마스터마인드 게임을 무효 처리할까요?
        [poker] { $name } 님의 { $id }번 포커 게임을 무효 처리할까요?
        [goose] { $name } 님의 { $id }번 거위 게임을 무효 처리할까요?
       *[other] { $name } 님의 { $id }번 게임을 무효 처리할까요?
    }
result_in_rounds = 이긴 라운드 { $rounds }
no_score_after_moves = { $moves }수, 점수 없음
score_after_moves = { $moves }수에 { $score }점
result_took_help = 여기서 힌트나 무르기를 썼거나 날이 바뀌어, 그 뒤는 연습으로 이어졌습니다.
result_still_in_play = 진행 중입니다. 지금 기권할 때의 점수로 반영됩니다.
result_and_player = { $member } 님의 { $result }
who_voided = { $at }에 { $member } 님이 무효 처리
about_void_results = 어느 순위표에도 들어가지 않습니다.
no_result_is_void = 무효 결과가 없습니다.
matches_label = 대결
about_matches_table = 1,000점에서 시작하는 실력 점수로 순위를 매깁니다. 대결은 종합 순위표에 들어가지 않습니다.
rating_label = 실력 점수
losses_label = 패
about_daily_table = 모두 같은 문제를 한 번씩 풀었습니다. ‘연속’은 하루도 빠짐없이 참가한 날수입니다.
streak_label = 연속
nobody_took_the_deal = 이날의 문제를 푼 회원이 없습니다.
day_before_label = 전날
day_after_label = 다음 날
seasons_label = 시즌
about_seasons = 아직 시즌이 없습니다. 시즌마다 순위표가 따로 있고 우승자가 기록에 남습니다.
season_badge = { $status ->
       *[ahead] 예정
        [current] 진행 중
        [over] 종료
    }
champions_label = 우승자
season_tables_label = 시즌 순위표
add_a_season = 시즌 추가
season_name_label = 이름
add_the_season = 시즌 추가
remove_the_season = 삭제
ask_to_remove_season = ‘{ $name }’ 시즌을 삭제할까요?
about_removing_a_season = 게임 기록은 전체 기간 순위에 그대로 남고, 시즌은 다시 추가할 수 있습니다.
club_table_tab = 종합
