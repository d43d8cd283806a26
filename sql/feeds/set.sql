INSERT OR REPLACE INTO calendar_feeds (member, secret) VALUES (?1, ?2)
