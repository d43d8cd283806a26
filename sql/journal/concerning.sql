SELECT * FROM journal_details WHERE id = ?1 AND (?2 IS NULL OR ?2 IN (actor, member, rider, booked_by))
