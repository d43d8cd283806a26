-- Scans replies: any of them may name the member, by any name that they had.
UPDATE replies SET body = x''
