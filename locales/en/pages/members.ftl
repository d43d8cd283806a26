members_label = Members
import_label = Import
settings_label = Settings
log_tab = Log
fact_removed = removed
fact_joined = joined { $day }
all_members_label = All members
club_rank_label = Club rank
record_without_games = No ranked games yet.
recent_games_label = Recent games
give_a_reset_code = Give a reset code
take_admin_rights_away = Take admin rights away
make_admin_label = Make admin
remove_from_the_club = Remove from the club
admin_label = Admin
code_for_member = A code for { $name }
ask_to_promote = Make { $name } an admin?
ask_to_demote = Take admin rights from { $name }?
about_admin_rights = Admins manage every trip, member and setting.
change_their_rights = Change their rights
rights_changed = { $admin ->
        [true] { $name } is now an admin
       *[false] { $name } is no longer an admin
    }
about_member_removal = Their seats ahead are freed, their open games are resigned, and their vehicles pass to an admin. An admin can restore them later, but not those.
removal_resigned_games = Resigned: { $games ->
        [one] { $games } open game
       *[other] { $games } open games
    }.
removal_passed_vehicles = { $heir } now owns { $vehicles }.
member_is_removed = { $name } is removed
no_member_found = Nobody has such a name or ID.
find_a_member = Find a member
no_password_yet = No password yet
removed_members_label = Removed members
nobody_was_removed_yet = Nobody has been removed.
ask_to_replace_the_code = Replace their code?
replace_the_code = Replace the code

## Details

details_label = Details
details_of = Details of { $name }
email_label = Email
phone_label = Phone
born_label = Date of birth
born_help = Like 1950-04-23, or 23 April 1950.
guardians_label = Guardians
guardian_label = Guardian
guardian_help = A name or an ID. They book for this member, and get their notices.
add_a_guardian = Add a guardian
who_sees_details = The member, their guardians and the admins see these. The organisers of an approved trip see its passengers' phones.
edit_details_label = Edit details
details_are_saved = The details are saved.
download_data_label = { $own ->
        [true] Download my data
       *[false] Download their data
    }
made_id_help = Leave it empty to have one made from the name.
add_the_member = Add the member
ask_to_add_a_namesake = Add another with this name?
add_all_the_same = Add all the same
member_is_added = { $name } is added, with the ID { $id }.

## Leaving

restore_to_the_club = Restore
member_is_restored = { $name } is a member again
erase_label = Erase
ask_to_erase = Erase { $name }?
about_erasure = They are removed, and their ID, name, details and guests' names are wiped. Their seats and games still count, under “Former member”. This cannot be undone.
erasure_spares_backups = Backups made before now will still hold them.
erase_for_good = Erase for good
member_is_erased = The member is erased
ask_to_remove_from_the_club = Remove { $name }?
remove_member_label = Remove
all_their_games_label = All games
admins_tools_label = Admin
