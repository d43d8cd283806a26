SELECT game FROM matches WHERE due <= ?2 AND (due <= ?1 OR stage = 'playing' AND NOT reminded) ORDER BY due
