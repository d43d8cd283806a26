SELECT league, first_player, second_player FROM tournaments WHERE id >= ?1 ORDER BY id
