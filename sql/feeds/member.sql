SELECT member FROM calendar_feeds WHERE secret = ?1
