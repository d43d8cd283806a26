UPDATE matches SET void_reason = ?2, voided_by = ?3, voided_at = ?4 WHERE game = ?1
