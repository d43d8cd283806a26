UPDATE matches SET void_reason = ?2 WHERE game = ?1
