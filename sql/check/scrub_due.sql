SELECT 1 FROM settings WHERE name = 'scrub-due'
