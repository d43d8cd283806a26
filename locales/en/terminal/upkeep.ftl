## Progress. $count changes while it is shown, so it cannot choose a plural.

progress_time_left = { $time } left
progress_rows_listed = { $count } rows
progress_rows_written = { $count } rows written

## Backups, checks, restoring and exports

ask_where_to_back_up = File or folder
backed_up = Backed up to { $file } ({ $size }). The copy was checked.
column_problem_area = Area
column_problem = Problem
club_is_sound = The club is sound: the file, seats, games, tournaments, standings and boards all pass.
database_fails_check = The database { $file } fails the check.
restore_a_backup = Go back to a backup with `circolo db restore FILE`, which keeps this file aside.
let_the_erasure_finish = Nothing is damaged, so restore no backup. Close any other program that reads the file, run `circolo leaderboard`, and check again.
ask_to_restore = { $file } was checked. Put it in the place of { $database }?
database_restored = Restored { $database }.
replaced_database_kept = What it replaced is kept as { $file }.
column_exported_records = Records
column_exported_rows = Rows
records_exported = Each is in { $folder }, as a .csv and a .json file.
# $records is the name of their files.
records_not_written = Cannot write the { $records } in { $folder }
password_set_by_owner = { $name } has a new password, and must log in again.

## The demo

demo_members = { $members ->
        [one] { $members } member
       *[other] { $members } members
    }
demo_bookings = { $bookings ->
        [one] { $bookings } booking
       *[other] { $bookings } bookings
    }
demo_games = { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
demo_written =
    Wrote a club of { demo_members }, { demo_bookings } and { demo_games } to { $file }.
    Its admin is { $id }, and every adult's password is { $password }. Log in with:
      circolo --db { $file } login { $id }
demo_opened =
    This is a throwaway club of { demo_members }, { demo_bookings } and { demo_games }. It is deleted when you quit.
    You are logged in as { $id }, its admin. Every member's password is { $password }.
    Try 3 for the rides, r to resume a game, or l for the leaderboards.
demo_folder_not_made = Cannot make a temporary folder

## Manuals

man_pages_written = Wrote the man pages in { $folder }.
man_pages_not_written = Cannot write man pages in { $folder }
