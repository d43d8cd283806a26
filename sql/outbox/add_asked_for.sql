INSERT INTO outbox (kind, rank, member, address, at, due, status) VALUES (?1, ?2, ?3, ?4, ?5, ?5, 'waiting')
