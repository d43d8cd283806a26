-- Scans b: it derives every charge again.
SELECT b.id AS booking FROM bookings b
WHERE b.fare IS NOT NULL
  AND (SELECT coalesce(sum(amount), 0) FROM cash_book WHERE booking = b.id)
      <> iif(NOT b.waived AND (b.status = 'booked' OR b.forfeited), b.fare, 0)
