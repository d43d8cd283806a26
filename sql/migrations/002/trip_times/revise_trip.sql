UPDATE trips SET revision = revision + 1, changed_at = ?2, cancelled_at = iif(?3, ?2, NULL) WHERE id = ?1
