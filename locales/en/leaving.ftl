member_not_removed = { $name } is a member, and was not removed.
removed_are_listed = Look at the list of removed members.
    .terminal = See who was removed with `circolo member list --removed`.
member_was_erased = { $id } was erased, and nothing of them is left.
add_them_anew = If they come back, add them as a new member.
id_is_anothers_now = The ID { $id } now stands for someone else.
backups_still_hold_them = Backups and exports made before now still hold them. Delete those that you do not need, and take them off your own spreadsheet.
scrub_must_wait = Their text is out of every table, but not yet out of the file's bytes: another program is reading it, or the disk is too full. That is tried again at the next start, and every minute by a server.
