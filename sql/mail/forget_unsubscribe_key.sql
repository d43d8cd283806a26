UPDATE mail_choices SET unsubscribe_key = NULL WHERE member = ?1
