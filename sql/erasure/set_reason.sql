UPDATE results SET void_reason = ?2 WHERE id = ?1
