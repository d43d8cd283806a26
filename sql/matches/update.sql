UPDATE matches SET stage = ?2, to_move = ?3, due = ?4, reminded = ?5, ended_by = ?6, rematch = ?7
WHERE game = ?1
