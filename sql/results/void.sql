UPDATE results SET void_reason = ?2, voided_by = ?3, voided_at = ?4 WHERE id = ?1
