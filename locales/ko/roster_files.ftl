roster_too_large = 명부는 최대 { $most }바이트입니다.
check_or_split_the_file = 맞는 파일인지 확인하거나 파일을 나누세요.
roster_not_base64 = 명부가 base64 형식이 아닙니다.
send_the_bytes = 파일 이름이 아니라 파일 내용을 보내세요.
roster_too_long = 명부 하나에는 회원을 { $most }명까지 넣을 수 있습니다.
split_the_roster = 나누어서 하나씩 가져오세요. 아무도 가져오지 않았습니다.
roster_is_empty = 명부가 비어 있습니다.
add_a_roster_header = 맨 위에 열 제목을 넣으세요. 예: Name, Email, Phone (이름, 이메일, 전화번호)
roster_has_no_members = 명부에 열 제목만 있고 회원이 없습니다.
add_roster_rows = 회원마다 한 행씩 넣으세요.
no_such_sheet = 엑셀 파일에 { $typed } 시트가 없습니다.
csv_has_no_sheets = CSV 파일에는 시트가 없습니다.
name_no_sheet = 시트를 지정하지 마세요.
roster_preview_stale = 미리 본 뒤에 동호회 자료나 파일이 바뀌었습니다. 아무도 가져오지 않았습니다.
preview_again = 미리 보기를 다시 하세요.

roster_has_no_header = 명부에서 이름을 뜻하는 열 제목을 찾지 못했습니다. { $row }행의 내용은 { $line }입니다.
add_a_header_or_choose = 그 행이 열 제목이면 이름이 든 열을 고르세요. 아니면 맨 위에 열 제목을 넣으세요.
    .terminal = 그 행이 열 제목이면 --column name=HEADING 옵션을 붙이세요. 아니면 맨 위에 열 제목을 넣으세요. 예: Name,Email,Phone
roster_column_twice = { $row }행의 열 제목에 { $heading } 열이 둘 이상 있습니다.
drop_a_roster_column = 맞는 열을 고르세요.
    .terminal = 아닌 열의 제목을 바꾸거나, --column name=B처럼 열 문자로 고르세요.
no_such_roster_field = { $typed }: 열을 이런 항목으로 읽을 수는 없습니다.
no_such_roster_column = 명부에 { $typed } 열이 없습니다.
not_a_column_choice = { $typed }: 항목과 열 제목을 함께 써야 합니다.
write_a_column_choice_like = phone=Mobile처럼 쓰세요.
too_many_column_choices = 열은 { $most }개까지 고를 수 있습니다.
choose_fewer_columns = 잘못 읽힌 열만 고르세요.
date_order_unknown = 생년월일에서 일과 월 중 어느 것이 먼저인지 알 수 없습니다: { $doubt }
give_the_date_order = 순서를 고르세요. 아무도 가져오지 않았습니다.
    .terminal = --date-order dmy(일 먼저) 또는 --date-order mdy(월 먼저) 옵션을 붙이세요. 아무도 가져오지 않았습니다.

roster_has_bad_rows = 명부에 잘못된 행이 { $count }개 있습니다:
roster_bad_row = {"  "}{ $row }행: { $problem }
mend_the_roster = 파일을 고쳐서 다시 가져오세요. 아무도 가져오지 않았습니다.
roster_id_twice = { $id } 아이디가 { $row }행에도 있습니다.
roster_open_quote = 닫히지 않은 따옴표가 있습니다.
roster_cell_without_heading = { $cell } 칸에 열 제목이 없습니다. 열 제목을 넣거나, { $separator } 기호가 든 이름을 따옴표로 감싸세요.
roster_member_twice = { $one }행과 { $other }행이 모두 { $id } 님이 됩니다.
match_another_member = 둘 중 하나를 다른 회원과 짝짓거나 새 회원으로 추가하세요.
roster_row_needs_no_match = { $row }행은 아이디가 비어 있는 회원 행이 아닙니다.
take_rows_from_the_preview = 미리 보기에 나온 행 번호를 쓰세요.

roster_row_is_nobody = 이름이 없어 건너뜁니다.
roster_row_repeats = { $row }행과 내용이 같습니다.
roster_name_damaged = { $name } 이름이 깨진 것 같습니다. 시트에서 고치거나 나중에 회원 정보에서 고치세요.
roster_detail_left_empty = { $detail } 칸은 비워 둡니다: { $problem }
phone_spoilt = { $typed } 값은 엑셀이 번호를 바꿔 놓은 것입니다. 열의 서식을 텍스트로 바꾸고 다시 입력하세요.
birth_date_out_of_order = { $typed }: { $order ->
       *[Dmy] 일이
        [Mdy] 월이
        [Ymd] 연도가
    } 맨 앞에 있지 않습니다.
roster_guardian_unknown = 보호자 { $typed } 님은 뺐습니다. 그 아이디나 이름으로는 회원 한 명을 가려낼 수 없습니다.
roster_guardian_unfit = 보호자 { $typed } 님은 뺐습니다. 자기 자신이나 자기 보호자의 보호자가 될 수는 없습니다.
