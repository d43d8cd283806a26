INSERT INTO notices (change, member, event) VALUES (?1, ?2, ?3) ON CONFLICT DO NOTHING
