INSERT INTO outbox (kind, rank, member, change, events, trip, caused_by, at, due, status)
VALUES (?1, ?2, ?3, ?4, json_array(?5), ?6, ?7, ?8, ?8, ?9)
ON CONFLICT (change, member) DO UPDATE SET events = json_insert(events, '$[#]', ?5)
WHERE events ->> '$[#-1]' <> ?5 AND json_array_length(events) < 200
