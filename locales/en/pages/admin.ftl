daily_backup_warning = The daily backup has been failing since { $since }. Tell whoever runs the club's server.
see_the_backups = See the backups
no_backup_taken_here = No backup has been taken here yet.
size_in_kib = { $size } KiB
manual_label = Manual
backups_label = Backups
about_backups = A backup is a checked copy of the whole club. It stays on the club's machine, in the server's backup folder.
backups_are_daily = One is taken every day, and those that you take here never push these out.
backups_are_not_daily = This server takes none by itself.
back_up_now = Back up now
club_is_backed_up = The club is backed up as { $file }.
codes_to_hand_out = Codes to hand out
link_is_copied = The link for { $name } is copied.
slip_id = ID { $id }
slip_code = Code { $code }
slip_instructions = Choose your password for { $club } at { $address } by { $day }. The code works once.
copy_as_a_link = Copy as a link
log_has_no_match = Nothing in the log matches.
log_is_blank = Nothing has happened yet.
log_trip_label = Trip number
log_show_everything = Show everything
log_filter_button = Filter
new_label = New
gets_a_new_code = Gets a new code
already_a_member = Already a member
removed_and_stays_so = Removed, and stays so
roster_instructions = Save your spreadsheet as CSV. It needs the columns { $id } and { $name }; any others are ignored.
roster_label = Roster
new_codes_label = Give new codes to those who have not used theirs
preview_label = Preview
roster_file_too_large = That file is too large for a roster.
roster_file_too_large_hint = Check that it is the right one, or split it.
roster_file_unreadable = The file could not be read.
roster_file_unreadable_hint = If you have changed it, choose it again.
roster_plan = Nothing has changed yet. { $coded ->
        [0] { $added ->
            [one] { $added } member
           *[other] { $added } members
        } will be added.
       *[other] { $added ->
            [one] { $added } member
           *[other] { $added } members
        } will be added, and { $coded } will get a new code.
    }
import_the_roster = Import the roster
row_label = Row
roster_name_stays = Stays { $name }
status_label = Status
roster_adds_nobody = This roster has nobody to add. If codes have been lost, tick “Give new codes” and preview it again.
counted_codes = { $codes ->
        [one] { $codes } code
       *[other] { $codes } codes
    } to hand out
codes_are_shown_once = The roster is imported. Print or download the codes now: they are shown only once.
print_label = Print
club_name_label = Club name
zone_setting_help = Every time is typed and shown in it. Trips ahead keep their clock time.
join_code_setting_help = Signing up over the network needs it. With none, that is closed.
the_settings_are_saved = The settings are saved
change_the_time_zone = Change the time zone?
change_it_label = Change it
