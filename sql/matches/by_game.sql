SELECT * FROM matches WHERE game = ?1
