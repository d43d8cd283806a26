mastermind_secret_line = 정답    { $secret }  { $repeats }
mastermind_repeats = { $no_repeats ->
        [true] 색 중복 없음
       *[false] 색 중복 가능
    }
mastermind_colour_key = { $peg } { $colour ->
       *[Red] 빨강
        [Green] 초록
        [Blue] 파랑
        [Yellow] 노랑
        [Cyan] 청록
        [Magenta] 자홍
    }
mastermind_tries_left = 기회가 { $tries }번 남았습니다.
mastermind_prompt = { $most }번 중 { $number }번째 추측
mastermind_record =
    정답 { $secrets }가지에 추측 총 { $total_guesses }번: 평균 { $mean }번, 최대 { $worst }번입니다.
    추측 수  정답 수
solve_too_many_guesses = 한 게임의 추측은 최대 { $most }번입니다.
solve_one_game = 한 게임의 추측만 입력하세요.

poker_house = 컴퓨터
poker_holding = { $owner }: { $hand }
poker_given_up = 패를 포기하여 컴퓨터의 카드는 공개하지 않습니다.
poker_member_gave_up = { $name } 님이 패를 포기하여 카드는 공개하지 않습니다.
poker_player_wins = { $name } 님이 이겼습니다.
poker_house_wins = 컴퓨터가 이겼습니다.
poker_drawn = 패가 같아 비겼습니다.
poker_prompt = { $deals }번 중 { $deal }번째: GO(계속) 또는 DIE(칩 { $chips }개 내고 포기)

puzzle_sorted_row = { $tiles } 맞춤
puzzle_moves_made = { $most }수 중 { $moves }수
puzzle_score = 점수 { $score }
puzzle_next_reshuffle = 다시 섞기까지 { $moves }수
puzzle_moves_left = { $moves }수 남음
puzzle_prompt = 밀기 (up, down, left, right 또는 타일 번호)
puzzle_solution = { $moves }수 만에 풀립니다 (타일 번호와 미는 방향):

goose_round = { $board } 말판, { $round } 라운드
goose_in_jail = (감옥 { $turns })
goose_prompt = @{ $number } { $name } 던지기 (끝까지 가려면 all)
goose_prompt_in_a_match = @{ $number } 던지기
goose_target_reached = { $player }번 참가자가 도착 칸에 멈췄습니다.
goose_dice_ran_out = 주사위가 다 떨어졌습니다.
goose_winner = { $name }({ $number }번)
goose_won_by = { $count ->
        [1] { $winners }의 승리입니다. 점수는 { $score }점입니다.
       *[other] { $winners }의 공동 승리입니다. 점수는 { $score }점입니다.
    }
