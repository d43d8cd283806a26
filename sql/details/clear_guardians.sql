DELETE FROM guardians WHERE dependant = ?1
