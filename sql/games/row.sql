SELECT * FROM game_details WHERE id = ?1
