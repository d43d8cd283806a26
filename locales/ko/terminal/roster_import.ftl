roster_encoding_guessed = 파일의 인코딩은 { $encoding ->
        [EUC-KR] CP949 (EUC-KR)
       *[other] { $encoding }
    }인 것으로 짐작하고 읽었습니다. 이름이 깨져 보이면 --encoding 옵션을 붙이세요.
roster_sheet_read = { $sheets } 중 { $sheet } 시트를 읽었습니다. 다른 시트는 --sheet 옵션으로 고르세요.
roster_columns_used = 읽는 열: { $uses }.
roster_column_use = { $column } → { $field ->
        [Id] 아이디
       *[Name] 성명
        [Given] 이름(성 제외)
        [Middle] 중간 이름
        [Family] 성
        [Email] 이메일
        [Phone] 전화번호
        [Born] 생년월일
        [BirthYear] 태어난 해
        [BirthMonth] 태어난 달
        [BirthDay] 태어난 날
        [Guardians] 보호자
    }
roster_column_by_letter = { $letters }열
roster_empty_columns = 빈 열 { $count }개
roster_columns_passed_over = 건너뛰는 열: { $columns }. 바로잡으려면 --column FIELD=HEADING 옵션을 쓰세요.
roster_date_order = 날짜는 { $order ->
       *[Dmy] 일이
        [Mdy] 월이
        [Ymd] 연도가
    } 먼저 나오는 것으로 읽었습니다.

column_roster_row = 행
column_roster_import = 처리
roster_row_action = { $status ->
        [New] 추가
        [NewCode] 새 코드
        [Removed] 탈퇴
        [Doubtful] 확인 필요
        [Skipped] 건너뜀
       *[Member] 기존 회원
    }
roster_row_update = 수정
roster_row_note = { $row }행: { $problem }
roster_row_in_doubt = { $count ->
        [0] { $name } 님은 뺐습니다. 다른 사람이면 --add { $row } 옵션을 붙이세요.
       *[other] { $name } 님은 { $ids } 님과 같은 사람일 수 있어 뺐습니다. 기존 회원이면 --match { $row }=ID 옵션을, 새 회원이면 --add { $row } 옵션을 붙이세요.
    }
roster_change = { $id } 님의 { $detail }: { $old } → { $new }.
roster_addition = { $id } 님의 { $detail }: 없음 → { $new }.
roster_changes_stored = 이 변경 사항 { $count }건을 { $is_done ->
        [true] 저장했습니다.
       *[false] 저장하게 됩니다.
    }
roster_changes_left = 동호회 기록은 그대로 둡니다. 이 변경 사항 { $count }건을 저장하려면 --update 옵션을 붙이세요.
roster_counts = 새 회원 { $new }명{ $new_codes ->
        [0] {""}
       *[other] , 새 코드를 받는 기존 회원 { $new_codes }명
    }{ $members ->
        [0] {""}
       *[other] , 이미 회원인 행 { $members }개
    }{ $removed ->
        [0] {""}
       *[other] , 탈퇴한 회원의 행 { $removed }개
    }{ $doubtful ->
        [0] {""}
       *[other] , 확인이 필요해 뺀 행 { $doubtful }개
    }
roster_would_add = 가져오면 이렇게 됩니다: { $counts }.
roster_added = 가져왔습니다: { $counts }.
roster_hand_out_codes =
    이 코드를 나눠 주세요. 다시 볼 수 없습니다. { $until }까지
    로그인 화면이나 `circolo login ID --code` 명령에서 한 번만 쓸 수 있습니다.

ask_for_roster = 명부 파일 (엑셀이나 CSV)
ask_to_import = 가져올까요?
ask_date_order = 날짜에서 일이 먼저면 dmy, 월이 먼저면 mdy
roster_row_may_be = { $row }행({ $person }): 이미 회원일 수 있습니다.
roster_row_is_new = 새 회원
ask_who_the_row_is = 누구입니까? (이 행을 빼려면 Enter)
ask_to_update = 동호회 기록과 다른 정보가 있습니다. 시트의 내용으로 저장할까요?
not_a_row_choice = { $typed }: 5=ada처럼 행과 회원을 함께 써야 합니다.
give_the_date_order_too = 두 가지로 읽히는 날짜는 비워 두었습니다. 저장하려면 --date-order dmy 또는 mdy를 --update 옵션과 함께 붙이세요.

ask_where_to_save_slips = 인쇄할 안내문 파일, 예: slips.html (없으면 Enter)
slips_title = 안내문
slip_advice = 휴대폰 카메라로 QR 코드를 비추거나, { $entrance } 주소를 열고 아이디와 코드를 입력해 비밀번호를 정하세요. 코드는 { $day }까지 한 번만 쓸 수 있습니다.
slips_saved = 안내문을 { $file } 파일에 저장했습니다. 브라우저로 열어 인쇄하세요. 코드가 들어 있으니 인쇄한 뒤에는 파일을 지우세요.
