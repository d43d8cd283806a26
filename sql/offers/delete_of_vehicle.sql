DELETE FROM offers WHERE vehicle = ?1
