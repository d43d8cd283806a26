SELECT e.at, m.handle, e.action, e.detail
FROM booking_events e JOIN members m ON m.id = e.actor WHERE e.booking = ?1 ORDER BY e.number
