INSERT INTO journal (at, actor, kind, member, trip, booking, data) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
