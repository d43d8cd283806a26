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
        [true] { $name } is now an admin.
       *[false] { $name } is no longer an admin.
    }
about_member_removal = Their seats ahead are freed, their open games are resigned, and their vehicles pass to an admin. This cannot be undone.
removal_resigned_games = Resigned: { $games ->
        [one] { $games } open game
       *[other] { $games } open games
    }.
removal_passed_vehicles = { $heir } now owns { $vehicles }.
member_is_removed = { $name } is removed
no_member_found = Nobody has such a name or ID.
find_a_member = Find a member
no_password_yet = No password yet
