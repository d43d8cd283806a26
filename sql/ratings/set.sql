REPLACE INTO ratings (member, skill, uncertainty, wins, draws, losses) VALUES (?1, ?2, ?3, ?4, ?5, ?6)
