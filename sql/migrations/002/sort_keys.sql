-- The ID, name or number without case or accents, for listing in alphabetical order.
ALTER TABLE members ADD COLUMN sort_key TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN name_sort_key TEXT NOT NULL DEFAULT '';
ALTER TABLE vehicles ADD COLUMN sort_key TEXT NOT NULL DEFAULT '';
ALTER TABLE boards ADD COLUMN sort_key TEXT NOT NULL DEFAULT '';
