cancel_the_booking = 예약 취소
cancelled_label = 취소됨
join_the_waiting_list = 대기 신청
book_any_seat = 빈 좌석 예약
under_way_label = 운행 중
leave_label = 대기 취소
trips_label = 여행
vehicles_label = 차량
departure_time = { $day } ({ $weekday }) { $clock }
no_date_yet = 날짜 미정
route_between = { $from } → { $to }
route_to = { $to }행
route_from = { $from } 출발
numbered_trip = { $id }번 여행
vehicle_label_with_number = { $kind ->
       *[bus] 버스 { $number }
        [taxi] 택시 { $number }
        [car] 승용차 { $number }
    }
seat_heading = { $vehicle }의 { $seat } 좌석
held_seat = { $vehicle }의 { $seat } 좌석
held_place_in_line = 대기 { $place }번
free_label = 빈 좌석
taken_label = 예약됨
yours_label = 내 좌석
seats_free_in_vehicle = { $free }석 남음
kept_label = 예비석
held_label = 대기자 몫
seat_is_kept_back = 예비석이어서 인솔자만 배정할 수 있습니다.
spoken_empty_seat = { $state ->
       *[free] { $seat } 빈 좌석, { $vehicle }
        [kept] { $seat } 예비석, { $vehicle }
        [held] { $seat } 대기자 몫, { $vehicle }
    }
spoken_taken_seat = { $mine ->
        [true] { $seat } { $passenger }, 내 좌석, { $vehicle }
       *[false] { $seat } { $passenger }, { $vehicle }
    }
add_a_trip = 여행 추가
tap_the_new_seat = { $passenger } 님이 옮길 좌석을 누르세요.
stop_moving_label = 옮기기 취소
move_to_another_seat = 다른 좌석으로 옮기기
give_the_seat_to_someone_else = 다른 사람에게 좌석 주기
all_trips_label = 모든 여행
print_drivers_lists = 기사용 명단 인쇄
who_did_what = 예약 이력
organise_label = 여행 관리
booked_by_member = { $member } 님이 예약
waiting_list_label = 대기 명단
nobody_has_booked_yet = 아직 예약한 사람이 없습니다.
no_trips_planned = 아직 예정된 여행이 없습니다. 여행을 추가하면 회원들이 좌석을 고를 수 있습니다.
add_to_my_calendar = 내 달력에 추가
only_trips_ahead = 예정된 여행만
past_trips_too = 지난 여행 포함
has_left_label = 출발함
seats_free_on_trip = { $seats }석 중 { $free }석 남음
full_label = 만석
waiting_on_trip = 대기 { $waiting }명
own_seats = 내 좌석: { $seats }
own_place_in_line = 내 대기 순서: { $place }번
held_on_trip = 대기자 몫 { $held }석

about_this_trip = 여행 안내
departure_label = 출발
return_label = 귀가
your_stop = 내가 타는 곳
pick_up = { $time }에 { $stop }에서 탑승
booking_opens = 예약은 { $at }에 시작합니다.
booking_closes = { $closed ->
        [true] 예약은 { $at }에 마감되었습니다.
       *[false] 예약은 { $at }에 마감합니다.
    }
booking_opens_in = 예약 시작까지 { $days ->
        [0] { $time }
       *[other] { $days }일 { $time }
    }
opens_badge = { $day } ({ $weekday }) { $clock } 예약 시작
booking_is_closed = 예약 마감
most_places_a_member = 회원 한 명이 대기를 포함해 { $most }자리까지 예약할 수 있습니다.
guests_come_from = 회원이 먼저입니다. 손님은 { $at }부터 예약할 수 있습니다.
queue_is_held_for = { $closes ->
        [true] 빈 좌석이 생기면 대기 첫 순서인 일행이 다 앉을 수 있거나 예약이 마감될 때까지 그 일행 몫으로 남겨 둡니다.
       *[false] 빈 좌석이 생기면 대기 첫 순서인 일행이 다 앉을 수 있을 때까지 그 일행 몫으로 남겨 둡니다.
    }
queue_is_passed = 빈 좌석이 생기면 인원이 맞는 대기자에게 순서대로 배정합니다. 인원이 더 많은 일행은 계속 기다리고, 나중에 예약한 사람이 먼저 앉을 수도 있습니다.

cancelled_trip = 취소됨: { $name }
this_trip_is_cancelled = 이 여행은 취소되었습니다.
who_was_on_it = 예약했거나 대기하던 분

cars_label = 회원 승용차
about_offering = 이 여행에 내 차로 승객을 태울 수 있습니다.
offer_my_car = 내 차 제공
about_a_lent_car = 이 여행에 들어 있는 차입니다. 좌석은 직접 관리하세요.
take_my_car_off = 내 차 빼기
offer_facts = { $name } 님이 제공한 { $seats }석짜리 차입니다. 인솔자의 수락을 기다리고 있습니다.
accept_label = 수락
decline_label = 거절
withdraw_label = 철회
ask_to_decline = { $vehicle } 제공을 거절할까요?
about_declining = { $name } 님에게 알림이 갑니다.
offer_is_made = { $withdrawn ->
        [true] { $vehicle } 제공이 철회되었습니다
       *[false] { $vehicle } 차량을 제공하고 인솔자에게 알렸습니다
    }
