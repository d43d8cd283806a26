UPDATE members SET handle = ?2, key = ?3, sort_key = ?4, removed_password_hash = NULL, erased_at = ?5 WHERE id = ?1
