UPDATE journal SET data = json_set(data, '$.reason', ?2) WHERE id = ?1
