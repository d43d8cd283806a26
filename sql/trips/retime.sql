UPDATE trips SET departs = ?2, revision = revision + 1, changed_at = max(changed_at, ?3) WHERE id = ?1
