INSERT INTO match_seats (game, seat, member, presence, status, score, place)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
