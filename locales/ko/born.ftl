not_a_birth_date = { $typed }: { $first }년부터 오늘 사이의 날짜가 아닙니다.
birth_date_has_no_year = { $typed }에 연도가 없습니다.
two_birth_dates = { $typed }: { $one }인지 { $other }인지 알 수 없습니다.
write_a_birth_date_like = 1950-04-23처럼 연도를 먼저 쓰세요.
no_such_date_order = { $typed }: 이런 날짜 순서는 없습니다.
