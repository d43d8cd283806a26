SELECT email, phone, born, language FROM member_details WHERE member = ?1
