tournament_rounds_rule = Un torneo ha da 1 a { $most } mani.
tournament_play_one_round = Gioca almeno una mano.
tournament_play_fewer = Gioca meno mani.
tournament_not_rounds = { $typed } non è un numero di mani.
tournament_give_rounds = Scrivi un numero intero da 1 a { $most }.
tournament_threads_rule = Un torneo usa da 1 a { $most } thread.
tournament_use_every_core = Non indicare il numero, per usare tutti i core.
tournament_too_long_for_server = Il server gioca al massimo { $most } mani per volta, non { $asked }.
tournament_play_fewer_or_here = Giocane meno, o usa la riga di comando.
    .terminal = Giocane meno, o avvialo sul computer che ha il file del circolo.

tournament_interrupted = Il gioco è stato interrotto, e non è stato salvato nulla.
tournament_run_again = Riprova, con meno mani se ci metteva troppo.
tournament_against_yourself = Per un torneo serve un avversario che non sia tu.
tournament_name_another = Indica un altro socio, o gioca contro il banco.
tournament_has_no_members = Solo un campionato ha `members`.
tournament_name_one_opponent = Indica un solo avversario in `against`.
tournament_unknown = Il torneo { $id } non esiste.
tournament_see_the_list = Guarda l'elenco dei tornei.
    .terminal = Li trovi tutti con `circolo tournament list`.

league_size_rule = Un campionato ha da 2 a { $most } soci, non { $named }.
league_name_everyone = Indica tutti quelli che giocano, anche te se giochi.
league_split_them = Dividili in campionati più piccoli.
league_named_twice = { $member } compare due volte.
league_name_each_once = Indica ogni socio una volta sola.
league_has_no_opponent = Un campionato non ha `against`.
league_name_all_members = Indica tutti i giocatori in `members`.
league_not_part_of_one = Il torneo { $id } non faceva parte di un campionato.
league_see_the_tournament = Lo trovi tra i tornei.
    .terminal = Guardalo con `circolo tournament show { $id }`.

progress_rounds = mani: { $count }
