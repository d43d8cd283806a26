roster_too_large = Il file dell'elenco può avere al massimo { $most } byte.
check_or_split_the_file = Controlla che sia il file giusto, o dividilo.
roster_not_base64 = L'elenco non è in base64.
send_the_bytes = Manda il contenuto del file, non il suo nome.
roster_too_long = Un elenco può avere al massimo { $most } soci.
split_the_roster = Dividilo, e importa una parte alla volta. Non è stato importato nessuno.
roster_is_empty = L'elenco è vuoto.
add_a_roster_header = Metti sopra i soci una riga di intestazione, come Name, Email, Phone (o Nome, Email, Telefono)
roster_has_no_members = L'elenco ha l'intestazione, ma sotto non ci sono soci.
add_roster_rows = Aggiungi una riga per ogni socio.
no_such_sheet = Nel file non c'è il foglio { $typed }.
csv_has_no_sheets = Il file è un CSV, quindi non ha fogli.
name_no_sheet = Non indicare nessun foglio.
roster_preview_stale = Dopo l'anteprima è cambiato qualcosa nel circolo o nel file. Non è stato importato nessuno.
preview_again = Rifai l'anteprima.

roster_has_no_header = Tra le intestazioni non riconosco quella del nome. La riga { $row } contiene { $line }.
add_a_header_or_choose = Se l'intestazione è quella, scegli la colonna dei nomi. Se no, metti un'intestazione sopra i soci.
    .terminal = Se l'intestazione è quella, aggiungi --column name=INTESTAZIONE. Se no, mettine una sopra i soci, come Name,Email,Phone (o Nome,Email,Telefono)
roster_column_twice = L'intestazione alla riga { $row } ha più di una colonna { $heading }.
drop_a_roster_column = Scegli quella giusta.
    .terminal = Cambia nome a quella che non serve, o scegline una con la sua lettera, per esempio --column name=B.
no_such_roster_field = Una colonna non può diventare { $typed }.
no_such_roster_column = Nell'elenco non c'è la colonna { $typed }.
not_a_column_choice = { $typed } non indica un campo e un'intestazione.
write_a_column_choice_like = Scrivi per esempio phone=Cellulare.
too_many_column_choices = Puoi scegliere al massimo { $most } colonne.
choose_fewer_columns = Scegli solo quelle lette male.
date_order_unknown = Dalle date di nascita non si capisce se viene prima il giorno o il mese: { $doubt }
give_the_date_order = Scegli l'ordine. Non è stato importato nessuno.
    .terminal = Aggiungi --date-order dmy (prima il giorno) o --date-order mdy (prima il mese). Non è stato importato nessuno.

roster_has_bad_rows = L'elenco ha { $count ->
        [one] { $count } riga sbagliata
       *[other] { $count } righe sbagliate
    }:
roster_bad_row = {"  "}Riga { $row }: { $problem }
mend_the_roster = Correggi il file, e importalo di nuovo. Non è stato importato nessuno.
roster_id_twice = L'ID { $id } c'è anche alla riga { $row }.
roster_open_quote = Ci sono delle virgolette aperte e mai chiuse.
roster_cell_without_heading = Sopra { $cell } non c'è un'intestazione. Danne una alla colonna, o metti tra virgolette i nomi che contengono { $separator }.
roster_member_twice = Le righe { $one } e { $other } sarebbero tutte e due { $id }.
match_another_member = Abbinane una a un altro socio, o aggiungila come persona nuova.
roster_row_needs_no_match = La riga { $row } non è un socio senza ID.
take_rows_from_the_preview = Prendi i numeri delle righe dall'anteprima.

roster_row_is_nobody = Non c'è nessun nome, quindi viene saltata.
roster_row_repeats = È uguale alla riga { $row }.
roster_name_damaged = Il nome { $name } sembra rovinato. Correggilo nel foglio, o dopo nei dati del socio.
roster_detail_left_empty = La voce «{ $detail }» resta vuota: { $problem }
phone_spoilt = Il foglio di calcolo ha trasformato il numero in { $typed }. Dai alla colonna il formato testo, e riscrivilo.
birth_date_out_of_order = { $typed } non comincia con { $order ->
       *[Dmy] il giorno
        [Mdy] il mese
        [Ymd] l'anno
    }.
roster_guardian_unknown = { $typed } resta fuori dai referenti: non è l'ID o il nome di un socio preciso.
roster_guardian_unfit = { $typed } resta fuori dai referenti: nessuno è referente di sé stesso, o del proprio referente.
