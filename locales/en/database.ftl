## $database is one of the first three. $local_path is a path on the machine that has the file,
## which a server replaces with path_not_shown.

the_database = the database
the_database_at = the database { $local_path }
the_copy_at = the copy { $local_path }
path_not_shown = (path not shown)

## SQLite's failures. $cause is in its own words.

database_read_only = { CAPITALISED($database) } is read-only.
make_database_writable = Make the file, its folder and any -wal and -shm files beside it writable. Nothing was changed.
database_not_opened = { CAPITALISED($database) } cannot be opened.
check_database_access = Check that you may read the file and write to its folder, and that the disk has room.
database_disk_full = { CAPITALISED($database) } cannot be written, because the disk is full.
make_room_for_database = Make room on the disk, then try again. Nothing was changed.
database_io_failed = { CAPITALISED($database) } could not be read or written: { $cause }.
database_write_failed = { CAPITALISED($database) } could not be read or written: a write to the disk failed.
database_sync_failed = { CAPITALISED($database) } could not be read or written: the disk did not confirm a write.
database_no_room_for_index = { CAPITALISED($database) } could not be read or written: the disk has no room for its -shm file.
check_database_disk = Check that the disk works and has room, then try again.
database_refused_change = { CAPITALISED($database) } refused a change that would break its rules ({ $cause }).
check_after_refusal = Nothing was changed.
    .terminal = Nothing was changed. Run `circolo db check`.
database_failed = { CAPITALISED($database) } could not do what circolo asked of it ({ $cause }).
check_after_fault = This is most likely a fault in circolo, and nothing was changed.
    .terminal = This is most likely a fault in circolo, and nothing was changed. Run `circolo db check` to be sure that the club is sound.
database_still_locked = { CAPITALISED($database) } is still locked by another program after { $seconds } seconds.
wait_for_other_program = Let that program finish, or close it, then try again. Nothing was changed.

## Damage. $damage is SQLite's own words, or one of the messages that start with damage_.

database_damaged = { CAPITALISED($database) } is corrupt: { $damage }.
damage_missing_record = a record that another refers to is missing
damage_game = game { $id } cannot be replayed
damage_tournament = tournament { $id } cannot be read
damage_vehicle_size = a vehicle has an impossible size or floor
damage_stops = the stops of a trip cannot be read
damage_zone_rules = the rules of its time zone cannot be read
damage_currency = its currency setting names no currency
damage_zone_name = its time-zone setting names no time zone
check_and_restore = Tell whoever runs the club's server.
    .terminal = Run `circolo db check`, and go back to a backup with `circolo db restore FILE`.
not_a_database = { CAPITALISED($database) } is corrupt, or is not a database at all.
name_another_or_restore = Tell whoever runs the club's server.
    .terminal = Name another file with --db, or go back to a backup with `circolo db restore FILE`.

## Opening

database_path_unusable = Cannot use { $local_path } as a database
database_not_made = Cannot make the database { $local_path }
database_not_a_file = { $local_path } is not a file, so it cannot be the club's database.
give_a_database_file = Give the path of a file, such as club.db.
no_club_in_file = There is no club in { $local_path }.
check_path_or_sign_up = Check the path.
    .terminal = Check the path. A new club is made by `circolo signup`.

## Formats

database_newer = { CAPITALISED($database) } has format { $format }, from a newer circolo; this one reads up to format { $newest }.
upgrade_circolo = Upgrade circolo. The file was not changed.
database_foreign = { CAPITALISED($database) } belongs to another program, not to circolo.
name_another_database = Tell whoever runs the club's server. The file was not changed.
    .terminal = Name another file with --db or CIRCOLO_DB. This one was not changed.
database_older = { CAPITALISED($database) } has the older format { $format }.
use_database_to_upgrade = Ordinary use backs it up and upgrades it.
    .terminal = Any ordinary command, such as `circolo leaderboard`, backs it up and upgrades it.
database_changed_format = { CAPITALISED($database) } changed from format { $before } to format { $format } while it was open, so no change is accepted.
restart_newest_circolo = Whoever runs the club starts circolo again, in its newest version. Nothing was changed.
upgrade_loses_references = { CAPITALISED($database) } cannot be upgraded: some records would lose those that they refer to.
go_back_and_report = Nothing was changed. Go back to the circolo that you had, and report this fault.

## Files that went while they were open

database_lost = { $loss ->
       *[Database] { CAPITALISED($database) } was deleted, moved or replaced while it was open, so no change is accepted.
        [Contents] { CAPITALISED($database) } was overwritten while it was open, so no change is accepted.
        [Log] { CAPITALISED($database) } lost its -wal file while it was open, so no change is accepted.
        [LogIndex] { CAPITALISED($database) } lost its -shm file while it was open, so no change is accepted.
    }
database_rescued = All that it held is saved beside it, as { $name }.
database_not_rescued = What it held is not saved: { $problem }
database_beyond_rescue = What it held is not saved: its pages are gone.
tell_of_lost_database = Tell whoever runs the club.
    .terminal = Tell whoever runs the club. They stop circolo, run `circolo db check`, and if need be `circolo db restore FILE`.

## Replacing the file

database_held_open = { CAPITALISED($database) } is damaged or was written over, and another program still has it open.
stop_others_and_restore = Stop the server, and anything else that uses the club, then restore again. Nothing was changed.
database_not_kept_aside = Cannot keep the present database as { $local_path }
