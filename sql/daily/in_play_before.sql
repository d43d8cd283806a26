SELECT id FROM games WHERE day < ?1 AND status = 'open' AND ranked
