SELECT id, name, importer, file FROM boards ORDER BY key
