DELETE FROM mail_choices WHERE member = ?1
