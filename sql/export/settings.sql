-- The join code lets people in, so it is left out like a password.
SELECT name, value FROM settings
WHERE name IN ('name', 'time-zone', 'public-url', 'currency', 'child-age', 'how-to-pay',
               'mail-from', 'mail-per-hour')
