standings_period_backwards = 기간이 { $since }에 시작하는데 그보다 앞선 { $until }에 끝납니다.
standings_earlier_date_first = 이른 날짜를 시작일(since)에, 늦은 날짜를 종료일(until)에 넣으세요.
standings_figure_needs_both = 성적 항목은 한 회원의 한 게임에 대해서만 볼 수 있습니다.
standings_name_both = 게임과 회원도 지정하세요.
standings_two_periods = 순위표에는 기간, 시즌, 오늘의 문제를 함께 지정할 수 없습니다.
standings_name_one_period = 하나만 지정하세요.
standings_daily_needs_a_game = 그 순위표에는 오늘의 문제가 없습니다.

only_admin_sets_seasons = 시즌 추가와 삭제는 관리자만 할 수 있습니다.
no_such_season = { $typed }: 이런 시즌은 없습니다.
see_the_seasons = 시즌 목록을 확인하세요.
    .terminal = `circolo season list` 명령으로 목록을 보세요.
season_exists = 같은 이름의 시즌이 이미 있습니다: { $name }.
choose_another_season_name = 다른 이름을 고르거나 그 시즌을 먼저 삭제하세요.
too_many_seasons = 시즌은 최대 { $most }개입니다.
remove_an_old_season = 먼저 오래된 시즌을 삭제하세요.

void_no_such_result = { $is_game ->
        [true] { $id }번 게임에는 순위에 반영된 결과가 없습니다.
       *[false] { $id }번 토너먼트에는 순위에 반영된 결과가 없습니다.
    }
void_check_the_id = 번호를 확인하세요. 연습은 순위에 들어가지 않으므로 무효 처리할 필요가 없습니다.
void_already = { $is_game ->
        [true] { $id }번 게임의 결과는 이미 무효입니다: { $reason }
       *[false] { $id }번 토너먼트의 결과는 이미 무효입니다: { $reason }
    }
void_see_the_list = 무효 결과 목록을 확인하세요.
    .terminal = `circolo void list` 명령으로 무효 결과를 보세요.
