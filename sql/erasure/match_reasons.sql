SELECT m.game AS id, m.void_reason, EXISTS (SELECT 1 FROM match_seats WHERE member = ?1 AND game = m.game) AS is_theirs
FROM matches m INDEXED BY matches_void WHERE m.voided_at IS NOT NULL
