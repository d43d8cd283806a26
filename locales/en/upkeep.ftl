## Backups

copy_is_the_club = { $local_path } is the club's own database, or part of it.
name_another_copy = Name another file for the copy.
copy_not_a_file = { $local_path } is not an ordinary file.
name_a_copy = Name a file for the copy, such as club-backup.db.
copy_has_side_file = { $local_path } is in use as a database, or was not closed: { $local_side_path } lies beside it.
name_another_file = Name another file.
old_backup_not_deleted = The backup is made, but the old { $local_path } cannot be deleted

## Restoring

restore_from_itself = { $local_path } is the club's own database.
name_a_backup = Name a backup.
    .terminal = Name a copy that `circolo db backup` made.
name_a_sound_backup = Name a sound backup. Nothing was changed.
    .terminal = Name a sound copy that `circolo db backup` made. Nothing was changed.
backup_fails_check = { $local_path } fails the check: { $problem }
check_backup_or_insist = Nothing was changed. Choose another copy.
    .terminal = Nothing was changed. See all that is wrong with `circolo --db { $local_path } db check`, then choose another copy or add --despite-problems.

## The demo

demo_too_large = A demo's scale is at most { $most }.
choose_a_smaller_demo = Choose a smaller one.
demo_file_exists = { $local_path } exists already.
name_a_new_demo_file = Name a new file: a demo never replaces one.

## Progress. $count changes while it is shown, so it cannot choose a plural.

progress_upgrading = Upgrading the club's file: step { $count } of { $steps }
progress_pages_copied = { $count } pages copied
progress_pages_restored = { $count } pages restored
progress_file_checks = { $count } thousand checks of the file
progress_rules_tested = { $count } rules tested
progress_games_replayed = { $count } games replayed
progress_tournaments_checked = { $count } tournaments checked
progress_games_played = { $count } games played
