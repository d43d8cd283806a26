UPDATE trips
SET title = ?2, about = ?3, stops = ?4, back = ?5, opens = ?6, closes = ?7, most_seats = ?8,
    guests_from = ?9, hold_for_queue = ?10, holding = ?11, member_fare = ?12, guest_fare = ?13,
    child_fare = ?14, free_until = ?15
WHERE id = ?1
