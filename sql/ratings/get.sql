SELECT * FROM ratings WHERE member = ?1
