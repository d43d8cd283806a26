roster_encoding_guessed = El archivo se lee como { $encoding ->
        [EUC-KR] CP949 (EUC-KR)
       *[other] { $encoding }
    }, aunque es una suposición. Si los nombres se ven mal, añade --encoding.
roster_sheet_read = De las hojas { $sheets }, se lee { $sheet }. Con --sheet se elige otra.
roster_columns_used = Se lee { $uses }.
roster_column_use = { $column } como { $field ->
        [Id] usuario
       *[Name] nombre
        [Given] nombre de pila
        [Middle] segundo nombre
        [Family] apellidos
        [Email] correo
        [Phone] teléfono
        [Born] fecha de nacimiento
        [BirthYear] año de nacimiento
        [BirthMonth] mes de nacimiento
        [BirthDay] día de nacimiento
        [Guardians] tutores
    }
roster_column_by_letter = la columna { $letters }
roster_empty_columns = { $count } { $count ->
        [one] columna vacía
       *[other] columnas vacías
    }
roster_columns_passed_over = Se omite: { $columns }. Puedes corregirlo con --column DATO=TÍTULO.
roster_date_order = Las fechas empiezan por el { $order ->
       *[Dmy] día
        [Mdy] mes
        [Ymd] año
    }.

column_roster_row = Fila
column_roster_import = Estado
roster_row_action = { $status ->
        [New] se añade
        [NewCode] código nuevo
        [Removed] de baja
        [Doubtful] en duda
        [Skipped] nadie
       *[Member] ya está
    }
roster_row_update = se actualiza
roster_row_note = Fila { $row }: { $problem }
roster_row_in_doubt = { $count ->
        [0] Se omite a { $name }. Si es otra persona, añade --add { $row }.
       *[other] { $name } podría ser { $ids }, y se omite. Di quién es con --match { $row }=ID, o usa --add { $row } si es alguien nuevo.
    }
roster_change = { CAPITALISED($detail) } de { $id }: de { $old } a { $new }.
roster_addition = { CAPITALISED($detail) } de { $id }: de estar en blanco a { $new }.
roster_changes_stored = { $is_done ->
        [true] { $count ->
            [one] Se guardó este cambio
           *[other] Se guardaron estos { $count } cambios
        }
       *[false] { $count ->
            [one] Se guardaría este cambio
           *[other] Se guardarían estos { $count } cambios
        }
    }.
roster_changes_left = Los datos del club quedan como están. Añade --update para guardar { $count ->
        [one] este cambio
       *[other] estos { $count } cambios
    }.
roster_counts = { $new ->
        [one] { $new } socio nuevo
       *[other] { $new } socios nuevos
    }{ $new_codes ->
        [0] {""}
        [one] ; { $new_codes } socio que ya estaba, con código nuevo
       *[other] ; { $new_codes } socios que ya estaban, con código nuevo
    }{ $members ->
        [0] {""}
        [one] ; { $members } fila de alguien que ya está en el club
       *[other] ; { $members } filas de personas que ya están en el club
    }{ $removed ->
        [0] {""}
        [one] ; { $removed } fila de alguien que está de baja
       *[other] ; { $removed } filas de personas que están de baja
    }{ $doubtful ->
        [0] {""}
        [one] ; { $doubtful } fila en duda, que se omite
       *[other] ; { $doubtful } filas en duda, que se omiten
    }
roster_would_add = Al importar habría { $counts }.
roster_added = Lista importada: { $counts }.
roster_hand_out_codes =
    Reparte estos códigos; no se vuelven a mostrar. Cada uno sirve una sola vez, hasta el { $until }:
    en la página de entrada, o con `circolo login ID --code`.

ask_for_roster = Archivo de la lista de socios (hoja de cálculo o CSV)
ask_to_import = ¿Importar?
ask_date_order = Las fechas empiezan por el día (dmy) o por el mes (mdy)
roster_row_may_be = Fila { $row }: puede que { $person } ya esté en el club.
roster_row_is_new = Alguien nuevo
ask_who_the_row_is = ¿Quién es? (Enter omite la fila)
ask_to_update = Algunos datos son distintos de los del club. ¿Guardar los de la hoja?
not_a_row_choice = { $typed } no indica una fila y un socio, como en 5=ada.
give_the_date_order_too = Las fechas dudosas quedan en blanco. Para guardarlas, añade --date-order dmy o mdy, junto con --update.

ask_where_to_save_slips = Archivo para las papeletas, como papeletas.html (Enter para ninguno)
slips_title = Papeletas
slip_advice = Escanea el QR, o abre { $entrance } y escribe estos datos, para elegir tu contraseña. El código sirve una sola vez, hasta el { $day } inclusive.
slips_saved = Las papeletas están en { $file }. Ábrelo en un navegador, imprímelo y luego bórralo: contiene los códigos.
