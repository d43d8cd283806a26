SELECT member, score FROM standings WHERE game = ?1 ORDER BY score DESC, member
