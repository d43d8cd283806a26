about_notices = 다른 사람이 내 좌석을 예약하거나 옮기거나 취소할 때, 또 공지가 있을 때 여기서 알려 드립니다.
unread_label = 안 읽은 알림
unread_count = , 안 읽은 알림 { $count }건
more_unread = 외 { $count }건
open_notice_label = 보기
urgent_label = 좌석 없어짐
dismiss_all_label = 모두 확인

news_label = 소식
announcements_label = 공지
announcement_label = 공지
announce_label = 공지하기
tell_the_club = 전체 공지
tell_the_passengers = 승객에게 공지
announce_the_trip = 전체 공지(지금, 예약 시작 때)
who_gets_an_announcement = { $of_trip ->
        [true] 예약했거나 대기 중인 모든 분에게
       *[false] 모든 회원에게
    } { $mail ->
        [true] 알림이 가고, 받기로 한 분에게는 메일도 갑니다.
       *[false] 알림이 갑니다.
    } 보낸 뒤에는 취소할 수 없습니다.
announcement_is_made = { $repeated ->
        [true] 방금 같은 내용을 공지하여 다시 보내지 않았습니다.
       *[false] 공지했습니다.
    }
nothing_is_announced = 공지가 없습니다.
open_its_trip = 여행 보기
who_has_heard = 전달 현황
have_read_label = 읽음
some_of_all = { $all }명 중 { $some }명
mail_sent_label = 메일 보냄
mail_waiting_label = 메일 대기
mail_failed_label = 메일 실패
not_reached_label = 전달 안 됨
who_was_not_reached = 전달받지 못한 분
nobody_to_ring = 따로 전화할 분이 없습니다.
look_again_label = 다시 확인

share_label = 공유
share_this_trip = 이 여행 공유
text_to_share = 단체 대화방에 올릴 글
copy_text_label = 복사
copy_outcome = { $copied ->
        [true] 복사했습니다.
       *[false] 글을 선택해 두었습니다. 직접 복사하세요.
    }
subscribe_to_my_trips = 내 여행 달력 구독
about_the_feed = 나와 내가 돌보는 회원의 여행이 내 달력에 나오고, 바뀐 내용도 반영됩니다. 이 주소를 아는 사람은 누구나 볼 수 있습니다.
feed_address_label = 내 달력 주소
open_in_my_calendar = 내 달력에서 열기
replace_the_address = 주소 바꾸기
replacing_ends_the_feed = 지금 주소를 쓰는 달력에는 내 여행이 더는 반영되지 않습니다.

mail_label = 메일
every_message_label = 모든 메일
nothing_was_mailed = 보낸 메일이 없습니다.
retry_mail_label = 지금 재발송
test_mail_label = 시험 메일 받기
messages_are_due = 메일 { $count }통을 곧 보냅니다.
test_is_in_the_outbox = 시험 메일을 발송함에 넣었습니다. 잠시 뒤에 다시 확인하세요.
mail_from_label = 보내는 주소
mail_from_help = 주소를 넣으면 메일이 켜집니다. 서버 운영자가 메일 서버도 설정해야 합니다.
mail_rate_label = 한 시간 발송 한도
which_mail_label = 받을 메일
mail_choice_label = { $choice ->
       *[all] 모두: 예약 확인, 출발 안내, 공지 포함
        [changes] 좌석과 여행의 변경 사항만
        [none] 받지 않음
    }
save_the_choice = 선택 저장
the_choice_is_saved = 선택을 저장했습니다.
mail_goes_to_address = 메일은 { $address } 주소로 갑니다.
mail_has_no_address = 메일을 받을 이메일 주소가 없습니다.
change_my_address = 이메일 주소 바꾸기
address_changes_under_mail = ‘내 정보’의 ‘메일’에서 비밀번호를 입력하고 바꿀 수 있습니다.
look_in_your_mail = 메일을 확인하세요
address_awaits_its_link = { $address } 주소로 링크를 보냅니다. 그 링크를 열면 주소가 바뀝니다.
