no_home_folder = No se encuentra tu carpeta personal.
set_the_places = Define CIRCOLO_DB y CIRCOLO_TOKEN_FILE.
cannot_use_as_database = No se puede usar { $path } como base de datos
cannot_read_login = No se puede leer el archivo de sesión { $file }
cannot_delete_login = No se puede borrar el archivo de sesión { $file }
login_not_saved = La cuenta se guardó, pero esta sesión no. Arréglalo, o define CIRCOLO_TOKEN_FILE, y luego entra.

ask_id = Usuario
ask_name = Nombre
ask_code = Código
ask_code_from_admin = Código que te dio un administrador
ask_join_code = Código de inscripción
ask_time_zone = Zona horaria
time_zone_matters = Las horas de los viajes se escriben y se muestran en la zona horaria del club.
try_again_or_code = Prueba otra vez, o escribe aquí el código de acceso que te dé un administrador.
no_password_given = No escribiste ninguna contraseña, así que no se cambió nada.
member_title = { $admin ->
        [true] { $name } ({ $id }, admin)
       *[false] { $name } ({ $id })
    }
signed_up = Te damos la bienvenida, { $name }. Ya eres del club, y has entrado como { $id }.
signed_up_as_admin = { signed_up } Como no había nadie más, tú administras el club.
logged_in = Has entrado como { member_title }.
logged_out = Sesión cerrada.
nobody_logged_in = No había ninguna sesión abierta.
password_changed = Tu contraseña ya está cambiada, y tus otras sesiones se cerraron.

logins_device = Equipo
logins_started = Desde
logins_current = Esta
logins_ended = { $count ->
        [0] No tienes otras sesiones.
        [one] Se cerró una sesión.
       *[other] Se cerraron { $count } sesiones.
    }
logins_all_others = otras
logins_all_but_this = Todas menos esta
ask_login_to_end = Sesión que quieres cerrar, u «{ logins_all_others }» para todas menos esta

now_an_admin = { $name } ahora administra el club.
now_ordinary = { $name } ya no administra el club.
issued_code =
    El código de { $name } es { $code }.
    Sirve una sola vez, hasta el { $until }: circolo login { $id } --code
setting_is_now = El ajuste { $name } del club ahora es { $value }.
setting_is_unset = El ajuste { $name } del club está en blanco.

added_member = Se añadió a { $name }, con el usuario { $id }.
give_them_a_code =
    { $is_full_screen ->
        [true] Para que pueda entrar, elige «Dar un código».
       *[false] Para que pueda entrar, dale un código: circolo member reset { $id }
    }
edited_member = { $count ->
        [0] No cambió ningún dato de { $name } ({ $id }).
       *[other] Cambios en los datos de { $name } ({ $id }): { $changed }.
    }
member_detail = { $detail }: { $value }
namesake = { $name } ({ $id })
ask_member = Socio
ask_new_id = Usuario (Enter crea uno)
ask_email = Correo
ask_phone = Teléfono
ask_born = Fecha de nacimiento
ask_guardians = Tutores, separados por comas
how_to_edit = Enter deja un dato como está, y - lo borra.
ask_which_member = Cuál
no_member_was_chosen = No elegiste a nadie, así que no se cambió nada.
type_a_listed_number = Escribe uno de los números.
member_born_on = nació el { $date }
member_joined_on = en el club desde el { $date }
member_has_left = de baja

members_id = Usuario
members_name = Nombre
members_admin = Admin
members_joined = Desde
members_email = Correo
members_phone = Teléfono
members_born = Nacimiento
members_guardians = Tutores
members_code = Código
members_note = Nota
members_no_password = aún sin contraseña
members_none_found = Nadie tiene ese nombre ni ese usuario.
settings_name = Ajuste
settings_value = Valor
members_language = Idioma
ask_language_code = Idioma ({ $codes }; - para automático)
