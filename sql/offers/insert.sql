INSERT INTO offers (trip, vehicle, offered_at) VALUES (?1, ?2, ?3)
