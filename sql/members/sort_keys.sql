-- Scans members: it gives the keys of them all.
SELECT handle AS text, sort_key FROM members UNION ALL SELECT name, name_sort_key FROM members
