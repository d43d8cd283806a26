CREATE INDEX members_in_order ON members (sort_key, key) WHERE removed_at IS NULL;
CREATE INDEX members_by_name ON members (name_sort_key, sort_key) WHERE removed_at IS NULL;
CREATE INDEX vehicles_in_order ON vehicles (sort_key, key) WHERE removed_at IS NULL;
CREATE INDEX boards_in_order ON boards (sort_key, key);
