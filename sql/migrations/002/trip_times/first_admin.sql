SELECT coalesce((SELECT min(id) FROM members WHERE admin), (SELECT min(id) FROM members))
