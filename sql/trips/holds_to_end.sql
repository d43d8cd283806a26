SELECT id FROM trips WHERE holding AND closes <= ?1
