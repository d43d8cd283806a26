not_a_sheet = Il file non è né un foglio di calcolo né un testo.
other_kind_of_text = Il file è { $kind ->
       *[Markup] una pagina web o un XML
        [Cards] una rubrica di vCard
        [Document] un documento
    }, non un foglio di calcolo.
save_as_a_sheet = Salvalo o esportalo come .xlsx, .ods o CSV.
workbook_damaged = Il file è danneggiato, o non è un foglio di calcolo .xlsx, .xls o .ods.
save_the_workbook_again = Aprilo con Excel o LibreOffice, e salvalo come .xlsx, .ods o CSV.
workbook_locked = Il foglio di calcolo è protetto da una password.
save_without_a_password = Salvane una copia senza password, e importa quella.

no_such_encoding = La codifica { $typed } non esiste.
name_an_encoding_like = Indicane una come UTF-8, windows-1252, CP949, CP850 o macintosh.
not_in_that_encoding = Il file non è un testo in { $encoding }.
choose_another_encoding = Scegli un'altra codifica, o salvalo di nuovo come «CSV UTF-8».

sheet_too_long = Un foglio può avere al massimo { $members } soci, in non più di { $rows } righe piene.
sheet_too_wide = Un foglio può avere al massimo { $most } colonne.
sheet_too_many_cells = Un foglio di calcolo può avere al massimo { $most } celle.
sheet_unpacks_too_large = Una volta decompresso, un foglio di calcolo può avere al massimo { $most } byte.
copy_the_members_out = Copia le righe e le colonne dei soci in un file nuovo, e importa quello.

cell_too_long = In una cella stanno al massimo { $most } caratteri, e qui c'è un valore più lungo.
take_it_as_json = Prendi questo elenco come JSON o CSV.
