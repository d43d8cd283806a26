file_not_read = Non riesco a leggere { $local_path }
file_not_written = Non riesco a scrivere { $local_path }
folder_not_read = Non riesco a leggere la cartella { $local_path }
folder_not_written = Non riesco a scrivere nella cartella { $local_path }
folder_not_made = Non riesco a creare la cartella { $local_path }
input_not_read = Non riesco a leggere i dati in ingresso

file_not_ordinary = Non riesco a scrivere { $local_path }: non è un file normale.
file_read_only = Non riesco a scrivere { $local_path }: è in sola lettura.
file_would_be_replaced = { $local_path } esiste già, e verrebbe sostituito.
file_too_large = { $local_path } supera il limite di { $most } byte.
check_file_or_shrink = Controlla che sia il file giusto, o riducilo.
file_would_grow_too_large = Con un'altra riga { $local_path } supererebbe il limite di { $most } byte.
start_a_new_file = Scrivi in un file nuovo, o togli da questo le righe vecchie.
file_not_text = { $local_path } non è un file di testo.
save_as_text = Salvalo come testo semplice o CSV, in UTF-8.
path_is_a_url = { $typed } è un indirizzo web, non un percorso su questo computer.
give_a_local_path = Indica un file o una cartella che sta qui; se il file è in rete, prima scaricalo. Un circolo su un altro computer si apre con il browser.

input_line = Riga { $number }
input_not_text = I dati in ingresso sono in UTF-16 senza BOM, o non sono testo.
send_as_utf8 = Mandali in UTF-8.
input_line_too_long = Supera i { $most } byte.
check_the_input = Controlla che siano i dati giusti.
