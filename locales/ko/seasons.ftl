stop_unreadable = { $typed }: 경유지로 읽을 수 없습니다.
stop_spelling = "06:45 서울역"처럼 시각을 먼저 쓰고 이름을 쓰세요.
stop_named_twice = { $name }에 두 번 서게 됩니다.
stop_name_each_once = 경유지마다 다른 이름을 쓰세요. 출발지와도 달라야 합니다.
too_many_stops = 경유지는 최대 { $most }곳입니다.
leave_some_stops_out = 몇 곳을 빼세요.
stop_before_departure = { $name } 경유 시각은 출발({ $departs })보다 뒤여야 하는데 { $at }입니다.
back_before_departure = 귀가 시각은 출발({ $departs })보다 뒤여야 하는데 { $back }입니다.
stop_after_return = { $name } 경유 시각은 귀가({ $back })보다 앞서야 하는데 { $at }입니다.
trip_too_long = 여행 기간은 최대 { $most }일입니다.
trip_times_in_order = 시각은 출발, 경유지, 귀가 순서여야 합니다. 날이 다르면 날짜도 쓰세요.
closes_before_opening = 예약이 시작({ $opens })되기도 전에 마감({ $closes })됩니다.
close_after_opening = 마감을 시작보다 뒤로 정하세요.
rule_after_departure = { $rule ->
       *[Opens] 출발({ $departs })한 뒤에야 예약이 시작({ $at })됩니다.
        [Closes] 출발({ $departs })한 뒤에 예약이 마감({ $at })됩니다.
        [FreeUntil] 출발({ $departs })한 뒤에도 { $at }까지 무료로 취소할 수 있게 됩니다.
        [GuestsFrom] 출발({ $departs })한 뒤에야 손님 예약이 시작({ $at })됩니다.
    }
choose_a_time_before_departure = 출발 전의 시각을 고르세요.
undated_has_no_stops = 날짜 미정 여행에는 경유지나 귀가 시각을 정할 수 없습니다.
give_the_trip_a_time = 먼저 출발 일시를 정하세요.
seat_limit_impossible = { $typed }: 회원 한 명의 예약 한도로 쓸 수 없습니다.
seat_limit_rule = 1부터 { $most }까지의 숫자를 입력하세요. 한도가 없으면 비워 두세요.
particulars_moved_along = 출발 시각에 맞추어 함께 옮겼습니다: { $changed }.

booking_opens_later = { $trip }의 예약은 { $at }에 시작합니다.
booking_come_back_then = 그때 다시 오세요.
booking_has_closed = { $trip }의 예약은 { $at }에 마감되었습니다.
booking_ask_an_organiser = 인솔자에게 부탁하세요. 인솔자는 지금도 예약해 줄 수 있습니다.
guests_come_later = { $trip }의 예약은 회원이 먼저입니다. 손님은 { $at }부터 예약할 수 있습니다.
book_the_members_now = 지금은 회원만 예약하고, 손님은 그때 예약하세요.
over_the_seat_limit = { $trip }에는 회원 한 명이 대기를 포함해 { $most }자리까지 예약할 수 있습니다. { $made ->
        [0] { $size }자리를 신청하셨습니다.
       *[other] 이미 { $made }자리를 예약하고 { $size }자리를 더 신청하셨습니다.
    }
book_fewer_seats = { $left ->
        [0] 먼저 하나를 취소하거나 인솔자에게 부탁하세요.
       *[other] { $left }자리까지만 예약하거나 인솔자에게 부탁하세요.
    }
seats_held_for_the_queue = { $trip }의 빈 좌석은 대기 첫 순서인 일행의 몫으로 남겨 두었습니다.
stop_unknown = { $trip }에 { $typed } 경유지는 없습니다.
trip_has_no_stops = 모두 출발지에서 탑니다. 경유지를 지정하지 마세요.
stops_of_the_trip = 출발한 뒤 { $names }에 섭니다.
admit_is_for_the_queue = 우선 배정은 대기 중인 사람에게만 할 수 있습니다.
admit_needs_a_seat = 먼저 좌석을 비우거나 차량을 추가하세요. 예비석을 지정해도 됩니다.
    .terminal = 빈 좌석이나 예비석을 지정하세요. 예약된 좌석이면 --replace 옵션을 붙이세요.

vehicle_overlaps = { $vehicle }의 일정을 확인하세요. { $id }번 여행과 시간이 겹치는 { $other }에도 들어 있습니다.
passengers_overlap = { $id }번 여행과 시간이 겹치는 { $other }에도 예약한 승객이 있습니다: { $names }.
more_passengers = 그 밖의 { $count }명

weeks_impossible = 여행을 { $weeks }주 치 복사할 수는 없습니다.
weeks_rule = 1~{ $most }주 사이로 입력하세요.
copies_run_too_far = 복사하면 여행을 잡을 수 있는 마지막 해를 넘어갑니다.
undated_is_not_copied = { $id }번 여행은 날짜 미정이어서 복사할 수 없습니다.
copy_has_no_vehicle = { $id }번 여행을 복사하면 차량이 하나도 없게 됩니다. 모두 삭제되었거나 다른 회원의 승용차입니다.
copy_leaves_out = { $removed ->
        [true] 삭제된 차량은 복사한 여행에서 뺐습니다: { $vehicle }.
       *[false] 한 여행에만 빌린 차는 복사한 여행에서 뺐습니다: { $vehicle }. 차주가 다시 제공할 수 있습니다.
    }
