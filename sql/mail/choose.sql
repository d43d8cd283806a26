INSERT INTO mail_choices (member, choice) VALUES (?1, ?2) ON CONFLICT (member) DO UPDATE SET choice = ?2
