-- Scans b: it compares each fare with its waivers.
SELECT b.id AS booking FROM bookings b
WHERE b.fare IS NOT NULL
  AND b.waived <> (SELECT total((kind = 'waiver') - (kind = 'reversal')) FROM cash_book WHERE booking = b.id)
