INSERT INTO members (handle, key, name, admin, password_hash, joined_at)
VALUES (?1, ?2, ?3, ?4, ?5, ?6)
ON CONFLICT (key) DO NOTHING
