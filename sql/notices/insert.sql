INSERT INTO notices (member, at, text) VALUES (?1, ?2, ?3)
