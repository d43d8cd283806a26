not_a_club_address = { $typed } non è l'indirizzo del server di un circolo.
club_address_has_a_login = L'indirizzo di un circolo non può contenere un nome o una password.
give_the_clubs_address = Dai a --club l'indirizzo con cui apri il circolo nel browser, come https://club.example.org.
plain_http_refused = { $url } è HTTP semplice, quindi la tua password e il tuo accesso viaggerebbero in chiaro.
use_https_or_allow_http = Usa il suo indirizzo https:// oppure, su una rete di cui ti fidi, aggiungi --allow-http.
needs_the_file = Questo comando lavora sul file del circolo, non tramite il suo server { $url }.
run_it_at_the_file = Eseguilo sul computer che ha il file, senza --club.

server_unreachable = Il server del circolo, { $url }, non si raggiunge: { $cause }.
check_address_and_connection = Controlla l'indirizzo e il collegamento, poi riprova.
server_is_silent = Il server del circolo, { $url }, non ha risposto in tempo.
server_is_away = Il server del circolo, { $url }, non si raggiunge: il proxy che gli sta davanti risponde con il codice { $status }.
try_later_or_tell = Riprova più tardi, o avvisa chi si occupa del server del circolo.
certificate_refused = Questo computer non si fida del certificato di { $url }: { $cause }.
tell_about_the_certificate = Controlla l'indirizzo e l'orologio di questo computer, o avvisa chi si occupa del server del circolo.
tls_failed = Non riesco a collegarmi in modo sicuro a { $url }: { $cause }.
change_may_be_made = Non so se la modifica è stata fatta. Controlla prima di rifarla.
too_long_to_send = È troppo lungo da mandare al server del circolo.
list_changed = L'elenco è cambiato mentre arrivava, quindi non è completo.

server_is_foreign = { $url } non è un server di circolo: risponde in un altro modo, con il codice { $status }.
server_speaks_no_http = { $url } non è un server di circolo: non risponde in HTTP.
server_redirects = { $url } non è un server di circolo: rimanda a { $to }.
redirects_are_not_followed = L'accesso non segue mai un rimando. Se il circolo si è spostato, dai a --club il nuovo indirizzo.
server_is_older = Su { $url } c'è una versione di circolo più vecchia di questa, che non si può usare dal terminale.
ask_for_an_upgrade = Chiedi a chi lo organizza di aggiornarlo. Intanto aprilo nel browser.
reply_unreadable = Non riesco a leggere la risposta di { $url }.
upgrade_this_program = Se il server è più recente, aggiorna questo programma.
