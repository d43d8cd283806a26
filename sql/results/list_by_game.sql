SELECT * FROM result_details WHERE at >= ?1 AND at < ?2 AND game = ?3 ORDER BY at DESC, id DESC
