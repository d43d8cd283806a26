list_gap = {", "}
moment = { $weekday }, { $date }, { $clock }

problem_at = { $place }: { $problem }
did_you_mean = ¿Querías decir { $name }?
choose_one_of = Elige { $choices }.
not_a_whole_number = { $typed } no es un número entero.
give_an_id = Escribe el número que sale en la columna N.º de la lista.
interrupted = Se interrumpió.
nothing_was_changed = No se cambió nada.
confirm_to_go_ahead = Confírmalo para seguir.
ask_an_admin = Pídeselo a un administrador del club.

system_failed = { $attempt }: { $cause }.
reader_stopped_early = El programa que leía el resultado se detuvo antes de tiempo.
run_it_again = Ejecuta el comando otra vez.
make_room = Libera espacio en el disco y prueba otra vez.
check_the_path = Revisa la ruta.
check_the_permissions = Revisa los permisos del archivo y de su carpeta.
check_the_path_and_disk = Revisa la ruta y el disco, y prueba otra vez.
crashed = El servidor tuvo un error interno.
tell_the_operator = Avisa a quien se ocupa del servidor del club.
