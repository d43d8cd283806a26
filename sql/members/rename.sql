UPDATE members SET name = ?2, name_sort_key = ?3 WHERE id = ?1
