output_pipe_closed = La salida se cerró antes de que se escribiera todo.
cannot_write_the_output = No se puede escribir la salida
any_change_is_saved = Los cambios que haya hecho el comando están guardados.
workbook_needs_a_file = Una hoja de cálculo es el resultado de un solo comando, y no se puede mostrar en una terminal.
send_it_to_a_file = Envíala a un archivo, como en: circolo member list --format xlsx > socios.xlsx

label_warning = atención:
label_notice = aviso:
label_error = error:
label_hint = consejo:

input_ended_unanswered = La entrada terminó antes de la respuesta.
nothing_more_was_changed = No se cambió nada más.
input_ended_all_saved = Fin de la entrada. Todo lo confirmado está guardado.
answer_line_too_long = Una línea de la entrada tiene más de { $most } bytes.
give_one_answer_a_line = Da una respuesta por línea.
input_is_not_text = La entrada está en UTF-16, o no es texto.
input_line_is_not_utf8 = Esa línea no es texto en UTF-8.
send_it_as_utf8 = Envíala en UTF-8.
confirmed_work_is_saved = Todo lo que se confirmó antes está guardado.

prompt = { $question }:
prompt_with_default = { $question } [{ $default }]
prompt_yes_or_no = { $question } (s/n)
prompt_go_on = ¿Seguir?
neither_yes_nor_no = { $typed } no es ni sí ni no.
type_y_or_n = Escribe s o n.
not_confirmed = No lo confirmaste, así que no se cambió nada.
answer_y = Responde s para seguir.
no_terminal_to_ask = No hay ninguna terminal en la que preguntar: { $question }
add_yes = Añade --yes para seguir.

prompt_password = { $which ->
       *[Plain] Contraseña
        [Old] Contraseña actual
        [New] Contraseña nueva
        [Again] Otra vez
        [Code] Código
    }
input_ended_before_password = { $which ->
       *[Plain] La entrada terminó antes de la contraseña.
        [Old] La entrada terminó antes de la contraseña actual.
        [New] La entrada terminó antes de la contraseña nueva.
        [Code] La entrada terminó antes del código.
    }
give_one_password_a_line = Da una contraseña por línea. No se cambió nada.
no_terminal_for_password = { $which ->
       *[Plain] No hay ninguna terminal en la que pedir la contraseña.
        [Old] No hay ninguna terminal en la que pedir la contraseña actual.
        [New] No hay ninguna terminal en la que pedir la contraseña nueva.
        [Code] No hay ninguna terminal en la que pedir el código.
    }
add_password_stdin = Añade --password-stdin, y da una contraseña por línea.
two_passwords_differ = Las dos contraseñas no coinciden.
type_the_same_password = Escribe la misma las dos veces.
cannot_hide_the_password = No se puede ocultar la contraseña
cannot_read_the_password = No se puede leer la contraseña
cannot_restore_the_terminal = No se puede restaurar la terminal

cannot_read_single_keys = En esta terminal no se pueden leer teclas sueltas
cannot_write_to_the_terminal = No se puede escribir en la terminal
cannot_read_the_keyboard = No se puede leer el teclado
