red_label = Rojo
green_label = Verde
blue_label = Azul
yellow_label = Amarillo
cyan_label = Celeste
magenta_label = Magenta
sinks_and_hits = { $sinks ->
        [one] { $sinks } acierto
       *[other] { $sinks } aciertos
    }, { $hits } casi.
tries_remaining = { $tries ->
        [one] Queda { $tries } intento
       *[other] Quedan { $tries } intentos
    }.
spoken_guess = Intento { $number }: { $colours }.
sink_legend = Acierto: en su lugar
hit_legend = Casi: en otro lugar
spoken_draft = Próximo intento: { $colours }.
spoken_empty_draft = Próximo intento: vacío.
spoken_secret = La clave es { $colours }.
spoken_hidden_secret = La clave está oculta.
secret_label = Clave
mastermind_pitch = Descubre la clave en diez intentos.
mastermind_rule_aim = Descubre la clave, una fila de cuatro fichas, en diez intentos. Los colores pueden repetirse.
mastermind_rule_answers = Un «acierto» es una ficha del color correcto en su lugar. Un «casi» tiene el color correcto, pero va en otro lugar.
mastermind_rule_score = Ganar da 11 puntos, menos uno por cada intento.
mastermind_rule_keys = Con teclado, escribe R (rojo), G (verde), B (azul), Y (amarillo), C (celeste) o M (magenta), y luego Enter.
secret_help = Cuatro letras: R (rojo), G (verde), B (azul), Y (amarillo), C (celeste) o M (magenta).
no_repeats_label = Clave sin colores repetidos
show_secret_label = Mostrar la clave desde el principio
guess_label = Probar
empty_label = Vacío
choose_four_pegs_first = Elige antes cuatro fichas.
prompt_without_repeats = En la clave no se repite ningún color.
prompt_with_repeats = Elige cuatro fichas. Puedes repetir color.
take_a_peg_back = Quitar una ficha
