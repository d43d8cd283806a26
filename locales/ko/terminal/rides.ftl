seats_counted = { $seats }석
room_on_trip = { seats_counted } 중 { $free }석 남음
room_on_trip_with_line = { seats_counted } 중 { $free }석 남음, 대기 { $waiting }명
room_on_trip_with_held = { seats_counted } 중 { $free }석 남음, 대기자 몫 { $held }석, 대기 { $waiting }명
the_departure = 출발지
the_return = 귀가
clock_and_place = { $clock } { $place }

vehicle_was_added = 차량을 추가했습니다: { $vehicle }, { seats_counted }. 바로 예약할 수 있습니다.
vehicle_was_added_in_rows = 차량을 추가했습니다: { $vehicle }, { $columns }석씩 { $rows }줄, { seats_counted }. 바로 예약할 수 있습니다.
vehicle_was_removed = { $count ->
        [0] 차량을 삭제했습니다: { $vehicle }.
       *[other] 차량을 삭제했습니다: { $vehicle }. 취소된 여행 번호: { $trips }.
    }
floor_legend = 괄호 안의 좌석은 예비석이어서 인솔자만 배정할 수 있습니다.
vehicle_heading = { $vehicle }

trip_was_changed = { $done ->
        [Added] 여행을 추가했습니다: { $trip }, 차량 { $vehicles }, { $room }.
        [Extended] 차량을 늘렸습니다: { $trip }, 차량 { $vehicles }, { $room }.
        [Reopened] 여행을 재개했습니다: { $trip }, 차량 { $vehicles }, { $room }.
       *[Changed] 여행을 수정했습니다: { $trip }, 차량 { $vehicles }, { $room }.
    }
trip_was_cancelled = 여행을 취소했습니다: { $trip }.
swap_was_made = { $trip }의 차량을 교체했습니다: { $room }.
swap_would_do = { $trip }에서 { $old } 차량을 { $new } 차량으로 교체하면:
drop_would_do = { $trip }에서 { $old } 차량을 빼면:
drop_was_made = { $trip }에서 { $old } 차량을 뺐습니다: { $room }.
trip_was_called_off = { $trip }: 취소되었습니다.
offer_was_made = { $withdrawn ->
        [true] { $trip }의 { $number } 제공이 철회되었습니다.
       *[false] { $trip }에 { $number } 차량을 제공했습니다. 인솔자가 추가하면 예약할 수 있습니다.
    }
swap_would_move_nobody = 좌석을 옮기거나 잃는 승객은 없습니다.

card_heading = { $trip }, 차량 { $vehicles }: { $room }.
card_call = { $at }  { $place }
card_offer = { $name } 님이 { seats_counted }짜리 { $number } 승용차를 제공했습니다.
rule_opens = 예약은 { $at }에 시작합니다.
rule_closes = { $is_closed ->
        [true] 예약은 { $at }에 마감되었습니다.
       *[false] 예약은 { $at }에 마감합니다.
    }
rule_most_seats = 회원 한 명이 { $most }자리까지 예약할 수 있습니다.
rule_guests_from = 손님은 { $at }부터 예약할 수 있습니다.
rule_holding = 빈 좌석이 생기면 대기 첫 순서인 일행이 다 앉을 수 있거나 예약이 마감될 때까지 그 일행 몫으로 남겨 둡니다.

reserved_a_seat = 예약 완료: { $passenger } 님은 { $vehicle }의 { $seat } 좌석입니다({ $id }번 예약).
reserved_a_place_in_line = 대기 신청 완료: { $passenger } 님은 대기 { $place }번입니다({ $id }번 예약).
reserved_at_a_stop = { $at }에 { $stop }에서 탑니다.
booking_was_so_already = 예약이 이미 그렇게 되어 있어 바뀐 것은 없습니다.
this_is_the_trip = { $under_way ->
        [true] 지금 운행 중인 { $trip }에 대한 내용입니다.
       *[false] { $trip }에 대한 내용입니다.
    }

seat_map_heading = { $held ->
        [true] { $vehicle }, 대기자 몫 { seats_counted }
       *[false] { $vehicle }, { seats_counted } 남음
    }
seat_map_legend = × 표시는 예비석이어서 인솔자만 배정할 수 있습니다.
seat_map_own_stop = { $passenger } 님은 { $pick_up }에서 탑니다.
seat_map_trip = { $state ->
        [Cancelled] { $trip }: 취소되었습니다.
        [UnderWay] { $trip }: 운행 중입니다.
        [Left] { $trip }: 이미 출발했습니다.
       *[Ahead] { $trip }: { $room }.
    }
seat_map_shared_trip = { $state ->
        [Cancelled] { $trip }, 차량 { $vehicles }: 취소되었습니다.
        [UnderWay] { $trip }, 차량 { $vehicles }: 운행 중입니다.
        [Left] { $trip }, 차량 { $vehicles }: 이미 출발했습니다.
       *[Ahead] { $trip }, 차량 { $vehicles }: { $room }.
    }
seat_map_line = 대기: { $passengers }
seat_map_place_in_line = { $place }. { $passenger }

trip_named_by_places = { $from } → { $to }
trip_named_by_start = { $from } 출발 여행
trip_named_by_end = { $to } 여행
drivers_list_trip = { $cancelled ->
        [true] { $trip }: 취소되었습니다.
       *[false] { $trip }: { $room }.
    }
drivers_list_heading = { $heading }: { $count }
drivers_list_load = { seats_counted }에 승객 { $passengers }명
drivers_list_waiting = 대기 명단
drivers_list_in_line = { $count }명 대기
drivers_page_title = { $trip }: 기사용 명단
drivers_page_cancelled = 취소됨
drivers_page_undated = 날짜 미정
drivers_page_free_seat = 빈 좌석
drivers_page_kept_seat = 예비석
drivers_page_empty_seats = 빈 좌석
cannot_make_the_page = 인쇄용 문서를 만들지 못했습니다: { $cause }.
cannot_make_the_spreadsheet = 엑셀 파일을 만들 수 없습니다

calendar_without_a_name = 동호회 여행
calendar_cancelled_trip = 취소됨: { $trip }
calendar_description = { $id }번 여행, 차량 { $vehicles }.
calendar_waiting_trip = 대기 중: { $trip }
