roster_encoding_guessed = Leggo il file come { $encoding ->
        [EUC-KR] CP949 (EUC-KR)
       *[other] { $encoding }
    }, ma è un'ipotesi. Se i nomi si leggono male, aggiungi --encoding.
roster_sheet_read = Tra i fogli { $sheets }, leggo { $sheet }. Con --sheet ne scegli un altro.
roster_columns_used = Leggo { $uses }.
roster_column_use = { $column } come { $field ->
        [Id] ID
       *[Name] nome completo
        [Given] nome
        [Middle] secondo nome
        [Family] cognome
        [Email] email
        [Phone] telefono
        [Born] data di nascita
        [BirthYear] anno di nascita
        [BirthMonth] mese di nascita
        [BirthDay] giorno di nascita
        [Guardians] referenti
    }
roster_column_by_letter = la colonna { $letters }
roster_empty_columns = { $count ->
        [one] { $count } colonna vuota
       *[other] { $count } colonne vuote
    }
roster_columns_passed_over = Salto { $columns }. Puoi correggere con --column CAMPO=INTESTAZIONE.
roster_date_order = Nelle date viene prima { $order ->
       *[Dmy] il giorno
        [Mdy] il mese
        [Ymd] l'anno
    }.

column_roster_row = Riga
column_roster_import = Esito
roster_row_action = { $status ->
        [New] nuovo socio
        [NewCode] nuovo codice
        [Removed] socio tolto
        [Doubtful] in dubbio
        [Skipped] nessuno
       *[Member] già socio
    }
roster_row_update = aggiorna
roster_row_note = Riga { $row }: { $problem }
roster_row_in_doubt = { $count ->
        [0] { $name } resta fuori. Se è un'altra persona, aggiungi --add { $row }.
       *[other] { $name } potrebbe essere { $ids }, e resta fuori. Indica chi è con --match { $row }=ID, o usa --add { $row } per una persona nuova.
    }
roster_change = { $id }, { $detail }: da { $old } a { $new }.
roster_addition = { $id }, { $detail }: da nulla a { $new }.
roster_changes_stored = { $is_done ->
        [true] { $count ->
            [one] Questa modifica è salvata.
           *[other] Queste { $count } modifiche sono salvate.
        }
       *[false] { $count ->
            [one] Questa modifica verrebbe salvata.
           *[other] Queste { $count } modifiche verrebbero salvate.
        }
    }
roster_changes_left = I dati del circolo restano come sono. Aggiungi --update per salvare { $count ->
        [one] questa modifica
       *[other] queste { $count } modifiche
    }.
roster_counts = { $new ->
        [one] { $new } socio
       *[other] { $new } soci
    }{ $new_codes ->
        [0] {""}
        [one] ; { $new_codes } socio già presente con un nuovo codice
       *[other] ; { $new_codes } soci già presenti con un nuovo codice
    }{ $members ->
        [0] {""}
        [one] ; { $members } riga di chi è già nel circolo
       *[other] ; { $members } righe di chi è già nel circolo
    }{ $removed ->
        [0] {""}
        [one] ; { $removed } riga di un socio tolto
       *[other] ; { $removed } righe di soci tolti
    }{ $doubtful ->
        [0] {""}
        [one] ; { $doubtful } riga in dubbio, lasciata fuori
       *[other] ; { $doubtful } righe in dubbio, lasciate fuori
    }
roster_would_add = L'importazione aggiungerebbe { $counts }.
roster_added = Ho aggiunto { $counts }.
roster_hand_out_codes =
    Consegna questi codici: non li rivedrai. Ognuno vale una volta sola, fino a { $until }:
    nella pagina di accesso, o con `circolo login ID --code`.

ask_for_roster = File dell'elenco dei soci (foglio di calcolo o CSV)
ask_to_import = Vuoi importare?
ask_date_order = Nelle date viene prima il giorno (dmy) o il mese (mdy)
roster_row_may_be = Riga { $row }: forse { $person } è già nel circolo.
roster_row_is_new = Una persona nuova
ask_who_the_row_is = Chi è? (Invio salta la riga)
ask_to_update = Alcuni dati sono diversi da quelli del circolo. Vuoi salvare quelli del foglio?
not_a_row_choice = { $typed } non indica una riga e un socio, come fa 5=ada.
give_the_date_order_too = Le date che si leggono in due modi restano vuote. Per salvarle aggiungi --date-order dmy o mdy, con --update.

ask_where_to_save_slips = File per stampare i tagliandi, come tagliandi.html (Invio per nessuno)
slips_title = Tagliandi
slip_advice = Per scegliere la tua password, inquadra il quadrato con il telefono, o apri { $entrance } e scrivi ID e codice. Il codice vale una volta sola. Ultimo giorno: { $day }.
slips_saved = I tagliandi sono in { $file }. Aprilo nel browser e stampalo, poi eliminalo: contiene i codici.
