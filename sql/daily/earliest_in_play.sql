SELECT min(day) FROM games WHERE day IS NOT NULL AND status = 'open' AND ranked
