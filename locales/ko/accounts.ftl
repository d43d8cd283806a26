not_logged_in = 로그인하지 않았습니다.
log_in_or_join = 먼저 로그인하세요.
    .terminal = `circolo login ID` 명령으로 로그인하거나 `circolo signup ID --name NAME` 명령으로 가입하세요.
login_ended = 로그인하지 않았거나 로그인이 만료되었습니다.
log_in_again = 먼저 로그인하세요.
    .terminal = `circolo login ID` 명령으로 로그인하세요.

id_taken = { $id } 아이디는 이미 사용 중입니다.
choose_another_id = 다른 아이디를 고르세요. 본인의 아이디라면 로그인하세요.
no_admin_yet = 아직 관리자가 없어 가입할 수 없습니다.
organiser_signs_up_first = 서버가 시작할 때 보여 준 링크를 운영자가 먼저 열어야 합니다.
    .terminal = 운영자가 먼저 `circolo serve` 명령이 보여 준 링크를 열거나, 동호회 파일에서 `circolo signup` 명령을 실행해야 합니다.
wrong_join_code = 가입하려면 가입 코드가 필요한데, 코드가 맞지 않습니다.
ask_for_the_join_code = 관리자에게 가입 코드를 물어보세요.
    .terminal = 관리자에게 가입 코드를 물어보고, `circolo signup` 명령의 --join-code 옵션에 넣으세요.
signing_up_closed = 가입 코드가 정해져 있지 않아 지금은 가입할 수 없습니다.
admin_sets_join_code = 관리자에게 가입 코드를 정해 달라고 하세요.
    .terminal = 관리자가 `circolo settings join-code CODE` 명령으로 정할 수 있습니다.
setup_link_spent = 개설 링크가 틀렸거나 이미 사용되었습니다. 또는 관리자가 이미 있습니다.
log_in_or_restart = 로그인하세요. 관리자가 없는 동안에는 서버가 시작할 때마다 새 링크를 보여 줍니다.

wrong_password = 아이디와 비밀번호가 맞지 않습니다.
check_id_and_password = 둘 다 확인하고 다시 해 보세요. 안 되면 관리자에게 재설정 코드를 받으세요.
shared_address_needs_id = 둘 다 확인하세요. 비밀번호가 있는 다른 회원과 이메일 주소를 함께 쓴다면 아이디로 로그인하세요.
wrong_code = 코드가 틀렸거나, 이미 사용했거나, 기한이 지났습니다.
check_id_and_code = 아이디와 코드를 확인하거나 관리자에게 새 코드를 받으세요.
next_try_must_wait = { $pause } 뒤에 다시 할 수 있습니다.
member_has_no_password = { $id } 님은 아직 비밀번호가 없습니다.
set_password_with_code = 관리자에게 받은 코드로 비밀번호를 정하세요.
    .terminal = 관리자에게 받은 코드로 비밀번호를 정하세요: `circolo login { $id } --code`.

no_such_login = { $id } 로그인은 없습니다. 이미 종료되었을 수 있습니다.
look_at_your_logins = 로그인 목록을 다시 확인하세요.
    .terminal = `circolo logins` 명령으로 목록을 보세요.
login_is_this_one = 지금 쓰고 있는 로그인입니다.
log_out_instead = 종료하려면 로그아웃하세요.
    .terminal = `circolo logout` 명령으로 종료하세요.
device_unknown = 알 수 없는 기기
device_program = { $program ->
        [Terminal] 터미널
        [Firefox] 파이어폭스
        [Edge] 엣지
        [Opera] 오페라
        [Samsung] 삼성 인터넷
        [Chrome] 크롬
        [Safari] 사파리
        [Browser] 브라우저
       *[Script] 스크립트
    }
device_on_system = { $system ->
        [Android] 안드로이드
        [Iphone] 아이폰
        [Ipad] 아이패드
        [Chromebook] 크롬북
        [Windows] 윈도우
        [Mac] 맥
       *[Linux] 리눅스
    }의 { $program }

no_such_member = { $id }: 이런 아이디나 이름의 회원은 없습니다.
check_the_member = 맞게 썼는지 확인하세요. 새로 온 분은 먼저 가입해야 합니다.
member_was_removed = { $id } 님은 탈퇴한 회원입니다.
admin_can_restore = 관리자가 그 회원의 화면에서 복구할 수 있습니다.
    .terminal = 관리자가 `circolo member restore { $id }` 명령으로 복구할 수 있습니다.
name_is_shared = { $name } 이름을 쓰는 회원이 { $count }명입니다.
give_one_of_their_ids = 찾는 회원의 아이디를 입력하세요: { $ids }.
last_admin_stays = { $id } 님은 하나뿐인 관리자여서 탈퇴 처리할 수 없습니다.
last_admin_keeps_role = { $id } 님은 하나뿐인 관리자여서 해제할 수 없습니다.
promote_another = 먼저 다른 회원을 관리자로 지정하세요.

key_reused = 이 Idempotency-Key는 다른 요청에 이미 쓰였습니다.
use_a_new_key = 요청마다 새 무작위 키를 쓰세요. 바뀐 것은 없습니다.
carried_out_before = 이미 처리한 요청입니다.
look_at_its_result = 처리 결과를 확인하세요.
