INSERT INTO booking_events (booking, number, at, actor, action, detail)
VALUES (?1, (SELECT count(*) + 1 FROM booking_events WHERE booking = ?1), ?2, ?3, ?4, ?5)
