-- Every query for bookings takes all of these columns, so the costly place in line is not one.
CREATE VIEW booking_details AS
SELECT b.*, v.number AS vehicle_number, coalesce(p.name, b.guest) AS passenger,
       p.handle AS member_handle, m.handle AS booker_handle,
       EXISTS (SELECT 1 FROM members o
               WHERE o.name_sort_key = p.name_sort_key AND o.removed_at IS NULL AND o.id <> p.id) AS namesake,
       (SELECT group_concat(g.guardian) FROM guardians g CROSS JOIN members o ON o.id = g.guardian
        WHERE g.dependant = b.member AND o.removed_at IS NULL) AS guardians
FROM bookings b
LEFT JOIN vehicles v ON v.id = b.vehicle
LEFT JOIN members p ON p.id = b.member
LEFT JOIN members m ON m.id = b.booked_by;
