members_label = Socios
import_label = Importar
settings_label = Ajustes
log_tab = Registro
fact_removed = de baja
fact_joined = en el club desde el { $day }
all_members_label = Todos los socios
club_rank_label = Puesto
record_without_games = Aún no hay partidas oficiales.
recent_games_label = Últimas partidas
give_a_reset_code = Dar código de acceso
take_admin_rights_away = Quitar permisos de admin
make_admin_label = Nombrar admin
remove_from_the_club = Dar de baja del club
admin_label = Admin
code_for_member = Un código para { $name }
ask_to_promote = ¿Dar permisos de administración a { $name }?
ask_to_demote = ¿Quitar los permisos de administración a { $name }?
about_admin_rights = Los administradores se ocupan de todos los viajes, socios y ajustes.
change_their_rights = Sí, cambiar
rights_changed = { $admin ->
        [true] { $name } ahora administra el club
       *[false] { $name } ya no administra el club
    }
about_member_removal = Sus asientos en los próximos viajes quedan libres, sus partidas en curso se abandonan y sus vehículos pasan a un administrador. Se puede readmitir a esta persona más adelante, pero no recupera nada de eso.
removal_resigned_games = { $games ->
        [one] Se abandonó { $games } partida en curso
       *[other] Se abandonaron { $games } partidas en curso
    }.
removal_passed_vehicles = { $heir } se queda con { $vehicles }.
member_is_removed = Se dio de baja a { $name }
no_member_found = Nadie tiene ese nombre ni ese usuario.
find_a_member = Buscar un socio
no_password_yet = Aún sin contraseña
removed_members_label = Socios de baja
nobody_was_removed_yet = No se ha dado de baja a nadie.
ask_to_replace_the_code = ¿Sustituir su código?
replace_the_code = Sustituir el código

details_label = Datos
details_of = Datos de { $name }
email_label = Correo
phone_label = Teléfono
born_label = Fecha de nacimiento
born_help = Como 1950-04-23, o 23 de abril de 1950.
guardians_label = Tutores
guardian_label = Tutor
guardian_help = Un nombre o un usuario. Reserva por este socio y recibe sus avisos.
add_a_guardian = Añadir tutor
who_sees_details = Estos datos los ven el socio, sus tutores y los administradores. Los organizadores de un viaje aprobado ven los teléfonos de sus pasajeros.
edit_details_label = Editar datos
details_are_saved = Datos guardados.
download_data_label = { $own ->
        [true] Descargar mis datos
       *[false] Descargar sus datos
    }
made_id_help = Si lo dejas en blanco, se crea uno a partir del nombre.
add_the_member = Añadir al socio
ask_to_add_a_namesake = ¿Añadir a otra persona con este nombre?
add_all_the_same = Sí, añadir
member_is_added = Se añadió a { $name }, con el usuario { $id }.

restore_to_the_club = Readmitir
member_is_restored = { $name } vuelve a ser parte del club
erase_label = Borrar
ask_to_erase = ¿Borrar a { $name }?
about_erasure = Se le da de baja, y se borran su usuario, su nombre, sus datos y los nombres de sus invitados. Sus asientos y partidas siguen contando, a nombre de «Former member» (antiguo socio). No se puede deshacer.
erasure_spares_backups = Sus datos seguirán en las copias de seguridad anteriores.
erase_for_good = Borrar para siempre
member_is_erased = Se borró al socio
ask_to_remove_from_the_club = ¿Dar de baja a { $name }?
remove_member_label = Dar de baja
all_their_games_label = Partidas
admins_tools_label = Administración
