SELECT EXISTS (
    SELECT 1 FROM member_details d CROSS JOIN outbox o ON o.change = ?1 AND o.member = d.member
    WHERE d.email_key = ?2 AND o.status = 'sent')
