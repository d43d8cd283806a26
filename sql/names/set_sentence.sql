UPDATE journal SET data = json_replace(data, ?2, ?3) WHERE id = ?1
