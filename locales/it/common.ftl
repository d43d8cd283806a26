list_gap = {", "}
moment = { $weekday } { $date }, { $clock }

problem_at = { $place }: { $problem }
did_you_mean = Volevi dire { $name }?
choose_one_of = Scegli { $choices }.
not_a_whole_number = { $typed } non è un numero intero.
give_an_id = Scrivi il numero che trovi nella colonna ID dell'elenco.
interrupted = Interrotto.
nothing_was_changed = Non è cambiato nulla.
confirm_to_go_ahead = Conferma per andare avanti.
ask_an_admin = Chiedi a un amministratore del circolo.

system_failed = { $attempt }: { $cause }.
reader_stopped_early = Il programma che leggeva il risultato si è fermato prima della fine.
run_it_again = Ripeti il comando.
make_room = Libera spazio sul disco, poi riprova.
check_the_path = Controlla il percorso.
check_the_permissions = Controlla i permessi del file e della sua cartella.
check_the_path_and_disk = Controlla il percorso e il disco, poi riprova.
crashed = Il server ha avuto un guasto.
tell_the_operator = Avvisa chi si occupa del server del circolo.
