UPDATE vehicles SET owner = ?2 WHERE owner = ?1 AND removed_at IS NULL RETURNING number
