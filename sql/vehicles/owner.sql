SELECT owner FROM vehicles WHERE id = ?1
