SELECT secret FROM calendar_feeds WHERE member = ?1
