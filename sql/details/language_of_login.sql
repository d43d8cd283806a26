SELECT d.language FROM logins l CROSS JOIN member_details d ON d.member = l.member
WHERE l.token_hash = ?1 AND l.expires_at > ?2
