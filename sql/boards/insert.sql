INSERT INTO boards (name, key, importer) VALUES (?1, ?2, ?3) ON CONFLICT (key) DO NOTHING
