-- The members named as organisers, as a JSON list. NULL stands for whoever added the trip. It is no
-- table of its own, since every booking reads it with its trip.
ALTER TABLE trips ADD COLUMN organisers TEXT CHECK (json_valid(organisers) IS NOT 0);

-- Whether its organisers see the passengers' phones.
ALTER TABLE trips ADD COLUMN approved INTEGER NOT NULL DEFAULT 0 CHECK (approved IN (0, 1));
UPDATE trips SET approved = 1 WHERE added_by IN (SELECT id FROM members WHERE admin);
