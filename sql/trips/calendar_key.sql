SELECT calendar_key FROM trips WHERE id = ?1
