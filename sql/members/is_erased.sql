SELECT erased_at IS NOT NULL FROM members WHERE id = ?1
