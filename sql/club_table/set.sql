INSERT OR REPLACE INTO club_table (member, points) VALUES (?1, ?2)
