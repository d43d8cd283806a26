password_too_short = 비밀번호는 { $fewest }자 이상이어야 합니다.
use_unrelated_words = 서로 관계없는 낱말 몇 개를 이으면 좋습니다.
password_too_long = 비밀번호는 최대 { $most }자입니다.
password_not_hashed = 비밀번호를 해시로 바꾸지 못했습니다: { $cause }.

pause_in_seconds = { $count }초
pause_in_minutes = { $count }분
logins_paused = 너무 여러 번 틀려서 이 아이디는 { $pause } 뒤에 로그인할 수 있습니다.
wait_or_ask_for_code = 기다리거나 관리자에게 재설정 코드를 받으세요.

password_is_guessable = { $why ->
        [OwnName] 이름이나 아이디와 거의 같아 남이 알아내기 쉬운 비밀번호입니다.
        [Repetitive] 몇 글자만 되풀이해서 남이 알아내기 쉬운 비밀번호입니다.
       *[Common] 너무 흔해서 남이 알아내기 쉬운 비밀번호입니다.
    }
choose_another_password = 다른 비밀번호를 정하세요. { use_unrelated_words }
password_is_set_all_the_same = 일단 설정했지만 바꾸는 것이 좋습니다.
    .terminal = 일단 설정했습니다. `circolo passwd` 명령으로 바꿀 수 있습니다.
