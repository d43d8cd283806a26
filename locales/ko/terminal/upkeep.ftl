progress_time_left = { $time } 남음
progress_rows_listed = { $count }행
progress_rows_written = { $count }행 저장

ask_where_to_back_up = 파일이나 폴더
backed_up = { $file } 파일에 백업했습니다({ $size }). 사본 검사도 마쳤습니다.
column_problem_area = 분야
column_problem = 문제
club_is_sound = 이상이 없습니다. 파일, 좌석, 게임, 토너먼트, 성적, 말판 모두 검사를 통과했습니다.
database_fails_check = 데이터베이스 { $file } 파일이 검사를 통과하지 못했습니다.
restore_a_backup = `circolo db restore FILE` 명령으로 백업을 복원하세요. 지금 파일은 따로 보관됩니다.
let_the_erasure_finish = 손상된 곳은 없으니 백업을 복원하지 마세요. 이 파일을 읽고 있는 다른 프로그램을 닫고 `circolo leaderboard` 명령을 실행한 뒤 다시 검사하세요.
ask_to_restore = { $file } 파일의 검사를 마쳤습니다. { $database } 파일을 이것으로 바꿀까요?
database_restored = { $database } 파일을 복원했습니다.
replaced_database_kept = 원래 내용은 { $file } 파일에 보관했습니다.
column_exported_records = 기록
column_exported_rows = 행
records_exported = 각각 .csv와 .json 파일로 { $folder } 폴더에 저장했습니다.
records_not_written = { $folder } 폴더에 { $records } 파일을 쓸 수 없습니다
password_set_by_owner = { $name } 님의 비밀번호를 새로 정했습니다. 다시 로그인해야 합니다.

demo_members = 회원 { $members }명
demo_bookings = 예약 { $bookings }건
demo_games = 게임 { $games }판
demo_written =
    { $file } 파일에 동호회를 만들었습니다: { demo_members }, { demo_bookings }, { demo_games }.
    관리자는 { $id }, 어른 회원의 비밀번호는 모두 { $password }입니다. 로그인하려면:
      circolo --db { $file } login { $id }
demo_opened =
    체험용 동호회입니다({ demo_members }, { demo_bookings }, { demo_games }). 종료하면 지워집니다.
    관리자 { $id } 님으로 로그인했습니다. 회원의 비밀번호는 모두 { $password }입니다.
    차편은 3, 게임 이어하기는 r, 순위표는 l을 입력해 보세요.
demo_folder_not_made = 임시 폴더를 만들 수 없습니다

man_pages_written = { $folder } 폴더에 man 페이지를 만들었습니다.
man_pages_not_written = { $folder } 폴더에 man 페이지를 만들 수 없습니다
