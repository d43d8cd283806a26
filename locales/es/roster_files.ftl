roster_too_large = Una lista de socios puede ocupar hasta { $most } bytes.
check_or_split_the_file = Comprueba que es el archivo correcto, o divídelo.
roster_not_base64 = La lista de socios no está en base64.
send_the_bytes = Envía el contenido del archivo, no su nombre.
roster_too_long = Una lista puede tener hasta { $most } socios.
split_the_roster = Divídela e importa las partes una por una. No se importó a nadie.
roster_is_empty = La lista de socios está vacía.
add_a_roster_header = Pon encima de los socios una fila de títulos, como: Nombre, Correo, Teléfono
roster_has_no_members = La lista tiene títulos, pero ningún socio debajo.
add_roster_rows = Añade una fila por cada socio.
no_such_sheet = El libro no tiene ninguna hoja { $typed }.
csv_has_no_sheets = El archivo es CSV, y no tiene hojas.
name_no_sheet = No indiques ninguna.
roster_preview_stale = El club o el archivo han cambiado desde la vista previa. No se importó a nadie.
preview_again = Pide otra vez la vista previa.

roster_has_no_header = Ningún título de la lista parece ser el de los nombres. La fila { $row } dice { $line }.
add_a_header_or_choose = Si esos son los títulos, elige la columna de los nombres. Si no, pon una fila de títulos encima de los socios.
    .terminal = Si esos son los títulos, añade --column name=TÍTULO. Si no, pon una fila de títulos encima de los socios, como: Nombre,Correo,Teléfono
roster_column_twice = Entre los títulos de la fila { $row } hay más de una columna { $heading }.
drop_a_roster_column = Elige la que vale.
    .terminal = Cambia el título de la que no vale, o elige una por su letra, como en --column name=B.
no_such_roster_field = Una columna no se puede leer como { $typed }.
no_such_roster_column = La lista no tiene ninguna columna { $typed }.
not_a_column_choice = { $typed } no indica un dato y un título.
write_a_column_choice_like = Escríbelo así: phone=Teléfono.
too_many_column_choices = Se pueden elegir hasta { $most } columnas.
choose_fewer_columns = Elige solo las que se leen mal.
date_order_unknown = En las fechas de nacimiento no se sabe si va primero el día o el mes: { $doubt }
give_the_date_order = Elige el orden. No se importó a nadie.
    .terminal = Añade --date-order dmy (día primero) o --date-order mdy (mes primero). No se importó a nadie.

roster_has_bad_rows = { $count ->
        [one] La lista tiene { $count } fila con errores:
       *[other] La lista tiene { $count } filas con errores:
    }
roster_bad_row = {"  "}Fila { $row }: { $problem }
mend_the_roster = Corrige el archivo e impórtalo otra vez. No se importó a nadie.
roster_id_twice = El usuario { $id } está también en la fila { $row }.
roster_open_quote = Hay unas comillas sin cerrar.
roster_cell_without_heading = { $cell } no está debajo de ningún título. Pon uno a su columna, o escribe entre comillas los nombres que lleven { $separator }.
roster_member_twice = Las filas { $one } y { $other } serían las dos { $id }.
match_another_member = Asigna una de ellas a otro socio, o añádela como alguien nuevo.
roster_row_needs_no_match = La fila { $row } no es de un socio sin usuario.
take_rows_from_the_preview = Usa los números de fila de la vista previa.

roster_row_is_nobody = No nombra a nadie, y se omite.
roster_row_repeats = Dice lo mismo que la fila { $row }.
roster_name_damaged = El nombre { $name } parece dañado. Corrígelo en la hoja, o después en los datos del socio.
roster_detail_left_empty = El dato «{ $detail }» queda en blanco: { $problem }
phone_spoilt = La hoja de cálculo lo convirtió en { $typed }. Da formato de texto a la columna y escríbelo otra vez.
birth_date_out_of_order = { $typed } no empieza por el { $order ->
       *[Dmy] día
        [Mdy] mes
        [Ymd] año
    }.
roster_guardian_unknown = Se omite a { $typed } de los tutores: no es el usuario ni el nombre de un único socio.
roster_guardian_unfit = Se omite a { $typed } de los tutores: nadie es su propio tutor, ni el tutor de su tutor.
