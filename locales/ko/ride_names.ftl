vehicle_title = { $kind ->
        [Taxi] 택시 { $number }
        [Car] 승용차 { $number }
       *[Bus] 버스 { $number }
    }
trip_route_between = { $from } → { $to }
trip_route_from = { $from } 출발
trip_route_to = { $to }행
trip_name_and_route = { $name }, { $route }
trip_title_dated = { $id }번 여행({ $at })
trip_title_dated_with_route = { $id }번 여행({ $at }, { $route })
trip_title_undated = { $id }번 여행(날짜 미정)
trip_title_undated_with_route = { $id }번 여행(날짜 미정, { $route })
whereabouts_seat = { $vehicle }의 { $seat } 좌석
whereabouts_in_line = 대기 { $place }번
whereabouts_waiting = 대기 중
pick_up_at_a_stop = { $at }에 { $stop }에서
pick_up_at_the_departure = { $at }에 출발지에서
pick_up_undated = 출발지에서
particular_name = { $particular ->
       *[Title] 제목
        [About] 설명
        [Stops] 경유지
        [Back] 귀가 시각
        [Opens] 예약 시작
        [Closes] 예약 마감
        [MostSeats] 예약 한도
        [GuestsFrom] 손님 예약 시작
        [HoldForQueue] 대기 명단 규칙
        [Fares] 요금
        [FreeUntil] 무료 취소 기한
    }
trip_called_by_id = { $id }번 여행
