password_too_short = La password deve avere almeno { $fewest } caratteri.
use_unrelated_words = Vanno bene alcune parole che non c'entrano tra loro.
password_too_long = La password può avere al massimo { $most } caratteri.
password_not_hashed = Non riesco a calcolare l'impronta della password: { $cause }.

pause_in_seconds = { $count ->
        [one] { $count } secondo
       *[other] { $count } secondi
    }
pause_in_minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minuti
    }
logins_paused = Troppi tentativi sbagliati: per entrare con questo ID devi aspettare { $pause }.
wait_or_ask_for_code = Aspetta, o chiedi a un amministratore un codice per la password.

password_is_guessable = { $why ->
        [OwnName] Questa password è quasi uguale al tuo nome o al tuo ID, quindi è facile da indovinare.
        [Repetitive] Questa password ripete sempre gli stessi caratteri, quindi è facile da indovinare.
       *[Common] Questa password è tra le più usate, quindi è facile da indovinare.
    }
choose_another_password = Scegline un'altra. { use_unrelated_words }
password_is_set_all_the_same = È stata salvata lo stesso, ma è meglio cambiarla.
    .terminal = È stata salvata lo stesso; puoi cambiarla con `circolo passwd`.
