SELECT s.*, m.handle, m.name FROM match_seats s JOIN members m ON m.id = s.member
WHERE s.game = ?1 ORDER BY s.seat
