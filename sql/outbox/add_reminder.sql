INSERT INTO outbox (kind, rank, member, trip, departs, at, due, status) VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?6, 'waiting')
