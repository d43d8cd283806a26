list_gap = {", "}
moment = { $date } ({ $weekday }) { $clock }

problem_at = { $place }: { $problem }
did_you_mean = 혹시 { $name }입니까?
choose_one_of = { $choices } 중에서 고르세요.
not_a_whole_number = { $typed }: 정수가 아닙니다.
give_an_id = 목록의 ‘ID’ 칸에 있는 번호를 입력하세요.
interrupted = 중단했습니다.
nothing_was_changed = 바뀐 것은 없습니다.
confirm_to_go_ahead = 계속하려면 동의하세요.
ask_an_admin = 동호회 관리자에게 문의하세요.

system_failed = { $attempt }: { $cause }.
reader_stopped_early = 출력을 읽던 프로그램이 도중에 멈췄습니다.
run_it_again = 명령을 다시 실행하세요.
make_room = 디스크에 빈 공간을 만든 뒤 다시 해 보세요.
check_the_path = 경로를 확인하세요.
check_the_permissions = 파일과 폴더의 권한을 확인하세요.
check_the_path_and_disk = 경로와 디스크를 확인한 뒤 다시 해 보세요.
crashed = 서버 내부에 문제가 생겼습니다.
tell_the_operator = 서버 운영자에게 알려 주세요.
