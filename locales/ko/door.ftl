counted_present = { $leg ->
       *[Out] 탑승
        [Home] 오는 길 탑승
    }
counted_absent = { $leg ->
       *[Out] 불참
        [Home] 오는 길 불참
    }
counted_not_yet = { $leg ->
       *[Out] 미확인
        [Home] 오는 길 미확인
    }
deed_checked = { $passenger } 님을 ‘{ $count }’ 상태로 표시했습니다.
door_not_yours = 탑승 확인은 { $id }번 여행의 인솔자나 그 차량의 차주만 할 수 있습니다.
has_no_seat_to_tick = { $is_waiting ->
        [true] { $passenger } 님은 대기 중이어서 좌석이 없습니다.
       *[false] { $passenger } 님의 그 예약은 취소되었습니다.
    }
give_them_a_seat_first = 먼저 좌석을 배정하세요.
ticked_without_a_seat = { $passenger } 님은 탑승이 확인되었지만 지금은 좌석이 없습니다. 탑승 확인은 그대로 둡니다.
ticked_at_another_door = { $passenger } 님은 다른 곳에서 탑승이 확인되어 불참으로 표시하지 않았습니다.
too_many_acts = 한 번에 보낼 수 있는 처리는 최대 { $most }건입니다.
send_them_in_parts = 나누어 보내세요.
door_key_impossible = 각 처리의 키는 1~{ $most }바이트입니다.
