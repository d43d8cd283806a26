UPDATE members SET removed_at = ?2, admin = 0, removed_password_hash = password_hash, password_hash = NULL
WHERE id = ?1
