my_record_label = Mi perfil
change_password_label = Cambiar contraseña
log_out_label = Cerrar sesión
notices_label = Avisos
password_change_logs_out = Se cerrarán todas tus otras sesiones.
present_password_label = Contraseña actual
new_password_label = Contraseña nueva
your_password_is_changed = Tu contraseña ya está cambiada.
logins_label = Tus sesiones abiertas
logged_in_since = Desde el { $time }
this_login_label = Esta
end_login_label = Cerrar
end_other_logins_label = Cerrar las demás
older_logins = { $count ->
        [one] Hay además una sesión más antigua.
       *[other] Hay además { $count } sesiones más antiguas.
    }
about_strange_logins = Si alguna no es tuya, cambia tu contraseña.
logged_out_elsewhere = Ya no tienes sesión abierta allí.
new_password_help = Al menos 8 caracteres. Lo mejor es juntar varias palabras sin relación.
password_label = Contraseña
login_id_help = O tu nombre, o una dirección de correo que sea solo tuya.
log_in_label = Entrar
login_without_admin_note = Este club aún no tiene administrador. Quien lo organiza debe empezar por el enlace que mostró el servidor.
login_note = Entra para ver los viajes, los juegos y las clasificaciones.
login_title = Te damos la bienvenida a { $club }
way_for_newcomers = ¿Es tu primera vez? { $link }
sign_up_label = Inscribirse
way_with_a_code = ¿Te dieron un código? { $link }
use_your_code = Usar mi código
signup_name_help = Así aparecerá en tu asiento.
signup_id_help = Lo escribirás para entrar: letras, cifras, puntos, guiones o guiones bajos.
join_code_help = Te lo puede dar un administrador.
setup_zone_help = La del lugar de donde salen los viajes. Te proponemos la de este navegador.
signup_title = Únete a { $club }
signup_note = Solo necesitas un nombre, un usuario y una contraseña.
way_for_members = ¿Ya eres del club? { $link }
set_up_your_club = Crea tu club
setup_note = Este enlace sirve una sola vez, y con él pasas a administrar el club.
code_label = Código
set_password_and_log_in = Guardar y entrar
choose_your_password = Elige tu contraseña
your_code_works_once = Tu código sirve una sola vez.
way_with_a_password = ¿Tienes contraseña? { $link }
own_rights_changed = { $admin ->
        [true] Ahora administras el club.
       *[false] Ya no administras el club.
    }
logged_in_elsewhere = { $name } ha entrado en este navegador, desde otra pestaña.
dismiss_label = Leído
forgot_your_password = ¿Olvidaste tu contraseña?
forgot_note = El club puede enviarte por correo un enlace para elegir otra.
address_or_id_label = Tu correo o tu usuario
mail_me_a_link = Enviarme un enlace
link_may_be_on_its_way = Si el club tiene el correo de { $id }, ya va un enlace en camino. Sirve durante una hora. Si no llega, mira en el correo no deseado, o pide un código a un administrador.
