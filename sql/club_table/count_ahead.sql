SELECT count(*) FROM club_table WHERE points > ?1
