SELECT game FROM matches WHERE voided_at IS NOT NULL ORDER BY voided_at DESC, game DESC
