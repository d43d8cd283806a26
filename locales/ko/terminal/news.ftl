column_number = 번호
notices_unread = 안 읽음
notices_text = 알림
notices_none = 알림이 없습니다.
notices_none_unread = 안 읽은 알림이 없습니다.
notices_left_unread = { $count ->
        [0] 이제 안 읽은 알림이 없습니다.
       *[other] 안 읽은 알림이 { $count }건 남았습니다.
    }
ask_dismiss_notices = 읽음으로 표시할까요?

announcements_text = 공지
announcements_none = 공지가 없습니다.
announcement_heading = { $kind ->
        [Passengers] { $id }번 공지, 여행 승객 대상, { $at }
       *[Club] { $id }번 공지, 전체 회원 대상, { $at }
    }
announcement_told = 대상 회원 { $told }명 중 지금까지 { $read }명이 읽었습니다.
announcement_mail = 메일: 보냄 { $sent }통, 대기 { $waiting }통, 실패 { $failed }통.
announcement_unreached = 전달 안 됨: { $unreached }명. 전화번호 보기: `circolo announcements { $id } --unreached`.
announcement_repeated = 방금 같은 내용을 공지하여 다시 보내지 않았습니다.
unreached_why = 이유
everyone_is_reached = 따로 전화할 분이 없습니다.
ask_announcement = 알릴 내용
ask_which_announcement = 공지 번호

feed_advice = 달력 앱에서 이 주소를 구독하세요. 주소를 아는 사람은 누구나 내 여행을 볼 수 있습니다.
ask_replace_feed = 달력 주소를 바꿀까요? 지금 주소를 쓰는 달력에는 더는 반영되지 않습니다.

mail_column_to = 받는 이
mail_column_subject = 제목
mail_column_outcome = 결과
mail_none = 보여 줄 메일이 없습니다.
mail_round = 메일: 보냄 { $sent }통, 대기 { $waiting }통, 실패 { $failed }통.
mail_paused = 한 시간 발송 한도를 다 썼습니다. 한도는 mail-per-hour 설정으로 바꿉니다.
mail_busy = 다른 프로그램이 발송함을 처리하고 있어 여기서는 보내지 않았습니다.
mail_not_taken = 받는 이 { $address }: { $problem }
mail_test_sent = { $address } 주소로 가는 시험 메일을 메일 서버가 접수했습니다.
mail_test_queued = 나에게 보낼 시험 메일을 발송함에 넣었습니다.
mail_retried = 메일 { $count }통을 곧 보냅니다.
mail_choice_is = { $choice ->
       *[All] { $name } 님은 동호회 메일을 모두 받습니다.
        [Changes] { $name } 님은 좌석과 여행의 변경 사항만 메일로 받습니다.
        [None] { $name } 님은 직접 요청한 코드 외에는 메일을 받지 않습니다.
    }
mail_goes_to = 메일은 { $address } 주소로 갑니다.
mail_goes_nowhere = 이 회원의 이메일 주소가 등록되어 있지 않습니다.
mail_awaits_confirmation = { $address } 주소로 코드를 보냅니다. 메일의 링크를 열거나 `circolo mail confirm CODE` 명령을 실행하세요.
forgotten_code_mailed = { $id } 님의 이메일 주소가 등록되어 있으면 그리로 코드를 보냅니다. 한 시간 안에 메일의 링크를 열거나 `circolo login ID --code` 명령을 실행하세요.
ask_mail_choice = 받을 메일
ask_id_or_address = 아이디나 이메일 주소

menu_news = 소식
menu_news_unread = 소식 (안 읽음 { $count })
menu_unread_notices = 안 읽은 알림
menu_all_notices = 모든 알림
menu_announcements = 공지 목록
menu_show_announcement = 공지 보기
menu_tell_the_club = 전체 공지
menu_tell_passengers = 승객에게 공지
menu_add_and_announce = 여행 추가하고 공지
menu_share_a_trip = 여행 공유
menu_calendar_feed = 내 달력 주소
menu_replace_feed = 달력 주소 바꾸기
menu_mail = 메일
menu_choose_mail = 받을 메일 선택
menu_confirm_address = 새 주소 확인
menu_forgot_password = 비밀번호 찾기
menu_list_mail = 발송함
menu_unreached = 전화할 분
menu_send_mail = 지금 발송
menu_test_mail = 시험 메일
