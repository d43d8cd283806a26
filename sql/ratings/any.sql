SELECT max(member) IS NOT NULL FROM ratings
