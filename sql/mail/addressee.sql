SELECT (SELECT email FROM member_details WHERE member = ?1) AS address,
       coalesce((SELECT choice FROM mail_choices WHERE member = ?1), 'all') AS choice
