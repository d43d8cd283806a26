UPDATE members SET removed_at = ?2, admin = 0, password_hash = NULL WHERE id = ?1
