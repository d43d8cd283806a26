mastermind_rules =
    Descubre las cuatro fichas de la clave en diez intentos. Escribe cuatro
    letras, como RGBY. Un acierto (●) es un color bien puesto; un casi (○) es
    un color que va en otro lugar. Ganar da 11 puntos, menos uno por intento.
mastermind_ask_no_repeats = ¿Clave sin colores repetidos (práctica)?
mastermind_ask_show_secret = ¿Mostrar la clave desde el principio (práctica)?

mastermind_answer = { $sinks ->
        [one] { $sinks } acierto
       *[other] { $sinks } aciertos
    }, { $hits } casi
mastermind_guess_told = { $code }: { $answer }.
mastermind_advice = { $candidates ->
        [1] Prueba { $guess }: es la única clave posible.
       *[other] Prueba { $guess }: quedan { $candidates } claves posibles.
    }

how_to_write_pegs = Escribe cuatro letras, como RGBY: R rojo, G verde, B azul, Y amarillo, C celeste, M magenta.
no_such_colour = No hay ningún color llamado { $typed }.
letter_is_no_colour = En { $typed }, { $letter } no es un color.
wrong_number_of_pegs = { $typed } tiene { $found ->
        [one] { $found } ficha
       *[other] { $found } fichas
    }, y una clave tiene { $wanted }.
secret_repeats_a_colour = La clave repite un color, y en esta variante no se puede.
choose_different_colours = Elige cuatro colores distintos, o permite que se repitan.
    .terminal = Elige cuatro colores distintos, o quita --no-repeats.
mastermind_not_an_option = { $typed } no es una opción.
not_an_answered_guess = { $typed } no es un intento con su respuesta.
how_to_write_an_answered_guess = Escribe INTENTO=ACIERTOS,CASI, como en RRGB=1,2.
no_secret_answers = { $no_repeats ->
        [true] Ninguna clave sin colores repetidos responde a { $code } con { $answer }.
       *[false] Ninguna clave responde a { $code } con { $answer }.
    }
answers_contradict = Las respuestas se contradicen: { $no_repeats ->
        [true] ninguna clave sin colores repetidos
       *[false] ninguna clave
    } que encaje con las anteriores al intento { $number } responde a { $code } con { $answer }.
count_the_pegs_again = Vuelve a contar. Primero van los aciertos, y cada ficha cuenta una sola vez.
check_sinks_and_hits = Revisa los aciertos y los casi de cada intento.
