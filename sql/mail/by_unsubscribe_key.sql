SELECT member FROM mail_choices WHERE unsubscribe_key = ?1
