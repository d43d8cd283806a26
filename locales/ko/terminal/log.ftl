menu_log = 일지
log_column_what = 내용
log_is_empty = 일지에 보여 줄 기록이 없습니다.
