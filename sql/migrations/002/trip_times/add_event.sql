-- Every event has an actor, so the first admin stands for the club.
INSERT INTO booking_events (booking, number, at, actor, action, detail)
VALUES (?1, (SELECT coalesce(max(number), 0) + 1 FROM booking_events WHERE booking = ?1), ?2,
        coalesce((SELECT min(id) FROM members WHERE admin), (SELECT min(id) FROM members)), ?3, ?4)
