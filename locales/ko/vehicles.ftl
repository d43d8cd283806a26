seat_unreadable = { $typed }: 좌석 번호가 아닙니다.
seat_row_comes_first = 혹시 { $seat } 좌석입니까? 줄 번호를 먼저 씁니다.
seat_spelling = 2B나 2,2처럼 줄을 먼저 쓰고 칸을 쓰세요.
seat_not_in_vehicle = { $vehicle }에 { $seat } 좌석은 없습니다.
seats_run_to = { $seats ->
        [1] 좌석은 { $first } 하나뿐입니다.
       *[other] 좌석은 { $first }부터 { $last }까지입니다.
    }
seats_of_a_row = { $seats ->
        [1] { $row }번째 줄에는 { $first } 좌석만 있습니다.
       *[other] { $row }번째 줄은 { $first }부터 { $last }까지입니다.
    }
seat_is_kept = { $vehicle }의 { $seat } 좌석은 예비석이어서 인솔자만 배정할 수 있습니다.
choose_a_seat_not_kept = 다른 좌석을 고르거나 인솔자에게 부탁하세요.

layout_impossible = { $columns }석씩 { $rows }줄인 차량은 만들 수 없습니다.
layout_rule = 줄은 1~{ $rows }개, 한 줄의 좌석은 1~{ $columns }석으로 정하세요.
layout_spelling = 앞줄부터 / 기호로 나누어 쓰세요. o는 좌석, x는 예비석, _는 좌석 없음, *N은 줄 반복입니다: xo_oo/oo_oo*11/ooooo.
layout_has_no_seat = 좌석 배치에 좌석이 하나도 없습니다.
layout_bad_sign = 좌석 배치의 { $row }번째 줄에 { $sign } 문자가 있습니다. o, x, _만 쓸 수 있습니다.
layout_empty_row = 좌석 배치의 { $row }번째 줄이 비어 있습니다.
layout_bad_repeat = 좌석 배치의 { $row }번째 줄을 { $typed }번 반복할 수는 없습니다.
layout_ragged = 좌석 배치의 너비가 고르지 않습니다. { $row }번째 줄은 { $places }칸인데 첫 줄은 { $width }칸입니다.
layout_fill_with_gaps = 좌석이 없는 곳에 _를 넣어 모든 줄의 너비를 맞추세요.
layout_too_wide = 좌석 배치의 { $row }번째 줄이 빈 곳을 합쳐 { $most }칸을 넘습니다.
layout_too_long = 좌석 배치가 { $most }줄을 넘습니다.
layout_and_size = 좌석 배치에는 줄과 칸의 수가 이미 들어 있습니다.
give_layout_or_size = 좌석 배치와 크기 중 하나만 지정하세요.
model_unknown = { $typed }: 이런 차종은 없습니다.
model_long_coach = 안내석과 중문이 있는 긴 관광버스
model_coach_with_door = 안내석과 중문이 있는 관광버스
model_coach = 관광버스
model_small_coach = 중형 버스
model_minibus = 미니버스
model_van = 승합차
model_large_car = 대형 승용차
model_car = 승용차
model_small_car = 소형 승용차

car_must_be_offered = 차주에게 이 여행에 제공해 달라고 하세요.
    .terminal = 차주에게 제공해 달라고 하세요: `circolo trip offer TRIP NUMBER`.
car_can_be_dropped = 여행에서 뺄 수는 있습니다.
    .terminal = `circolo trip drop` 명령으로 뺄 수 있습니다.
only_cars_are_offered = 승용차만 제공할 수 있습니다. { $vehicle }의 차주는 차량을 넣으면 여행 전체의 인솔자가 되기 때문입니다.
ask_an_admin_to_add_it = 관리자에게 여행에 추가해 달라고 하세요.
trip_takes_no_offers = { $trip }에는 차를 제공할 수 없습니다. 이미 출발했거나 취소되었습니다.
too_many_offers = 한 여행에서 수락을 기다리는 차는 최대 { $most }대입니다.
car_is_the_last = { $trip }의 차량은 { $vehicle }뿐이고, 여행은 인솔자만 취소할 수 있습니다.
car_ask_for_a_swap = 먼저 인솔자에게 다른 차량으로 교체해 달라고 하세요.

vehicle_unknown = { $typed } 차량은 없습니다.
vehicles_none_yet = 아직 차량이 없습니다. 먼저 차량을 추가하세요.
vehicles_of_the_club = 동호회의 차량은 { $numbers }입니다.
vehicles_are_listed = 차량 목록을 확인하세요.
    .terminal = `circolo vehicle list` 명령으로 차량 목록을 보세요.
vehicle_is_gone = 삭제된 차량입니다: { $vehicle }.
vehicle_add_again = 다시 추가하거나 다른 차량을 고르세요.
vehicle_not_on_trip = { $trip }번 여행에 없는 차량입니다: { $vehicle }.
vehicles_of_the_trip = 그 여행의 차량은 { $numbers }입니다.
vehicle_under_way_and_next = { $vehicle }의 운행 중인 일정은 { $trips }, 다음 일정은 { $next }입니다.
vehicle_stands_for = 차량 번호만 쓰면 { $trip }번 여행을 뜻합니다.
vehicle_under_way_only = { $vehicle }의 일정은 지금 운행 중인 { $trip }뿐이고, 예정된 여행은 없습니다.
vehicle_name_the_trip_under_way = 차주나 관리자가 여행을 추가할 수 있습니다. 운행 중인 여행은 { $trip }번입니다.
    .terminal = 차주나 관리자가 여행을 추가할 수 있습니다: `circolo trip add { $number } --at TIME`. 운행 중인 여행이면 --trip { $trip } 옵션을 붙이세요.
vehicle_has_no_trip = { $vehicle }에는 예정된 여행이 없습니다.
vehicle_add_a_trip = 차주나 관리자가 여행을 추가할 수 있습니다.
    .terminal = 차주나 관리자가 여행을 추가할 수 있습니다: `circolo trip add { $number } --at TIME`. 이미 출발한 여행이면 --trip ID 옵션을 붙이세요.

vehicle_number_taken = { $typed } 차량 번호는 이미 사용 중입니다.
vehicle_choose_another_number = 다른 번호를 고르세요. 대소문자와 띄어쓰기는 구별하지 않습니다.
vehicle_not_yours = { $task ->
       *[PutOnTrip] { $vehicle }의 차주나 관리자만 여행에 넣을 수 있습니다.
        [Offer] { $vehicle }의 차주나 관리자만 제공하거나 철회할 수 있습니다.
        [Remove] { $vehicle }의 차주나 관리자만 삭제할 수 있습니다.
        [Transfer] { $vehicle }의 차주나 관리자만 넘길 수 있습니다.
    }
vehicle_ask_its_owner = 차주나 관리자에게 부탁하거나 내 차량을 추가하세요.
vehicle_removal_cancels = { $vehicle } 삭제로 차량이 없어지는 여행은 취소됩니다: { $trips }.
vehicle_removal_takes_seats = 삭제하면 { $trips }에서 { $vehicle }의 좌석이 없어집니다.
vehicle_more_trips = 그 밖의 여행 { $count }건
vehicle_still_booked = { $vehicle }에는 아직 { $trip }의 예약이 { $count }건 있습니다.
vehicle_free_it_first = 예약을 취소하거나 다른 차량으로 교체하세요.
    .terminal = 예약을 취소하거나 `circolo trip swap` 명령으로 다른 차량에 옮기세요.
