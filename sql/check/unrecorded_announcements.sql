-- Scans a: it checks every announcement.
SELECT a.id AS announcement FROM announcements a
WHERE NOT EXISTS (SELECT 1 FROM journal j
                  WHERE j.id = a.event AND j.kind = 'announced'
                    AND iif(json_valid(j.data), j.data ->> 'announcement', NULL) = a.id)
