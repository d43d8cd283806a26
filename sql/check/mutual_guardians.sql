-- Scans g: it checks every guardian.
SELECT d.handle AS dependant, m.handle AS guardian
FROM guardians g CROSS JOIN members d ON d.id = g.dependant CROSS JOIN members m ON m.id = g.guardian
WHERE g.dependant < g.guardian AND d.removed_at IS NULL AND m.removed_at IS NULL
  AND EXISTS (SELECT 1 FROM guardians WHERE dependant = g.guardian AND guardian = g.dependant)
