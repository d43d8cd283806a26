queue_name = { $queue ->
       *[Requests] 일반
        [Changes] 변경
        [Logins] 로그인
        [Hints] 힌트
        [Tournaments] 토너먼트
        [Backups] 백업
        [Lists] 긴 목록
        [Replies] 응답
        [LargeReplies] 대용량 응답
        [Streams] 실시간 화면
    }
queue_full = 서버에 { queue_name } 요청이 너무 많이 밀려 있습니다.
try_again_soon = 잠시 뒤에 다시 해 보세요. 바뀐 것은 없습니다.
too_many_of_yours = 한꺼번에 보낸 { queue_name } 요청이 너무 많습니다.
let_them_finish = 끝나기를 기다렸다가 다시 해 보세요.
address_must_wait = 이 접속 주소에서 너무 여러 번 틀려서 { $seconds }초 뒤에 다시 할 수 있습니다.
wait_then_try = 기다렸다가 다시 해 보세요.

other_host = 이 서버는 localhost로만 응답하는데 요청의 호스트가 다릅니다.
open_the_printed_address = 서버가 보여 준 주소를 여세요. 프록시 뒤에 있는 서버는 시작할 때 그렇게 지정해야 합니다.
    .terminal = 서버가 보여 준 주소를 여세요. 프록시 뒤에서는 `--behind-proxy` 옵션으로 시작하세요.
other_site = 다른 사이트의 화면에서는 이곳의 내용을 바꿀 수 없습니다.
use_the_clubs_pages = 동호회 화면을 이용하세요.
other_member = 지금 여기에는 { $member } 님이 로그인되어 있습니다.
load_the_page_again = 바뀐 것은 없습니다. 화면을 새로 고치세요.
bad_key = Idempotency-Key는 ASCII 문자 1~{ $most }자입니다.
use_a_random_key = UUID 같은 무작위 값을 쓰세요.
no_such_route = 이 주소에는 아무것도 없습니다.
wrong_method = 이 주소는 그 메서드를 받지 않습니다.
see_the_routes = 모든 경로는 /api/openapi.json에 있습니다.
page_out_of_range = 목록의 limit은 1~{ $rows }, offset은 최대 { $skipped }입니다.
narrow_the_list = 조건을 붙여 목록을 좁히거나 all=true로 전체를 요청하세요.
change_was_made = 변경은 처리되었습니다. 잠시 뒤에 결과를 확인하세요.
check_the_name_or_number = 이름이나 번호를 확인하세요.
check_what_you_asked = 요청한 내용을 확인하고 다시 해 보세요.

body_too_large = 이 요청의 본문은 최대 { $most }바이트입니다.
send_less = 조금씩 나누어 보내세요.
body_not_json = 요청의 본문은 JSON이어야 합니다.
send_it_as_json = Content-Type: application/json 헤더를 붙여 보내세요.
unreadable_part = 요청의 { $part ->
       *[Body] 본문을
        [Path] 경로를
        [Query] 쿼리를
    } 읽을 수 없습니다
request_cut_short = { unreadable_part }. 도중에 끊겼습니다.
request_not_an_object = { unreadable_part }. UTF-8로 된 JSON 객체가 아닙니다.
request_bad_json = { unreadable_part }. { $line }번째 줄의 JSON 형식이 잘못되었습니다.
request_malformed = { unreadable_part }. 형식이 잘못되었습니다.
field_missing = { unreadable_part }. { $field } 필드가 없습니다.
field_unknown = { unreadable_part }. { $field } 필드는 쓸 수 없습니다.
field_twice = { unreadable_part }. { $field } 필드가 두 번 있습니다.
field_not_among = { unreadable_part }. { $field } 필드에 쓸 수 있는 값은 { $choices }입니다.
field_of_wrong_kind = { unreadable_part }. { $field } 필드는 { $kind ->
        [Count] 너무 크지 않은 0 이상의 정수여야
        [Whole] 정수여야
        [Text] 문자열이어야
        [Truth] true나 false여야
        [List] 목록이어야
        [Object] 객체여야
        [Move] 문자열로 쓴 수나 타일 번호여야
        [Stop] "06:45 서울역" 같은 문자열이나 "at"과 "name"이 있는 객체로 된 경유지 목록이어야
        [TruthOrBooking] true, false 또는 예약 번호여야
       *[AsDescribed] /api/openapi.json의 설명과 같아야
    } 합니다.
correct_it = 고친 뒤 다시 해 보세요.

cannot_start_the_server = 서버를 시작할 수 없습니다
cannot_start_a_thread = 스레드를 시작할 수 없습니다
cannot_catch_ctrl_c = Ctrl-C 입력을 받을 수 없습니다
cannot_listen = { $address }에서 접속을 받을 수 없습니다: { $cause }.
