date_label = 날짜
club_time_label = 출발 시각
which_of_two_times = 어느 { $time }입니까?
earlier_of_two_times = 첫 번째, 시계를 돌리기 전
later_of_two_times = 두 번째, 시계를 돌린 뒤
time_comes_twice = 그날 밤에는 시계를 뒤로 돌려서 { $time } 시각이 두 번 있습니다.
time_comes_twice_hint = 어느 쪽인지 고르세요.
add_a_vehicle_first = 여행에 넣을 내 차량이 없습니다. 먼저 차량을 추가하세요.
vehicle_choice = { $vehicle }, { $seats }석
from_label = 출발지
to_label = 목적지
further_bookings = 그 밖에 예약 { $bookings }건이 더 있습니다.
ask_to_add_anyway = 그래도 추가할까요?
add_the_trip = 여행 추가
the_trip_is_added = 여행을 추가했습니다
edit_label = 수정
add_a_vehicle = 차량 추가
swap_a_vehicle = 차량 교체
cancel_the_trip = 여행 취소
the_trip_is_saved = 여행을 저장했습니다
edit_the_trip = 여행 수정
vehicle_label = 차량
about_an_added_vehicle = 늘어난 좌석은 대기자에게 먼저 배정됩니다.
add_to_the_trip = 여행에 추가
the_vehicle_is_on_the_trip = 차량을 여행에 추가했습니다
add_a_vehicle_to_the_trip = 여행에 차량 추가
take_off_label = 뺄 차량
put_on_instead = 대신 넣을 차량
split_parties_label = 빈 좌석이 남지 않게 일행을 나누어도 됨
see_who_would_move = 자리 변동 미리 보기
swap_summary = 아직 바뀐 것은 없습니다. { $unseated ->
        [0] 좌석을 잃는 승객은 없습니다.
       *[other] 승객 { $unseated }명이 좌석을 잃게 됩니다.
    }
ask_to_swap = { $old } 차량을 { $new } 차량으로 교체할까요?
swap_label = 교체
swap_is_done = { $old } 차량을 { $new } 차량으로 교체했습니다
trip_cancellation_loss = 예약 { $bookings }건이 취소되고 승객에게 알림이 갑니다.
nobody_is_booked_on_it = 예약한 사람이 없습니다.
the_trip_is_cancelled = 여행을 취소했습니다
cancel_this_trip = 이 여행을 취소할까요?
no_vehicles_in_club = 아직 차량이 없습니다. 회원이면 누구나 추가할 수 있습니다.
vehicle_facts = { $seats }석 · 차주 { $owner }
remove_named_vehicle = { $name } 삭제
kind_label = 종류
bus_label = 버스
taxi_label = 택시
car_label = 승용차
number_label = 차량 번호
rows_label = 줄 수
seats_in_a_row = 한 줄 좌석 수
vehicle_size_help = 비워 두면 버스는 4석씩 5줄, 택시는 1석, 승용차는 4석입니다.
add_the_vehicle = 차량 추가
vehicle_is_added = 차량을 추가했습니다: { $vehicle }, { $seats }석.
ask_to_remove_anyway = { $name }, 그래도 삭제할까요?
remove_all_the_same = 그래도 삭제
about_vehicle_removal = 지난 여행 기록은 남습니다.
trip_went_with_vehicle = { $id }번 여행은 취소되었습니다.
vehicle_is_removed = 차량을 삭제했습니다: { $name }.
take_a_vehicle_off = 차량 빼기
ask_to_drop = { $vehicle } 차량을 여행에서 뺄까요?
take_it_off = 빼기
drop_is_done = { $vehicle } 차량을 여행에서 뺐습니다
cancel_reason_label = 사유
cancel_reason_help = 승객에게 보여 줍니다. 비워 두어도 됩니다.
reopen_the_trip = 여행 재개
ask_to_reopen = 이 여행을 재개할까요?
about_reopening = 모두 원래의 좌석이나 대기 순서를 돌려받고, 알림도 받습니다.
the_trip_is_reopened = 여행을 재개했습니다

