-- The plus signs keep it off the index of dates, which holds every member's results.
SELECT * FROM result_details WHERE +at >= ?1 AND +at < ?2 AND game = ?3 AND member = ?4 ORDER BY id DESC
