SELECT email, phone, born FROM member_details WHERE member = ?1
