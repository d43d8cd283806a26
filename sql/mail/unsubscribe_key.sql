INSERT INTO mail_choices (member, unsubscribe_key) VALUES (?1, ?2)
ON CONFLICT (member) DO UPDATE SET unsubscribe_key = coalesce(unsubscribe_key, ?2)
RETURNING unsubscribe_key
