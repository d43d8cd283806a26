roster_instructions = Scegli il tuo elenco così com'è: un file di Excel o LibreOffice, o un CSV. Serve un'intestazione sopra ogni colonna. Prima di cambiare qualcosa, vedrai che cosa succederebbe.
roster_label = Elenco dei soci
new_codes_label = Dai nuovi codici a chi non ha usato il suo
preview_label = Anteprima
roster_file_too_large = Questo file è troppo grande per un elenco di soci.
roster_file_too_large_hint = Controlla che sia quello giusto, o dividilo.
roster_file_unreadable = Non riesco a leggere il file.
roster_file_unreadable_hint = Se l'hai modificato, sceglilo di nuovo.

how_it_is_read = Come viene letto
sheet_label = Foglio
encoding_label = Codifica
encoding_name = { $name ->
        [EUC-KR] CP949 (EUC-KR)
       *[other] { $name }
    }
encoding_is_a_guess = È un'ipotesi. Se i nomi si leggono male, scegline un'altra.
date_order_label = Date di nascita
date_order_choice = { $order ->
        [dmy] Prima il giorno
        [mdy] Prima il mese
        [ymd] Prima l'anno
       *[other] Scegli…
    }
choose_the_date_order = Le date di nascita si possono leggere in due modi. Scegli qui sopra se viene prima il giorno o il mese.
column_label = { $letters }: { $heading }
roster_field = { $field ->
        [id] ID
        [name] Nome e cognome
        [given] Nome
        [middle] Secondo nome
        [family] Cognome
        [email] Email
        [phone] Telefono
        [born] Data di nascita
        [birth_year] Anno di nascita
        [birth_month] Mese di nascita
        [birth_day] Giorno di nascita
        [guardians] Referenti
       *[none] Da saltare
    }
empty_columns = Colonne vuote, saltate: { $headings }.
many_empty_columns = { $count ->
        [one] Saltata { $count } colonna vuota.
       *[other] Saltate { $count } colonne vuote.
    }

row_label = Riga
status_label = Stato
new_label = Nuovo socio
gets_a_new_code = Nuovo codice
already_a_member = Già socio
removed_and_stays_so = Socio tolto
in_doubt_label = In dubbio
passed_over_label = Saltata
is_updated_label = Da aggiornare
guardian_is = Referente: { $id }
warnings_label = Attenzione
note_on_row = Riga { $row }: { $note }
who_are_these = Chi sono?
about_rows_in_doubt = Forse sono già nel circolo, o in un'altra riga.
leave_the_row_out = Salta la riga
someone_new_label = Una persona nuova
differences_label = Differenze dai dati del circolo
change_on_row = Riga { $row }, { $name }: { $detail ->
       *[name] nome
        [email] email
        [phone] telefono
        [born] data di nascita
        [guardians] referenti
    }, da { $old } a { $value }
nothing_word = nulla
update_details_label = Salva queste modifiche
roster_plan = Non è ancora cambiato nulla. { $added ->
        [0] Non verrà aggiunto nessuno
        [one] Verrà aggiunto { $added } socio
       *[other] Verranno aggiunti { $added } soci
    }.{ $coded ->
        [0] {""}
        [one] {" "}{ $coded } socio avrà un nuovo codice.
       *[other] {" "}{ $coded } soci avranno un nuovo codice.
    }{ $updated ->
        [0] {""}
        [one] {" "}{ $updated } socio verrà aggiornato.
       *[other] {" "}{ $updated } soci verranno aggiornati.
    }{ $doubtful ->
        [0] {""}
        [one] {" "}{ $doubtful } riga in dubbio resta fuori.
       *[other] {" "}{ $doubtful } righe in dubbio restano fuori.
    }
import_the_roster = Importa l'elenco
roster_adds_nobody = In questo elenco non c'è nessuno da aggiungere. Se qualche codice è andato perso, spunta «Dai nuovi codici» e rifai l'anteprima.
members_are_updated = { $updated ->
        [one] Aggiornato { $updated } socio.
       *[other] Aggiornati { $updated } soci.
    }

codes_to_hand_out = Codici da consegnare
counted_codes = { $codes ->
        [one] { $codes } codice
       *[other] { $codes } codici
    } da consegnare
codes_are_shown_once = L'elenco è importato. Stampa o scarica i codici adesso: si vedono una volta sola.
codes_would_be_lost = { $codes ->
        [one] Il codice non è ancora stato stampato né salvato, e non potrai rivederlo.
       *[other] I { $codes } codici non sono ancora stati stampati né salvati, e non potrai rivederli.
    }
slips_lack_qr_codes = Questi tagliandi non hanno il QR, ma i loro codici funzionano.
print_label = Stampa
qr_code_for = Codice QR per { $name }
slip_id = ID { $id }
slip_code = Codice { $code }
slip_instructions = Inquadra il quadrato con il telefono, o apri { $address }, e scegli la tua password. Il codice vale una volta sola. Ultimo giorno: { $day }.
copy_as_a_link = Copia come link
link_is_copied = Copiato il link per { $name }.
