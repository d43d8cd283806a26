tournaments_column_first = 선수1
tournaments_column_second = 선수2
tournaments_column_wins = 승
tournaments_column_draws = 무
tournaments_column_played = 날짜
tournaments_column_rounds = 라운드
tournaments_column_members = 인원
tournaments_column_run_by = 주최
tournaments_cell_house = (컴퓨터)
tournaments_cell_league = { $ranked ->
        [true] { $league }번 리그
       *[false] { $league }번 연습 리그
    }
tournaments_none = 치른 토너먼트가 없습니다.
leagues_none = 치른 리그가 없습니다.

tournament_contest = { $trump ->
        [none] { $ace_high ->
            [true] { $game } (A가 가장 높음)
           *[false] { $game }
        }
       *[other] { $ace_high ->
            [true] { $game } (으뜸 무늬 { $trump }, A가 가장 높음)
           *[false] { $game } (으뜸 무늬 { $trump })
        }
    }
tournament_rounds = { $rounds } 라운드
tournament_title = { $id }번 토너먼트
tournament_heading = { $title }: { $contest }, { tournament_rounds }, { $deal } 돌림 ({ $counts })
tournament_column_won_by = 승자
tournament_column_share = 비율
tournament_the_house = 컴퓨터
tournament_drawn = 무승부
tournament_won_by = { $name } 님이 { tournament_rounds } 차이로 이겼습니다.
tournament_won_by_house = 컴퓨터가 { tournament_rounds } 차이로 이겼습니다.
tournament_tied = 비겼습니다.
tournament_saved_as = { $id }번 토너먼트로 저장했습니다.

rounds_column_round = 라운드
rounds_column_first_hand = 선수1의 패
rounds_column_second_hand = 선수2의 패
rounds_column_value = 값
rounds_column_winner = 승자
rounds_won_by_first = 선수1
rounds_won_by_second = 선수2
rounds_drawn = 무승부

league_title = { $id }번 리그
league_heading = { $title }: { $contest }, 경기마다 { tournament_rounds }, { $deal } 돌림 ({ $counts })
league_cell_outcome = { $status ->
        [Won] 승
        [Lost] 패
       *[other] 무
    }
league_cell_void = 무효
league_won_by = { $name } 님이 리그에서 우승했습니다.
league_shared_by = { $names } 님이 공동 1위입니다.

tournaments_rules =
    라운드마다 새로 섞은 카드를 다섯 장씩 받습니다. 승부는 높은 카드(highest),
    낮은 카드(lowest), 같은 숫자의 장수(equal), 으뜸 무늬(briscola)로 가립니다.
tournaments_ask_opponent = 상대의 아이디
tournaments_ask_members = 회원 아이디 (띄어쓰기로 구분)
tournaments_ask_member = 회원 아이디
tournaments_ask_league = 리그 번호
tournaments_ask_id = 토너먼트 번호
tournaments_ask_to_show_rounds = 라운드별 결과도 볼까요?
tournaments_ask_game = 카드 게임
tournaments_ask_trump = 으뜸 무늬
tournaments_ask_rounds = 라운드 수
tournaments_ask_deal = 돌리는 법
