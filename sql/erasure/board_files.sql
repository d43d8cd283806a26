-- Scans boards: a path may name the folder of whoever imported it.
UPDATE boards SET file = NULL WHERE importer = ?1
