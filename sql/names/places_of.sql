SELECT game, place FROM game_players WHERE member = ?1
