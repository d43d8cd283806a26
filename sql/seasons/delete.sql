DELETE FROM seasons WHERE key = ?1
