puzzle_rules =
    타일을 밀어 순서대로 맞추고 빈칸은 맨 끝에 두세요. 한 수에 1점을 잃습니다.
    윗줄부터 한 줄씩 맞출 때마다 1,000~3,000점을 받습니다.
    80수마다 350점을 잃고 못 맞춘 줄이 다시 섞입니다. 800수가 되면 집니다.
puzzle_ask_tiles = 직접 정할 타일, 윗줄부터 쓰고 빈칸은 0 (연습)

puzzle_way = { $way ->
       *[Up] 위로
        [Down] 아래로
        [Left] 왼쪽으로
        [Right] 오른쪽으로
    }
tile_slides = { $tile }번 타일을 { puzzle_way } 밀었습니다.
puzzle_row_sorted = { $row }번째 줄을 맞췄습니다: +{ $prize }점.
puzzle_reshuffled = 못 맞춘 줄이 다시 섞였습니다: -{ $cost }점.
puzzle_won = 퍼즐을 다 맞췄습니다.
puzzle_lost = { $most }수를 모두 썼습니다.
puzzle_advice = { $tile }번 타일을 { puzzle_way } 미세요. 컴퓨터는 여기서 { $moves }수 만에 풉니다.
puzzle_already_solved = 퍼즐이 이미 맞춰져 있습니다.

no_tile_can_slide = { puzzle_way } 밀 수 있는 타일이 없습니다.
tile_not_beside_gap = { $tile }번 타일은 빈칸 옆에 있지 않습니다.
legal_slide = { $typed }({ $tile }번 타일)
play_a_legal_slide = { $choices } 중에서 고르세요.
not_a_puzzle_move = { $typed }: 이런 수는 없습니다.
how_to_write_a_slide = up(위), down(아래), left(왼쪽), right(오른쪽)나 타일 번호(1~24)를 입력하세요.

how_to_write_tiles = 1부터 24까지를 한 번씩, 윗줄부터 쓰세요. 빈칸은 0입니다.
not_a_tile = { $typed }: 타일 번호가 아닙니다.
tiles_repeated_and_lacking = 겹치는 숫자는 { $repeated }, 빠진 숫자는 { $lacking }입니다.
wrong_number_of_tiles = 숫자는 { $wanted }개여야 하는데 { $found }개입니다.
tiles_cannot_be_solved = 풀 수 없는 배치입니다. 순서가 뒤바뀐 쌍이 홀수 개인데, 아무리 밀어도 짝수 개가 되지 않습니다.
swap_two_tiles = 빈칸이 아닌 타일 두 개를 서로 바꾸세요.
tiles_already_in_order = 이미 순서대로 놓인 배치입니다.
choose_unsolved_tiles = 아직 풀 것이 남은 배치를 고르세요.
not_a_reshuffle = { $typed }: 다시 섞은 기록이 아닙니다.
reshuffle_breaks_rules = 다시 섞은 배치가 규칙에 어긋납니다.
