INSERT INTO notices (member, event) VALUES (?1, ?2)
