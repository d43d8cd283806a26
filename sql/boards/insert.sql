INSERT INTO boards (name, key, importer, sort_key) VALUES (?1, ?2, ?3, ?4)
ON CONFLICT (key) DO NOTHING
