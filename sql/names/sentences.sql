-- Scans journal_sentences: it holds format 1's sentences alone.
SELECT id, iif(kind = 'format_1_notice', '$.text', '$.detail') AS path,
       coalesce(data ->> 'text', data ->> 'detail', '') AS sentence
FROM journal INDEXED BY journal_sentences
WHERE (kind = 'format_1_notice' OR kind = 'format_1_history' AND instr(data, 'because')) AND json_valid(data)
