DELETE FROM guardians WHERE dependant = ?1 OR guardian = ?1
