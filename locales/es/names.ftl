text_subject = { $field ->
       *[Name] El nombre
        [PassengerName] El nombre de un pasajero
        [GuestName] El nombre de un invitado
        [BoardName] El nombre de un tablero
        [VehicleNumber] El número de un vehículo
        [Phone] El teléfono
        [Place] El lugar
        [Title] El título
        [Description] La descripción
        [Stop] El nombre de una parada
        [Note] La nota
        [Announcement] El anuncio
        [SeasonName] El nombre de una temporada
        [Reason] El motivo
        [Setting] El ajuste
    }
text_empty = { text_subject } no puede quedar en blanco.
text_too_long = { text_subject } puede tener hasta { $most } caracteres.
text_has_controls = { text_subject } no puede llevar caracteres de control, y { $typed } los lleva.
text_invisible = { text_subject } no puede tener solo caracteres invisibles.
text_is_a_path_step = { text_subject } no puede ser { $typed }.
use_ordinary_characters = Usa de 1 a { $most } caracteres normales.
shorten_it = Acorta el texto.
add_a_letter = Añade una letra o una cifra.
search_too_long = Una búsqueda puede tener hasta { $most } caracteres.

id_empty = El usuario está en blanco.
id_too_long = El usuario { $typed } tiene más de { $most } caracteres.
id_bad_letter = El usuario { $typed } no puede llevar { $letter }.
id_is_a_path_step = El usuario no puede ser { $typed }.
id_invisible = El usuario no puede tener solo caracteres invisibles.
id_rule = Un usuario lleva de 1 a { $most } letras, cifras, puntos, guiones o guiones bajos.

no_such_order = No hay ningún orden llamado { $typed }.
no_such_vehicle_kind = No hay ningún tipo de vehículo llamado { $typed }.
no_such_setting = No hay ningún ajuste llamado { $typed }.
no_such_dealing = No hay ninguna forma de repartir llamada { $typed }.
no_such_figure = No hay ninguna cifra llamada { $typed }.
no_such_game = No hay ningún juego llamado { $typed }.
no_such_suit = No hay ningún palo llamado { $typed }.
no_such_contest = No hay ningún juego de torneo llamado { $typed }.
no_such_move = No hay ninguna jugada llamada { $typed }.
name_in_words = { $name ->
        [mastermind] Mente Maestra
        [goose] juego de la oca
        [poker] póquer
        [puzzle] puzle
        [tournament] torneo
        [highest] carta alta
        [lowest] carta baja
        [equal] iguales
        [briscola] brisca
        [hearts] corazones
        [diamonds] diamantes
        [clubs] tréboles
        [spades] picas
        [block] de 5 en 5
        [alternate] de 1 en 1
        [all] todo
        [changes] solo los cambios
        [none] ninguno
       *[other] { $name }
    }
