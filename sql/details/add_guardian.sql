INSERT INTO guardians (dependant, guardian, position) VALUES (?1, ?2, ?3)