model_label = 차종
plain_rows = 기본 배치
model_choice = { $seats }석: { $title }
seats_on_the_floor = { $seats }석{ $kept ->
        [0] {""}
       *[other] , 그중 예비석 { $kept }석
    }
floor_help = 위쪽이 차량의 앞입니다. 좌석을 누르면 없어지고, 빈 곳을 누르면 좌석이 생깁니다.
tap_to_keep_back = 누른 좌석을 인솔자용 예비석으로 지정
spoken_spot = { $state ->
       *[free] { $seat } 좌석
        [kept] { $seat } 예비석
        [gap] { $row }번째 줄 { $position }번째 칸, 좌석 없음
    }
add_a_row = 줄 추가
remove_a_row = 줄 빼기
wider_label = 넓게
narrower_label = 좁게

title_stops_and_return = 제목, 경유지, 귀가
title_label = 제목
description_label = 설명
description_help = 4,000자까지 쓸 수 있습니다. 인터넷 주소는 링크가 됩니다.
add_a_stop = 경유지 추가
stop_date_label = 경유 날짜
stop_time_label = 타는 시각
stop_name_label = 경유지
remove_this_stop = 이 경유지 빼기
back_on = 귀가일
back_at = 귀가 시각
return_help = { $editing ->
        [true] 당일에 돌아오면 날짜는 비워 두세요. 고치지 않은 경유지의 시각은 출발 시각을 따라 옮겨집니다.
       *[false] 당일에 돌아오면 날짜는 비워 두세요.
    }
booking_rules = 예약 규칙
opens_on = 예약 시작일
opens_at = 시작 시각
closes_on = 예약 마감일
closes_at = 마감 시각
guests_on = 손님 시작일
guests_at = 손님 시작 시각
most_seats_label = 회원 한 명의 예약 한도
hold_for_queue_label = 빈 좌석을 대기 첫 일행 몫으로 남겨 두기
rules_help = 비워 둔 항목에는 제한이 없습니다. 인솔자에게는 이 규칙이 적용되지 않습니다.

copy_trip_label = 복사
copy_the_trip = 여행 복사
about_copies = 첫 여행은 아래의 일시에, 나머지는 일주일 간격으로 출발합니다. 차량, 경유지, 규칙은 복사하고 예약은 복사하지 않습니다.
weeks_label = 복사할 횟수(매주)
make_the_copies = 복사하기
ask_to_copy_anyway = 그래도 복사할까요?
copies_are_made = 복사한 여행 { $copies }건을 추가했습니다

hand_named_vehicle_on = { $name } 넘기기
about_a_transfer = { $kind ->
        [car] 이 차가 들어 있는 모든 여행에서 새 차주가 이 차의 좌석을 관리합니다.
       *[other] 이 차량이 들어 있는 모든 여행에서 새 차주가 인솔자가 됩니다.
    }
new_owner_label = 새 차주의 이름이나 아이디
hand_it_on = 넘기기
vehicle_has_a_new_owner = { $name }의 차주는 이제 { $owner } 님입니다
organisers_label = 인솔자
organisers_to_keep = 뺄 사람은 선택을 해제하세요
organiser_to_add = 추가할 회원의 이름이나 아이디
organises_by_owning = { $name } 님은 { $vehicles }의 차주여서 인솔자입니다.
admins_organise_all = 관리자는 모든 여행의 인솔자입니다.
organisers_are_saved = 인솔자를 저장했습니다
approval_label = { $approved ->
        [true] 승인
       *[false] 승인 철회
    }
about_approval = { $approved ->
        [true] 인솔자가 승객의 전화번호를 볼 수 있게 됩니다.
       *[false] 인솔자가 승객의 전화번호를 볼 수 없게 됩니다.
    }
its_organisers_are = 관리자 외의 인솔자는 { $names } 님입니다.
approval_is_changed = { $approved ->
        [true] 여행을 승인했습니다
       *[false] 승인을 철회했습니다
    }
