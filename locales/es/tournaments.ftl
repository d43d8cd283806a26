tournament_rounds_rule = Un torneo tiene de 1 a { $most } rondas.
tournament_play_one_round = Juega al menos una ronda.
tournament_play_fewer = Juega menos rondas.
tournament_not_rounds = { $typed } no es un número de rondas.
tournament_give_rounds = Escribe un número entero del 1 al { $most }.
tournament_threads_rule = Un torneo usa de 1 a { $most } hilos.
tournament_use_every_core = No pongas el número y se usarán todos los núcleos.
tournament_too_long_for_server = El servidor juega hasta { $most } rondas de una vez, no { $asked }.
tournament_play_fewer_or_here = Juega menos, o usa la línea de comandos.
    .terminal = Juega menos, o hazlo en el equipo que tiene el archivo del club.

tournament_interrupted = El juego se interrumpió, y no se guardó nada.
tournament_run_again = Juégalo otra vez, con menos rondas si tardaba demasiado.
tournament_against_yourself = No puedes ser tu propio rival en un torneo.
tournament_name_another = Indica otro socio, o juega contra la casa.
tournament_has_no_members = Solo una liga lleva `members`.
tournament_name_one_opponent = Indica un solo rival en `against`.
tournament_unknown = No existe el torneo { $id }.
tournament_see_the_list = Mira la lista de torneos.
    .terminal = Puedes verlos todos con `circolo tournament list`.

league_size_rule = Una liga tiene de 2 a { $most } socios, no { $named }.
league_name_everyone = Indica a todos los que juegan, y a ti también si juegas.
league_split_them = Repártelos en ligas más pequeñas.
league_named_twice = { $member } aparece dos veces.
league_name_each_once = Indica a cada socio una sola vez.
league_has_no_opponent = Una liga no lleva `against`.
league_name_all_members = Indica en `members` a todos los que juegan.
league_not_part_of_one = El torneo { $id } no fue parte de una liga.
league_see_the_tournament = Búscalo entre los torneos.
    .terminal = Puedes verlo con `circolo tournament show { $id }`.

progress_rounds = { $count } rondas
