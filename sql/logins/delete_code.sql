DELETE FROM reset_codes WHERE member = ?1
