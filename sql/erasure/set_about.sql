UPDATE trips SET about = ?2 WHERE id = ?1
