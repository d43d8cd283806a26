INSERT INTO door_keys (sender, key, entry) VALUES (?1, ?2, ?3)
