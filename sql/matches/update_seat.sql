UPDATE match_seats SET presence = ?3, status = ?4, score = ?5, place = ?6, invitation = ?7, turn_notice = ?8
WHERE game = ?1 AND seat = ?2
