not_logged_in = No has entrado.
log_in_or_join = Entra primero.
    .terminal = Entra con `circolo login ID`, o inscríbete con `circolo signup ID --name NAME`.
login_ended = No has entrado, o tu sesión ya terminó.
log_in_again = Entra primero.
    .terminal = Entra con `circolo login ID`.

id_taken = El usuario { $id } ya existe.
choose_another_id = Elige otro, o entra si es el tuyo.
no_admin_yet = Este club aún no tiene administrador, así que nadie puede inscribirse.
organiser_signs_up_first = Quien lo organiza debe abrir el enlace que mostró el servidor al arrancar.
    .terminal = Quien lo organiza debe abrir el enlace que mostró `circolo serve`, o ejecutar `circolo signup` con el archivo del club.
wrong_join_code = Para inscribirse hace falta el código de inscripción del club, y no es ese.
ask_for_the_join_code = Pide el código de inscripción a un administrador.
    .terminal = Pide el código de inscripción a un administrador. En `circolo signup` se indica con --join-code.
signing_up_closed = La inscripción está cerrada, porque el club no tiene código de inscripción.
admin_sets_join_code = Pide a un administrador que ponga uno.
    .terminal = Un administrador puede poner uno con `circolo settings join-code CODE`.
setup_link_spent = Este enlace para crear el club está mal o ya se usó, o el club ya tiene administrador.
log_in_or_restart = Entra con tu usuario. Mientras no haya administrador, el servidor muestra un enlace nuevo cada vez que arranca.

wrong_password = Esa no es la contraseña de ese usuario.
check_id_and_password = Revisa los dos y prueba otra vez, o pide un código de acceso a un administrador.
shared_address_needs_id = Revisa los dos datos. Si compartes el correo con alguien que tiene contraseña, entra con tu usuario.
wrong_code = Ese código está mal, ya se usó o ha caducado.
check_id_and_code = Revisa el usuario y el código, o pide un código nuevo a un administrador.
next_try_must_wait = Para probar otra vez hay que esperar { $pause }.
member_has_no_password = { $id } aún no tiene contraseña.
set_password_with_code = Elige una con el código que te dé un administrador.
    .terminal = Elige una con el código que te dé un administrador: `circolo login { $id } --code`.

no_such_login = No tienes ninguna sesión { $id }. Puede que ya haya terminado.
look_at_your_logins = Vuelve a mirar tus sesiones.
    .terminal = Puedes verlas con `circolo logins`.
login_is_this_one = Esa es la sesión que estás usando ahora.
log_out_instead = Para terminarla, elige «Cerrar sesión».
    .terminal = Ciérrala con `circolo logout`.
device_unknown = Equipo desconocido
device_program = { $program ->
        [Terminal] Terminal
        [Firefox] Firefox
        [Edge] Edge
        [Opera] Opera
        [Samsung] Samsung Internet
        [Chrome] Chrome
        [Safari] Safari
        [Browser] Un navegador
       *[Script] Un programa
    }
device_on_system = { $program } en { $system ->
        [Android] Android
        [Iphone] un iPhone
        [Ipad] un iPad
        [Chromebook] un Chromebook
        [Windows] Windows
        [Mac] un Mac
       *[Linux] Linux
    }

no_such_member = No hay ningún socio con el usuario o el nombre { $id }.
check_the_member = Mira si está bien escrito. Si es alguien nuevo, primero debe inscribirse.
member_was_removed = A { $id } se le dio de baja del club.
admin_can_restore = Un administrador puede readmitir a esa persona desde su página.
    .terminal = Un administrador puede readmitir a esa persona con `circolo member restore { $id }`.
name_is_shared = Hay { $count } socios que se llaman { $name }.
give_one_of_their_ids = Indica el usuario de quien buscas: { $ids }.
last_admin_stays = No se puede dar de baja a { $id }: nadie más administra el club.
last_admin_keeps_role = No se le pueden quitar los permisos a { $id }: nadie más administra el club.
promote_another = Nombra antes a otro administrador.

key_reused = Esta Idempotency-Key ya se usó en otra petición.
use_a_new_key = Da a cada petición una clave nueva y al azar. No se cambió nada.
carried_out_before = Esta petición ya se atendió antes.
look_at_its_result = Mira su resultado.
