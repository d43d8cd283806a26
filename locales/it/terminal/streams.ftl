output_pipe_closed = Il canale di uscita si è chiuso prima che fosse scritto tutto.
cannot_write_the_output = Non riesco a scrivere il risultato
any_change_is_saved = Se il comando ha cambiato qualcosa, la modifica è salvata.
workbook_needs_a_file = Un foglio di calcolo è il risultato di un solo comando, e non si può mostrare nel terminale.
send_it_to_a_file = Mandalo in un file, così: circolo member list --format xlsx > soci.xlsx

label_warning = attenzione:
label_notice = avviso:
label_error = errore:
label_hint = consiglio:

input_ended_unanswered = I dati in ingresso sono finiti prima della risposta.
nothing_more_was_changed = Non è cambiato nient'altro.
input_ended_all_saved = Fine dei dati in ingresso. Tutto quello che hai confermato è salvato.
answer_line_too_long = Una riga in ingresso supera i { $most } byte.
give_one_answer_a_line = Scrivi una risposta per riga.
input_is_not_text = I dati in ingresso sono in UTF-16, o non sono testo.
input_line_is_not_utf8 = Quella riga non è testo UTF-8.
send_it_as_utf8 = Usa la codifica UTF-8.
confirmed_work_is_saved = Quello che avevi già confermato è salvato.

prompt = { $question }:
prompt_with_default = { $question } [{ $default }]
prompt_yes_or_no = { $question } (s/n)
prompt_go_on = Vuoi andare avanti?
neither_yes_nor_no = { $typed } non è né sì né no.
type_y_or_n = Scrivi s oppure n.
not_confirmed = Non hai confermato, quindi non è cambiato nulla.
answer_y = Rispondi s per andare avanti.
no_terminal_to_ask = Non c'è un terminale su cui chiedere: { $question }
add_yes = Aggiungi --yes per andare avanti.

prompt_password = { $which ->
       *[Plain] Password
        [Old] Vecchia password
        [New] Nuova password
        [Again] Ripetila
        [Code] Codice
    }
input_ended_before_password = { $which ->
       *[Plain] I dati in ingresso sono finiti prima della password.
        [Old] I dati in ingresso sono finiti prima della vecchia password.
        [New] I dati in ingresso sono finiti prima della nuova password.
        [Code] I dati in ingresso sono finiti prima del codice.
    }
give_one_password_a_line = Scrivi una password per riga. Non è cambiato nulla.
no_terminal_for_password = { $which ->
       *[Plain] Non c'è un terminale su cui chiedere la password.
        [Old] Non c'è un terminale su cui chiedere la vecchia password.
        [New] Non c'è un terminale su cui chiedere la nuova password.
        [Code] Non c'è un terminale su cui chiedere il codice.
    }
add_password_stdin = Aggiungi --password-stdin, e scrivi una password per riga.
two_passwords_differ = Le due password sono diverse.
type_the_same_password = Scrivi due volte la stessa.
cannot_hide_the_password = Non riesco a nascondere la password
cannot_read_the_password = Non riesco a leggere la password
cannot_restore_the_terminal = Non riesco a rimettere a posto il terminale

cannot_read_single_keys = Non riesco a leggere i singoli tasti da questo terminale
cannot_write_to_the_terminal = Non riesco a scrivere sul terminale
cannot_read_the_keyboard = Non riesco a leggere la tastiera
