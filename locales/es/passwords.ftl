password_too_short = La contraseña debe tener al menos { $fewest } caracteres.
use_unrelated_words = Lo mejor es juntar varias palabras sin relación.
password_too_long = La contraseña puede tener hasta { $most } caracteres.
password_not_hashed = No se pudo cifrar la contraseña: { $cause }.

pause_in_seconds = { $count ->
        [one] { $count } segundo
       *[other] { $count } segundos
    }
pause_in_minutes = { $count ->
        [one] { $count } minuto
       *[other] { $count } minutos
    }
logins_paused = Hubo demasiados intentos fallidos: para entrar con este usuario hay que esperar { $pause }.
wait_or_ask_for_code = Espera, o pide un código de acceso a un administrador.

password_is_guessable = { $why ->
        [OwnName] Esa contraseña es casi tu nombre o tu usuario, así que es fácil de adivinar.
        [Repetitive] Esa contraseña solo repite unos pocos caracteres, así que es fácil de adivinar.
       *[Common] Esa contraseña es de las más usadas, así que es fácil de adivinar.
    }
choose_another_password = Elige otra. { use_unrelated_words }
password_is_set_all_the_same = Se guardó de todos modos, pero conviene cambiarla.
    .terminal = Se guardó de todos modos; puedes cambiarla con `circolo passwd`.
