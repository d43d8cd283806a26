SELECT place, member FROM game_players WHERE game = ?1
