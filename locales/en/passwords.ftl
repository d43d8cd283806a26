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
