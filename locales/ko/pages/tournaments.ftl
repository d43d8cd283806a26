about_running_a_league = 참가자 모두가 서로 한 번씩 겨룹니다. 연습이 아니면 모두의 성적에 들어갑니다.
who_plays = 참가자
others_label = 그 밖의 회원
other_league_members_help = 회원을 { $members }명까지만 보여 드립니다. 다른 회원은 여기에 아이디를 띄어 쓰세요.
run_a_league = 리그 열기
play_the_league = 리그 시작
about_leagues = 참가한 회원 모두가 서로 토너먼트를 한 번씩 치릅니다.
no_league_played = 아직 치른 리그가 없습니다.
league_of_members = { $members }인 리그
member_and_figure = { $name }: { $figure }
no_tournaments_behind = 없습니다.
league_label = 리그
practice_league_label = 연습 리그
all_leagues_label = 모든 리그
about_practice_league = 패나 규칙을 직접 골랐으므로 순위표에 들어가지 않습니다.
standings_label = 성적
cross_table_label = 상대 전적
about_cross_table = 왼쪽 회원이 위쪽 회원에게 이긴 라운드와 진 라운드의 수입니다.
void_meeting = 무효
list_title_of_member = { $kind ->
       *[tournaments] { $name } 님의 토너먼트
        [leagues] { $name } 님의 리그
    }
everyones_label = 모든 회원
only_mine_label = 내 것만
card_game_title = { card_game }
card_game = { $game ->
       *[highest] 높은 카드
        [lowest] 낮은 카드
        [equal] 같은 숫자
        [briscola] 브리스콜라
    }
choice_of_highest = 높은 카드: 가장 높은 카드로 승부
choice_of_lowest = 낮은 카드: 가장 낮은 카드로 승부
choice_of_equal = 같은 숫자: 장수가 많으면 승리
choice_of_briscola = 브리스콜라: 으뜸 무늬가 높으면 승리
game_label = 게임
trump_label = 으뜸 무늬
trump_choice = { trump_suit }
trump_suit = { $trump ->
       *[hearts] 하트
        [diamonds] 다이아몬드
        [clubs] 클로버
        [spades] 스페이드
    }
rounds_label = 라운드
dealing_label = 돌리는 법
five_at_a_time = 다섯 장씩
one_each_in_turn = 한 장씩 번갈아
practice_options_label = 연습 옵션
the_ace_is_high = A가 가장 높음
tournament_seed_help = 시드가 같으면 라운드마다 같은 패가 나옵니다.
rounds_of_game = { card_game } { $rounds } 라운드
term_trumps = 으뜸 무늬 { trump_suit }
term_ace_high = A가 가장 높음
about_tournaments = 두 사람이 라운드마다 카드를 새로 섞어 겨룹니다.
run_a_tournament = 토너먼트 열기
no_tournament_played = 아직 치른 토너먼트가 없습니다.
against_label = 상대
opponent_help = 회원 아이디를 쓰세요. 비워 두면 컴퓨터와 합니다. 내 성적만 바뀝니다.
deal_button = 시작
winner_title = { $name } 승리
a_tie_label = 무승부
all_tournaments_label = 모든 토너먼트
run_another_label = 한 번 더
see_its_league = 리그 보기
first_rounds_title = 처음 { $rounds } 라운드
the_rounds_label = 라운드별 결과
worth_of_hand = 값 { $value }
hand_wins_badge = 승
draw_label = 무
