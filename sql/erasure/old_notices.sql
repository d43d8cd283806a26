-- Format 1's may name the member's guests.
UPDATE journal SET data = json_object('text', '')
WHERE id IN (SELECT event FROM notices WHERE member = ?1) AND kind = 'format_1_notice'
