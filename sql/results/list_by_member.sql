SELECT * FROM result_details WHERE at >= ?1 AND at < ?2 AND member = ?3 ORDER BY id DESC
