password_too_short = A password needs at least { $fewest } characters.
use_unrelated_words = A few unrelated words make a good one.
password_too_long = A password is at most { $most } characters long.
password_not_hashed = The password could not be hashed: { $cause }.

## The pause after wrong passwords. $pause is one of the first two.

pause_in_seconds = { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }
pause_in_minutes = { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
logins_paused = After too many wrong tries, logins with this ID must wait { $pause }.
wait_or_ask_for_code = Wait, or ask an admin for a reset code.

## Passwords that are easy to guess

password_is_guessable = { $why ->
        [OwnName] That password is little more than your own name or ID, so it is easy to guess.
        [Repetitive] That password only repeats a few characters, so it is easy to guess.
       *[Common] That password is one of the commonest, so it is easy to guess.
    }
choose_another_password = Choose another. { use_unrelated_words }
password_is_set_all_the_same = It is set all the same, but should be changed.
    .terminal = It is set all the same; `circolo passwd` changes it.
