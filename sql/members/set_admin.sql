UPDATE members SET admin = ?2 WHERE id = ?1
