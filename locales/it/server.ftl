queue_name = { $queue ->
       *[Requests] richieste
        [Changes] modifiche
        [Logins] accessi
        [Hints] aiuti
        [Tournaments] tornei
        [Backups] copie di sicurezza
        [Lists] elenchi lunghi
        [Replies] risposte
        [LargeReplies] risposte lunghe
        [Streams] pagine aperte
    }
queue_full = Il server ha troppo lavoro in coda ({ queue_name }).
try_again_soon = Riprova tra un momento. Non è cambiato nulla.
too_many_of_yours = Hai troppe cose in corso insieme ({ queue_name }).
let_them_finish = Aspetta che finiscano, poi riprova.
address_must_wait = Troppi tentativi sbagliati dal tuo collegamento: devi aspettare { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }.
wait_then_try = Aspetta, poi riprova.

other_host = Questo server risponde solo a localhost, e la richiesta indica un altro nome.
open_the_printed_address = Apri l'indirizzo che ha mostrato. Se il server sta dietro un proxy, bisogna dirglielo all'avvio.
    .terminal = Apri l'indirizzo che ha mostrato. Dietro un proxy, avvialo con `--behind-proxy`.
other_site = La pagina di un altro sito non può cambiare nulla qui.
use_the_clubs_pages = Usa le pagine del circolo.
other_member = Adesso qui ha fatto l'accesso { $member }.
load_the_page_again = Non è cambiato nulla. Ricarica la pagina.
bad_key = Una Idempotency-Key ha da 1 a { $most } caratteri ASCII.
use_a_random_key = Usane una casuale, per esempio un UUID.
no_such_route = A questo indirizzo non c'è nulla.
wrong_method = Questo indirizzo non accetta quel metodo.
see_the_routes = Trovi tutti gli indirizzi in /api/openapi.json.
page_out_of_range = In un elenco, limit va da 1 a { $rows }, e offset arriva al massimo a { $skipped }.
narrow_the_list = Restringi l'elenco con un filtro, o chiedilo tutto con all=true.
change_was_made = La modifica è stata fatta. Guarda il risultato tra un momento.
check_the_name_or_number = Controlla il nome o il numero.
check_what_you_asked = Controlla quello che hai chiesto, poi riprova.

body_too_large = Il corpo di questa richiesta può avere al massimo { $most } byte.
send_less = Manda meno dati per volta.
body_not_json = Il corpo della richiesta deve essere JSON.
send_it_as_json = Mandalo con l'intestazione Content-Type: application/json.
unreadable_part = Non riesco a leggere { $part ->
       *[Body] il corpo
        [Path] il percorso
        [Query] la query
    } della richiesta
request_cut_short = { unreadable_part }: manca la fine.
request_not_an_object = { unreadable_part }: non è un oggetto JSON in UTF-8.
request_bad_json = { unreadable_part }: il JSON ha un errore alla riga { $line }.
request_malformed = { unreadable_part }: la forma non è corretta.
field_missing = { unreadable_part }: manca { $field }.
field_unknown = { unreadable_part }: { $field } non è uno dei suoi campi.
field_twice = { unreadable_part }: { $field } compare due volte.
field_not_among = { unreadable_part }: { $field } deve essere { $choices }.
field_of_wrong_kind = { unreadable_part }: { $field } deve essere { $kind ->
        [Count] un numero intero, né negativo né troppo grande
        [Whole] un numero intero
        [Text] un testo
        [Truth] true o false
        [List] un elenco
        [Object] un oggetto
        [Move] una mossa scritta come testo, o il numero di una tessera
        [Stop] un elenco di fermate, ognuna come "06:45 Stazione" o come oggetto con "at" e "name"
        [TruthOrBooking] true, false o l'ID di una prenotazione
       *[AsDescribed] come lo descrive /api/openapi.json
    }.
correct_it = Correggi, poi riprova.

cannot_start_the_server = Non riesco ad avviare il server
cannot_start_a_thread = Non riesco ad avviare un thread
cannot_catch_ctrl_c = Non riesco a intercettare Ctrl-C
cannot_listen = Non riesco a mettermi in ascolto su { $address }: { $cause }.
