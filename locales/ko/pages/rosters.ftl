roster_instructions = 쓰시던 명부를 그대로 고르세요. 엑셀, 리브레오피스, CSV 파일이 됩니다. 열마다 맨 위에 제목이 있어야 합니다. 가져오기 전에 결과를 미리 보여 드립니다.
roster_label = 명부
new_codes_label = 코드를 쓰지 않은 회원에게 새 코드 발급
preview_label = 미리 보기
roster_file_too_large = 명부로 쓰기에는 파일이 너무 큽니다.
roster_file_too_large_hint = 맞는 파일인지 확인하거나 파일을 나누세요.
roster_file_unreadable = 파일을 읽지 못했습니다.
roster_file_unreadable_hint = 파일을 고쳤다면 다시 고르세요.

how_it_is_read = 읽는 방법
sheet_label = 시트
encoding_label = 인코딩
encoding_name = { $name ->
        [EUC-KR] CP949 (EUC-KR)
       *[other] { $name }
    }
encoding_is_a_guess = 짐작으로 고른 것입니다. 이름이 깨져 보이면 다른 것을 고르세요.
date_order_label = 생년월일 순서
date_order_choice = { $order ->
        [dmy] 일이 먼저
        [mdy] 월이 먼저
        [ymd] 연도가 먼저
       *[other] 고르세요…
    }
choose_the_date_order = 생년월일을 두 가지로 읽을 수 있습니다. 일과 월 중 어느 것이 먼저인지 위에서 고르세요.
column_label = { $letters }: { $heading }
roster_field = { $field ->
        [id] 아이디
        [name] 성명
        [given] 이름(성 제외)
        [middle] 중간 이름
        [family] 성
        [email] 이메일
        [phone] 전화번호
        [born] 생년월일
        [birth_year] 태어난 해
        [birth_month] 태어난 달
        [birth_day] 태어난 날
        [guardians] 보호자
       *[none] 건너뜀
    }
empty_columns = 비어 있어 건너뛴 열: { $headings }.
many_empty_columns = 빈 열 { $count }개는 건너뜁니다.

row_label = 행
status_label = 상태
new_label = 신규
gets_a_new_code = 새 코드
already_a_member = 기존 회원
removed_and_stays_so = 탈퇴
in_doubt_label = 확인 필요
passed_over_label = 건너뜀
is_updated_label = 수정
guardian_is = 보호자: { $id }
warnings_label = 주의
note_on_row = { $row }행: { $note }
who_are_these = 이분들은 누구입니까?
about_rows_in_doubt = 이미 회원이거나 다른 행에 있는 분일 수 있습니다.
leave_the_row_out = 이 행 빼기
someone_new_label = 새 회원
differences_label = 동호회 기록과 다른 점
change_on_row = { $row }행, { $name } 님의 { $detail ->
       *[name] 이름
        [email] 이메일
        [phone] 전화번호
        [born] 생년월일
        [guardians] 보호자
    }: { $old } → { $value }
nothing_word = 없음
update_details_label = 이 변경 사항도 저장
roster_plan = 아직 바뀐 것은 없습니다. { $added ->
        [0] 추가할 회원은 없습니다.
       *[other] 회원 { $added }명을 추가합니다.
    }{ $coded ->
        [0] {""}
       *[other] {" "}{ $coded }명에게 새 코드를 발급합니다.
    }{ $updated ->
        [0] {""}
       *[other] {" "}{ $updated }명의 정보를 수정합니다.
    }{ $doubtful ->
        [0] {""}
       *[other] {" "}확인이 필요한 행 { $doubtful }개는 뺍니다.
    }
import_the_roster = 명부 가져오기
roster_adds_nobody = 이 명부에는 추가할 사람이 없습니다. 코드를 잃어버렸다면 ‘코드를 쓰지 않은 회원에게 새 코드 발급’을 선택하고 미리 보기를 다시 하세요.
members_are_updated = 회원 { $updated }명의 정보를 수정했습니다.

codes_to_hand_out = 나눠 줄 코드
counted_codes = 나눠 줄 코드 { $codes }개
codes_are_shown_once = 명부를 가져왔습니다. 코드는 한 번만 보여 드리니 지금 인쇄하거나 내려받으세요.
codes_would_be_lost = 코드 { $codes }개를 아직 인쇄하거나 저장하지 않았습니다. 나가면 다시 볼 수 없습니다.
slips_lack_qr_codes = 이 안내문에는 QR 코드가 없지만 적힌 코드는 쓸 수 있습니다.
print_label = 인쇄
qr_code_for = { $name } 님의 QR 코드
slip_id = 아이디 { $id }
slip_code = 코드 { $code }
slip_instructions = 휴대폰 카메라로 QR 코드를 비추거나 { $address } 주소를 열어 비밀번호를 정하세요. 코드는 { $day }까지 한 번만 쓸 수 있습니다.
copy_as_a_link = 링크로 복사
link_is_copied = { $name } 님의 링크를 복사했습니다.
