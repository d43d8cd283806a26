INSERT INTO members (handle, key, name, admin, password_hash, joined_at, sort_key, name_sort_key)
VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)
ON CONFLICT (key) DO NOTHING
