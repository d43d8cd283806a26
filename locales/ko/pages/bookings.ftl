seat_holder = { $passenger } 님의 좌석입니다.
cancel_this_booking = 이 예약을 취소할까요?
loss_of_seat = { $passenger } 님이 { $vehicle }의 { $seat } 좌석을 내놓게 됩니다.
leave_the_waiting_list = 대기를 취소할까요?
loss_of_place = { $passenger } 님의 대기 순서가 없어집니다.
leave_the_list = 대기 취소
moved_label = 좌석을 옮겼습니다
moving_displaces = { $mover } 님을 그리로 옮기면 { $holder } 님의 예약은 취소됩니다.
ask_to_replace_passenger = { $holder } 님 대신 앉힐까요?
replace_label = 대신 앉히기
exchange_explained = 맞바꾸면 { $mover } 님은 { $new_vehicle }의 { $new_seat } 좌석에, { $holder } 님은 { $old_vehicle }의 { $old_seat } 좌석에 앉습니다.
taken_seat_title = { $vehicle }의 { $seat } 좌석은 예약되어 있습니다
exchange_seats_label = 좌석 맞바꾸기
seats_exchanged_label = 좌석을 맞바꿨습니다
replace_passenger = { $holder } 님 대신 앉히기
gift_displaces = { $passenger } 님의 예약은 취소됩니다.
about_a_full_trip = 만석입니다.
own_place = 이미 내 자리가 있습니다: { $place }.
wait_if_full_label = 자리가 없으면 대기 신청
give_the_seat = 좌석 주기
join_label = 신청
book_label = 예약
ask_to_book_anyway = 그래도 예약할까요?
book_anyway = 그래도 예약
party_is_kept = 입력한 일행은 아래에 그대로 있습니다.
on_the_waiting_list = 대기 명단에 올렸습니다
booked_label = 예약했습니다
passenger_has_place = { $passenger } 님의 자리는 { $place }입니다.
replaced_booking_cancelled = { $passenger } 님의 예약은 취소되었습니다.
no_own_bookings = 예약이 없습니다. 여행을 고르고 빈 좌석을 누르세요.
only_bookings_ahead = 예정된 예약만
past_and_cancelled_too = 지난 예약·취소 포함
place_badge = { $place }
cancel_label = 취소
history_entry_in_detail = { $at }: { history_deed } ({ $detail })
history_entry = { $at }: { history_deed }
history_deed = { $action ->
       *[booked] { $by } 님이 예약
        [queued] { $by } 님이 대기 신청
        [seated] { $by } 님이 좌석 배정
        [moved] { $by } 님이 좌석 이동
        [unseated] { $by } 님이 대기로 돌림
        [transferred] { $by } 님이 다른 여행으로 옮김
        [cancelled] { $by } 님이 취소
        [amended] { $by } 님이 변경
        [restored] { $by } 님이 복구
        [checked] { $by } 님이 탑승 확인
    }
remove_this_passenger = 이 승객 빼기
my_whole_family = 우리 가족 모두
who_rides = 타실 분
myself_as_passenger = { $name } (나)
add_a_guest = 손님 추가
guests_name_label = 손님 이름
add_a_member = 회원 추가
about_parties = 일행은 되도록 나란히 앉습니다.
blank_passenger_hint = 이름을 쓰거나 그 줄을 빼세요.
blank_guest = 손님 이름이 비어 있습니다.
blank_member = 회원 이름이 비어 있습니다.
nobody_is_riding = 타실 분이 없습니다.
nobody_is_riding_hint = 타실 분을 고르거나 추가하세요.
the_whole_party = 일행 모두: { $names }
getting_on_at = 타는 곳
stop_choice = { $time } { $place }
add_a_note = 인솔자에게 메모 남기기
note_label = 인솔자에게 남길 메모
note_help = 예: 휠체어 이용, 오는 길만 탑승
quoted_note = 메모: { $note }
change_label = 변경
amend_label = { $stops ->
        [true] 타는 곳·메모 변경
       *[false] 인솔자에게 남길 메모
    }
amend_title = { $passenger } 님의 예약
booking_is_saved = 예약을 저장했습니다
seat_out_of_turn = 우선 배정
about_admitting = 대기 순서와 상관없이 { $passenger } 님에게 이 좌석을 배정합니다.
seated_label = 좌석을 배정했습니다
