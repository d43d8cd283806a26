SELECT kind, number FROM vehicles WHERE id = ?1
