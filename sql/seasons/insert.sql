INSERT INTO seasons (name, key, since, until) VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO NOTHING
