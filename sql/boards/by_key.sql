SELECT id, name, importer, file FROM boards WHERE key = ?1
