UPDATE members SET removed_at = NULL, password_hash = removed_password_hash, removed_password_hash = NULL
WHERE id = ?1
