INSERT OR REPLACE INTO member_details (member, email, email_key, phone, born, language)
VALUES (?1, ?2, ?3, ?4, ?5, ?6)
