UPDATE games SET setup = substr(setup, 1, instr(setup, '|')) || ?2
WHERE owner = ?1 AND game = 'poker' AND instr(setup, '|')
