copy_is_the_club = { $local_path } es la propia base de datos del club, o parte de ella.
name_another_copy = Indica otro archivo para la copia.
copy_not_a_file = { $local_path } no es un archivo normal.
name_a_copy = Indica un archivo para la copia, como copia-del-club.db.
copy_has_side_file = { $local_path } se está usando como base de datos, o no se cerró bien: a su lado está { $local_side_path }.
name_another_file = Indica otro archivo.
old_backup_not_deleted = La copia de seguridad está hecha, pero no se puede borrar la antigua, { $local_path }

restore_from_itself = { $local_path } es la propia base de datos del club.
name_a_backup = Indica una copia de seguridad.
    .terminal = Indica una copia hecha con `circolo db backup`.
name_a_sound_backup = Indica una copia de seguridad en buen estado. No se cambió nada.
    .terminal = Indica una copia en buen estado hecha con `circolo db backup`. No se cambió nada.
backup_fails_check = { $local_path } no pasa la revisión: { $problem }
check_backup_or_insist = No se cambió nada. Elige otra copia.
    .terminal = No se cambió nada. Mira todo lo que falla con `circolo --db { $local_path } db check`, y luego elige otra copia o añade --despite-problems.

demo_too_large = El tamaño máximo de una demostración es { $most }.
choose_a_smaller_demo = Elige uno menor.
demo_file_exists = { $local_path } ya existe.
name_a_new_demo_file = Indica un archivo nuevo: una demostración nunca sustituye a otro.

progress_upgrading = Actualizando el archivo del club: paso { $count } de { $steps }
progress_pages_copied = { $count } páginas copiadas
progress_pages_restored = { $count } páginas restauradas
progress_file_checks = { $count } mil pruebas del archivo
progress_rules_tested = { $count } reglas probadas
progress_games_replayed = { $count } partidas reproducidas
progress_tournaments_checked = { $count } torneos revisados
progress_games_played = { $count } partidas jugadas
