not_a_sheet = El archivo no es una hoja de cálculo ni un texto.
other_kind_of_text = El archivo es { $kind ->
       *[Markup] una página web o XML
        [Cards] una colección de contactos vCard
        [Document] un documento
    }, no una hoja de cálculo.
save_as_a_sheet = Guárdalo o expórtalo como .xlsx, .ods o CSV.
workbook_damaged = El archivo está dañado, o no es un libro .xlsx, .xls ni .ods.
save_the_workbook_again = Ábrelo con tu programa de hojas de cálculo y guárdalo como .xlsx, .ods o CSV.
workbook_locked = La hoja de cálculo tiene contraseña.
save_without_a_password = Guarda una copia sin contraseña, e importa esa.

no_such_encoding = No existe la codificación { $typed }.
name_an_encoding_like = Indica una como UTF-8, windows-1252, CP949, CP850 o macintosh.
not_in_that_encoding = El archivo no es un texto en { $encoding }.
choose_another_encoding = Elige otra codificación, o guárdalo otra vez como «CSV UTF-8».

sheet_too_long = Una hoja puede tener hasta { $members } socios, y hasta { $rows } filas con datos.
sheet_too_wide = Una hoja puede tener hasta { $most } columnas.
sheet_too_many_cells = Un libro puede abarcar hasta { $most } celdas.
sheet_unpacks_too_large = Un libro puede ocupar hasta { $most } bytes una vez descomprimido.
copy_the_members_out = Copia las filas y columnas de los socios a un archivo nuevo, e importa ese.

cell_too_long = En una celda caben { $most } caracteres, y aquí hay un valor más largo.
take_it_as_json = Pide esta lista en JSON o CSV.
