mastermind_rules =
    숨은 구슬 네 개를 열 번 안에 맞히세요. RGBY처럼 네 글자를 입력합니다.
    색과 자리가 다 맞으면 스트라이크(●), 색만 맞고 자리가 틀리면 볼(○)입니다.
    맞히면 11에서 추측한 횟수를 뺀 만큼 점수를 받습니다.
mastermind_ask_no_repeats = 정답에 같은 색이 두 번 나오지 않게 할까요(연습)?
mastermind_ask_show_secret = 처음부터 정답을 보여 줄까요(연습)?

mastermind_answer = { $sinks }스트라이크 { $hits }볼
mastermind_guess_told = { $code }: { $answer }.
mastermind_advice = { $candidates ->
        [1] 추천은 { $guess }입니다. 다른 정답은 있을 수 없습니다.
       *[other] 추천은 { $guess }입니다. 가능한 정답은 { $candidates }가지입니다.
    }

how_to_write_pegs = RGBY처럼 R, G, B, Y, C, M 중에서 네 글자를 입력하세요.
no_such_colour = { $typed }: 이런 색은 없습니다.
letter_is_no_colour = { $typed }의 { $letter } 글자는 색이 아닙니다.
wrong_number_of_pegs = 구슬은 { $wanted }개여야 하는데 { $typed }에는 { $found }개입니다.
secret_repeats_a_colour = 정답에 같은 색이 두 번 있습니다. 이 규칙에서는 안 됩니다.
choose_different_colours = 서로 다른 네 색을 고르거나 색 중복을 허용하세요.
    .terminal = 서로 다른 네 색을 고르거나 --no-repeats 옵션을 빼세요.
mastermind_not_an_option = { $typed }: 이런 옵션은 없습니다.
not_an_answered_guess = { $typed }: 추측과 판정을 함께 쓴 것이 아닙니다.
how_to_write_an_answered_guess = RRGB=1,2처럼 ‘추측=스트라이크,볼’ 꼴로 쓰세요.
no_secret_answers = { $no_repeats ->
        [true] 색 중복이 없는 정답으로는 { $code }에 { $answer } 판정이 나올 수 없습니다.
       *[false] 어떤 정답으로도 { $code }에 { $answer } 판정이 나올 수 없습니다.
    }
answers_contradict = 판정이 서로 어긋납니다. { $number }번째 추측 앞의 판정에 맞는 { $no_repeats ->
        [true] 색 중복 없는 정답으로는
       *[false] 정답으로는
    } { $code }에 { $answer } 판정이 나올 수 없습니다.
count_the_pegs_again = 다시 세어 보세요. 스트라이크를 먼저 세고, 구슬 하나는 한 번만 셉니다.
check_sinks_and_hits = 추측마다 스트라이크와 볼을 확인하세요.
