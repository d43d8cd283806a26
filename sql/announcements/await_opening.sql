INSERT INTO awaited_openings (trip, announced_by) VALUES (?1, ?2)
