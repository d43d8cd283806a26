-- A loss that was made good since must not stand above the news of that.
SELECT n.change,
       max(j.kind = 'booking_cancelled' AND b.status IS 'cancelled'
           OR j.kind IN ('booking_unseated', 'booking_stranded') AND b.status IS NOT 'booked') AS urgent
FROM notices n CROSS JOIN journal j ON j.id = n.event LEFT JOIN bookings b ON b.id = j.booking
WHERE n.member = ?1 AND n.dismissed = 0
GROUP BY n.change ORDER BY urgent DESC, n.change DESC
