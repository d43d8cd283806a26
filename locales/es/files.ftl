file_not_read = No se puede leer { $local_path }
file_not_written = No se puede escribir { $local_path }
folder_not_read = No se puede leer la carpeta { $local_path }
folder_not_written = No se puede escribir en la carpeta { $local_path }
folder_not_made = No se puede crear la carpeta { $local_path }
input_not_read = No se puede leer la entrada

file_not_ordinary = No se puede escribir { $local_path }: no es un archivo normal.
file_read_only = No se puede escribir { $local_path }: es de solo lectura.
file_would_be_replaced = { $local_path } ya existe, y se sustituiría.
file_too_large = { $local_path } pasa del límite de { $most } bytes.
check_file_or_shrink = Comprueba que es el archivo correcto, o hazlo más pequeño.
file_would_grow_too_large = Con otra línea, { $local_path } pasaría del límite de { $most } bytes.
start_a_new_file = Escribe en un archivo nuevo, o quita líneas viejas de este.
file_not_text = { $local_path } no es un archivo de texto.
save_as_text = Guárdalo como texto sin formato o CSV, en UTF-8.
path_is_a_url = { $typed } es una dirección web, no una ruta de este equipo.
give_a_local_path = Indica la ruta de un archivo o una carpeta de aquí; si hace falta, descarga antes el archivo. Un club que está en otro equipo se abre en un navegador.

input_line = Línea { $number }
input_not_text = La entrada está en UTF-16 sin marca de orden de bytes, o no es texto.
send_as_utf8 = Envíala en UTF-8.
input_line_too_long = Tiene más de { $most } bytes.
check_the_input = Comprueba que es la entrada correcta.
