no_home_folder = 홈 폴더를 찾을 수 없습니다.
set_the_places = CIRCOLO_DB 변수와 CIRCOLO_TOKEN_FILE 변수를 설정하세요.
cannot_use_as_database = { $path } 경로는 데이터베이스로 쓸 수 없습니다
cannot_read_login = 로그인 파일을 읽을 수 없습니다({ $file })
cannot_delete_login = 로그인 파일을 지울 수 없습니다({ $file })
login_not_saved = 계정은 저장했지만 이번 로그인은 저장하지 못했습니다. 문제를 고치거나 CIRCOLO_TOKEN_FILE 변수를 설정한 뒤 로그인하세요.

ask_id = 아이디
ask_name = 이름
ask_code = 코드
ask_code_from_admin = 관리자에게 받은 코드
ask_join_code = 가입 코드
ask_time_zone = 시간대
time_zone_matters = 여행의 시각은 동호회 시간대로 입력하고 표시합니다.
try_again_or_code = 다시 입력하거나, 관리자에게 받은 재설정 코드를 여기에 입력하세요.
no_password_given = 비밀번호를 입력하지 않아 바뀐 것은 없습니다.
member_title = { $admin ->
        [true] { $name }({ $id }, 관리자)
       *[false] { $name }({ $id })
    }
signed_up = { $name } 님, 환영합니다. { $id } 아이디로 가입하고 로그인했습니다.
signed_up_as_admin = { signed_up } 첫 회원이므로 관리자가 되셨습니다.
logged_in = { member_title } 님으로 로그인했습니다.
logged_out = 로그아웃했습니다.
nobody_logged_in = 로그인한 사람이 없습니다.
password_changed = 비밀번호를 바꾸고 다른 로그인은 모두 종료했습니다.

logins_device = 기기
logins_started = 로그인 일시
logins_current = 이 기기
logins_ended = { $count ->
        [0] 다른 로그인이 없습니다.
       *[other] 로그인 { $count }개를 종료했습니다.
    }
logins_all_others = others
logins_all_but_this = 이 기기만 빼고 모두
ask_login_to_end = 종료할 로그인의 아이디 (나머지 모두는 { logins_all_others })

now_an_admin = { $name } 님은 이제 관리자입니다.
now_ordinary = { $name } 님은 이제 일반 회원입니다.
issued_code =
    { $name } 님의 코드는 { $code }입니다.
    { $until }까지 한 번만 쓸 수 있습니다: circolo login { $id } --code
setting_is_now = 동호회의 { $name } 설정은 이제 { $value }입니다.
setting_is_unset = 동호회의 { $name } 설정은 비어 있습니다.

added_member = { $name } 님을 추가했습니다. 아이디는 { $id }입니다.
give_them_a_code =
    { $is_full_screen ->
        [true] 이 회원이 로그인할 수 있게 하려면 ‘코드 발급’을 고르세요.
       *[false] 이 회원이 로그인할 수 있게 코드를 발급하세요: circolo member reset { $id }
    }
edited_member = { $count ->
        [0] { $name }({ $id }) 님의 정보는 바뀐 것이 없습니다.
       *[other] { $name }({ $id }) 님의 정보를 수정했습니다: { $changed }.
    }
member_detail = { $detail }: { $value }
namesake = { $name }({ $id })
ask_member = 회원
ask_new_id = 아이디 (자동으로 만들려면 Enter)
ask_email = 이메일
ask_phone = 전화번호
ask_born = 생년월일
ask_guardians = 보호자 (여럿이면 쉼표로 구분)
how_to_edit = 그대로 두려면 Enter, 지우려면 - 기호를 입력하세요.
ask_which_member = 어느 회원
no_member_was_chosen = 아무도 고르지 않아 바뀐 것은 없습니다.
type_a_listed_number = 목록의 번호 중 하나를 입력하세요.
member_born_on = { $date }생
member_joined_on = { $date } 가입
member_has_left = 탈퇴

members_id = 아이디
members_name = 이름
members_admin = 관리자
members_joined = 가입일
members_email = 이메일
members_phone = 전화
members_born = 생년월일
members_guardians = 보호자
members_code = 코드
members_note = 비고
members_no_password = 비밀번호 없음
members_none_found = 그런 이름이나 아이디의 회원은 없습니다.
settings_name = 설정
settings_value = 값
members_language = 언어
ask_language_code = 언어({ $codes }, 자동은 -)
