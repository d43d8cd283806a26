roster_instructions = Elige tu lista tal como la tienes: en Excel, LibreOffice o CSV. Cada columna necesita un título arriba. Antes de cambiar nada, verás lo que va a pasar.
roster_label = Lista de socios
new_codes_label = Dar códigos nuevos a quienes no han usado el suyo
preview_label = Vista previa
roster_file_too_large = Ese archivo es demasiado grande para ser una lista de socios.
roster_file_too_large_hint = Comprueba que es el correcto, o divídelo.
roster_file_unreadable = No se pudo leer el archivo.
roster_file_unreadable_hint = Si lo has cambiado, elígelo otra vez.

how_it_is_read = Cómo se lee
sheet_label = Hoja
encoding_label = Codificación
encoding_name = { $name ->
        [EUC-KR] CP949 (EUC-KR)
       *[other] { $name }
    }
encoding_is_a_guess = Es una suposición. Si los nombres se ven mal, elige otra.
date_order_label = Fechas de nacimiento
date_order_choice = { $order ->
        [dmy] Día primero
        [mdy] Mes primero
        [ymd] Año primero
       *[other] Elige…
    }
choose_the_date_order = Las fechas de nacimiento se pueden leer de dos formas. Elige arriba si va primero el día o el mes.
column_label = { $letters }: { $heading }
roster_field = { $field ->
        [id] Usuario
        [name] Nombre completo
        [given] Nombre de pila
        [middle] Segundo nombre
        [family] Apellidos
        [email] Correo
        [phone] Teléfono
        [born] Fecha de nacimiento
        [birth_year] Año de nacimiento
        [birth_month] Mes de nacimiento
        [birth_day] Día de nacimiento
        [guardians] Tutores
       *[none] Se omite
    }
empty_columns = Se omite lo que está vacío: { $headings }.
many_empty_columns = Se omiten { $count } columnas vacías.

row_label = Fila
status_label = Estado
new_label = Se añade
gets_a_new_code = Código nuevo
already_a_member = Ya está
removed_and_stays_so = De baja
in_doubt_label = En duda
passed_over_label = Se omite
is_updated_label = Se actualiza
guardian_is = A cargo de { $id }
warnings_label = Advertencias
note_on_row = Fila { $row }: { $note }
who_are_these = ¿Quiénes son?
about_rows_in_doubt = Puede que ya estén en el club, o en otra fila.
leave_the_row_out = Omitir la fila
someone_new_label = Alguien nuevo
differences_label = Diferencias con los datos del club
change_on_row = Fila { $row }, { $name }: { $detail ->
       *[name] el nombre pasa
        [email] el correo pasa
        [phone] el teléfono pasa
        [born] la fecha de nacimiento pasa
        [guardians] los tutores pasan
    } de { $old } a { $value }
nothing_word = estar en blanco
update_details_label = Guardar estos cambios
roster_plan = Aún no ha cambiado nada. { $added ->
        [0] No se añadirá a nadie
        [one] Se añadirá { $added } socio
       *[other] Se añadirán { $added } socios
    }.{ $coded ->
        [0] {""}
        [one] {" "}{ $coded } recibirá un código nuevo.
       *[other] {" "}{ $coded } recibirán un código nuevo.
    }{ $updated ->
        [0] {""}
       *[other] {" "}Se actualizarán los datos de { $updated }.
    }{ $doubtful ->
        [0] {""}
        [one] {" "}Se omite { $doubtful } fila en duda.
       *[other] {" "}Se omiten { $doubtful } filas en duda.
    }
import_the_roster = Importar la lista
roster_adds_nobody = En esta lista no hay nadie que añadir. Si se han perdido códigos, marca «Dar códigos nuevos» y pide otra vez la vista previa.
members_are_updated = Se actualizaron los datos de { $updated ->
        [one] { $updated } socio
       *[other] { $updated } socios
    }.

codes_to_hand_out = Códigos para repartir
counted_codes = { $codes ->
        [one] { $codes } código
       *[other] { $codes } códigos
    } para repartir
codes_are_shown_once = La lista ya está importada. Imprime o descarga los códigos ahora: solo se muestran una vez.
codes_would_be_lost = { $codes ->
        [one] Aún no has impreso ni guardado el código, y no se puede
       *[other] Aún no has impreso ni guardado los { $codes } códigos, y no se pueden
    } volver a mostrar.
slips_lack_qr_codes = Estas papeletas no llevan QR, pero sus códigos sirven.
print_label = Imprimir
qr_code_for = Código QR de { $name }
slip_id = Usuario { $id }
slip_code = Código { $code }
slip_instructions = Escanea el QR, o abre { $address }, para elegir tu contraseña. El código sirve una sola vez, hasta el { $day } inclusive.
copy_as_a_link = Copiar como enlace
link_is_copied = Se copió el enlace de { $name }.
