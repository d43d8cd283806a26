booking_unknown = { $id }번 예약은 없습니다.
booking_already_cancelled = { $trip }번 여행의 { $id }번 예약은 이미 취소되었습니다.
booking_on_another_trip = { $id }번 예약은 이 여행이 아니라 { $trip }번 여행의 예약입니다.
bookings_are_listed = 예약 목록을 확인하세요.
    .terminal = `circolo reservations` 명령으로 예약 목록을 보세요.
booking_seat_not_named = 좌석을 지정하지 않았습니다.
booking_name_a_seat = B1 2B처럼 차량과 좌석을 지정하세요.
booking_seat_is_free = { $vehicle }의 { $seat } 좌석은 비어 있습니다. { $trip }에서 이 좌석을 예약한 사람이 없습니다.
booking_check_the_map = 좌석표를 보고, 여행이 맞는지 확인하세요.
booking_not_yours = { $task ->
       *[Cancel] { $trip }번 여행에서 { $passenger } 님의 예약을 취소할 권한이 없습니다.
        [Move] { $trip }번 여행에서 { $passenger } 님의 좌석을 옮길 권한이 없습니다.
        [Amend] { $trip }번 여행에서 { $passenger } 님의 예약을 바꿀 권한이 없습니다.
        [Replace] { $trip }번 여행에서 { $passenger } 님의 좌석을 다른 사람에게 줄 권한이 없습니다.
    }
booking_who_may = 예약한 회원, 승객 본인과 보호자, 여행 인솔자만 할 수 있습니다.
stale_booking = 그사이 예약이 바뀌었습니다. { $trip }에서 { $passenger } 님의 자리는 이제 { $place }입니다.
bookings_not_listed = 예약 목록을 불러오지 못했습니다: { $cause }.

party_too_large = 일행은 최대 { $most }명입니다.
party_book_in_parts = 나누어 예약하세요.
party_named_twice = 일행에 { $name } 님이 두 번 들어 있습니다.
party_second_place = { $passenger } 님은 { $trip }에 이미 자리가 있습니다: { $place }({ $id }번 예약).
party_may_be_split = { $trip }번 여행에 빈 좌석이 { $size }석 생기면 바로 일행에게 배정합니다. 차량은 서로 다를 수 있습니다.
party_is_split = { $trip }번 여행에서 일행이 차량을 나누어 탑니다: { $shares }.
party_share = { $number }에 { $count }명

reserve_replacing_needs_a_seat = 승객을 바꾸려면 좌석을 지정해야 합니다.
reserve_name_the_seat = 앉을 좌석을 지정하세요.
reserve_no_such_seat = { $trip }번 여행에는 { $seat } 좌석이 있는 차량이 없습니다.
reserve_look_at_the_map = 여행의 좌석표를 확인하세요.
reserve_full_and_gone = { $trip }번 여행은 만석이고 이미 출발했습니다.
reserve_line_is_closed = 대기 신청도 마감되었습니다.
reserve_line_is_full = 대기 명단은 최대 { $most }명인데, { $trip }번 여행의 대기 명단에는 여유가 없습니다.
reserve_ask_for_a_vehicle = 인솔자에게 차량을 추가해 달라고 하세요.
reserve_seat_taken_by = { $trip }에서 { $place }에는 이미 { $passenger } 님의 예약이 있습니다.
reserve_wait_instead = { $may_replace ->
        [true] 만석입니다. 대기 신청을 하거나 이 좌석의 승객을 바꾸세요.
       *[false] 만석입니다. 대기 신청을 하세요.
    }
    .terminal = { $may_replace ->
        [true] 만석입니다. --wait 옵션으로 대기 신청을 하거나 --replace 옵션으로 이 좌석의 승객을 바꾸세요.
       *[false] 만석입니다. --wait 옵션으로 대기 신청을 하세요.
    }
reserve_try_another_vehicle = 이 여행의 다른 차량에서 좌석을 고르세요.
    .terminal = { $may_replace ->
        [true] 이 여행의 다른 차량에서 좌석을 고르거나 --replace 옵션으로 이 좌석의 승객을 바꾸세요.
       *[false] 이 여행의 다른 차량에서 좌석을 고르세요.
    }
reserve_try_these = { $seats } 같은 빈 좌석을 고르세요.
    .terminal = { $may_replace ->
        [true] { $seats } 같은 빈 좌석을 고르거나 --replace 옵션으로 이 좌석의 승객을 바꾸세요.
       *[false] { $seats } 같은 빈 좌석을 고르세요.
    }
reserve_no_room = { $free ->
        [0] { $trip }에는 빈 좌석이 없습니다. 만석입니다.
       *[other] 일행은 { $size }명인데 { $trip }에 빈 좌석이 { $free }석뿐이어서 아무도 예약하지 못했습니다.
    }
reserve_join_the_line = 대기 신청을 하세요.
    .terminal = --wait 옵션으로 대기 신청을 하세요.
reserve_seat_taken = 이미 예약된 좌석입니다.
reserve_choose_another = 다른 좌석을 고르세요.
reserve_in_another_vehicle = { $vehicle }에 자리가 없어 { $passenger } 님은 이 여행의 다른 차량에 배정되었습니다.

reseat_is_waiting = { $passenger } 님은 { $trip }의 대기 명단에 있어 바꿀 좌석이 없습니다.
reseat_wait_for_a_seat = 좌석이 비면 바로 배정됩니다.
    .terminal = 좌석이 비면 바로 배정됩니다. 인솔자는 `circolo admit` 명령으로 우선 배정할 수 있습니다.
reseat_replace_and_exchange = 승객 바꾸기와 좌석 맞바꾸기를 함께 할 수는 없습니다.
reseat_choose_one = 둘 중 하나만 고르세요.
reseat_same_seat = { $trip }에서 { $passenger } 님의 자리는 이미 { $place }입니다.
reseat_name_another = 다른 좌석을 지정하세요.
reseat_partner_gone = { $trip }의 { $seat } 좌석은 이제 그 승객의 자리가 아닙니다.
reseat_exchange_or_replace = 빈 좌석을 고르세요.
    .terminal = 빈 좌석을 고르세요. 그 승객과 맞바꾸려면 --exchange 옵션을, 그 예약을 취소하고 앉으려면 --replace 옵션을 붙이세요.
reseat_ask_to_exchange = 빈 좌석을 고르거나 인솔자에게 맞바꿔 달라고 하세요.
family_has_places = 가족 모두 { $trip }에 이미 자리가 있습니다.
