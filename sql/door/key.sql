SELECT entry FROM door_keys WHERE sender = ?1 AND key = ?2
