DELETE FROM member_details WHERE member = ?1
