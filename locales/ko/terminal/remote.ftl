not_a_club_address = { $typed }: 동호회 서버의 주소가 아닙니다.
club_address_has_a_login = 동호회 주소에는 이름이나 비밀번호를 넣을 수 없습니다.
give_the_clubs_address = --club 옵션에 https://club.example.org처럼 브라우저로 동호회를 여는 주소를 넣으세요.
plain_http_refused = { $url } 주소는 일반 HTTP여서 비밀번호와 로그인 정보가 암호화되지 않은 채 전송됩니다.
use_https_or_allow_http = https:// 주소를 쓰세요. 믿을 수 있는 네트워크라면 --allow-http 옵션을 붙여도 됩니다.
needs_the_file = 이 작업은 동호회 파일에서 직접 해야 하며 { $url }의 서버로는 할 수 없습니다.
run_it_at_the_file = 파일이 있는 컴퓨터에서 --club 옵션 없이 실행하세요.

server_unreachable = { $url }의 동호회 서버에 연결할 수 없습니다: { $cause }.
check_address_and_connection = 주소와 인터넷 연결을 확인하고 다시 해 보세요.
server_is_silent = { $url }의 동호회 서버가 제때 응답하지 않았습니다.
server_is_away = { $url }의 동호회 서버에 연결할 수 없습니다. 앞단의 프록시가 상태 코드 { $status }번으로 응답합니다.
try_later_or_tell = 나중에 다시 해 보거나 서버 운영자에게 알려 주세요.
certificate_refused = { $url }의 인증서는 이 컴퓨터가 신뢰하는 인증서가 아닙니다: { $cause }.
tell_about_the_certificate = 주소와 이 컴퓨터의 시계를 확인하거나 서버 운영자에게 알려 주세요.
tls_failed = { $url }에 보안 연결을 할 수 없습니다: { $cause }.
change_may_be_made = 변경이 처리되었는지 알 수 없습니다. 다시 하기 전에 확인하세요.
too_long_to_send = 너무 길어서 동호회 서버에 보낼 수 없습니다.
list_changed = 받는 도중에 목록이 바뀌어 온전하지 않습니다.

server_is_foreign = { $url } 주소는 circolo 서버가 아닙니다. 응답 형식이 다르고, 상태 코드는 { $status }입니다.
server_speaks_no_http = { $url } 주소는 circolo 서버가 아닙니다. HTTP로 응답하지 않습니다.
server_redirects = { $url } 주소는 circolo 서버가 아닙니다. { $to } 주소로 넘겨줍니다.
redirects_are_not_followed = 로그인은 다른 주소로 따라가지 않습니다. 동호회 주소가 바뀌었다면 --club 옵션에 새 주소를 넣으세요.
server_is_older = { $url }의 circolo는 이 프로그램보다 오래되어 터미널에서 쓸 수 없습니다.
ask_for_an_upgrade = 운영자에게 업그레이드해 달라고 하세요. 그때까지는 브라우저로 여세요.
reply_unreadable = { $url }의 응답을 읽을 수 없습니다.
upgrade_this_program = 서버가 더 새 버전이면 이 circolo를 업그레이드하세요.
