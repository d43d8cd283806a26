results_column_member = 회원
results_column_begun = 시작
results_column_was = 결과
results_column_reason = 사유
results_until_helped = 도움 전까지
results_none = 해당하는 결과가 없습니다.
results_none_void = 무효 결과가 없습니다.

record_of_removed = { $member }, 탈퇴
record_in_club_table = 종합 순위표: { $rank }위, { $points }점.
record_only_in_matches = 아직 종합 순위표에 없습니다.
record_in_matches = 대결: { $rank }위, { $matches }판에 실력 점수 { $rating }점.
record_unranked = 아직 순위전 기록이 없습니다.
record_in_game = { $rank }위: { $figures }
record_figure = { $figure ->
       *[Games] 게임 { $amount }판
        [Hands] { $amount }판
        [Played] 참가 { $amount }번
        [Wins] { $amount }승
        [Won] { $amount }승
        [Draws] { $amount }무
        [Drawn] { $amount }무
        [Lost] { $amount }패
        [Points] { $amount }점
        [Chips] 칩 { $amount }개
        [RoundsWon] 라운드 { $amount }승
        [BestScore] 최고 { $amount }점
        [FewestMoves] 최소 { $amount }수
        [MeanTries] 평균 추측 { $amount }번
    }
record_recent_games = 최근 게임

seasons_column_name = 시즌
seasons_column_since = 시작일
seasons_column_until = 종료일
seasons_column_champions = 우승자
season_status = { $status ->
       *[Ahead] 예정
        [Current] 진행 중
        [Over] 종료
    }
season_champions = { $table }: { $names }
seasons_none = 시즌이 없습니다.
season_added = { $name }: 시즌 기간은 { $since }부터 { $until }까지입니다.
season_removed = { $name }: 시즌을 삭제했습니다. 게임 기록은 그대로 남습니다.
menu_seasons = 시즌
menu_list_seasons = 시즌 목록
menu_season_table = 시즌 순위표
menu_add_season = 시즌 추가
menu_remove_season = 시즌 삭제
season_ask_name = 시즌
season_ask_new_name = 이름
season_ask_since = 시작일
season_ask_until = 종료일

standings_daily_choice = 오늘의 { $game }
standings_ask_day = 날짜
standings_ask_leaderboard = 순위표
standings_ask_member = 회원 아이디
standings_ask_result = 무효 처리할 결과의 번호 (없으면 Enter)
standings_ask_reason = 사유
standings_not_listed = { $id }번은 이 목록에 없는 결과입니다.
