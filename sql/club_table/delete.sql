DELETE FROM club_table WHERE member = ?1
