trip_unknown = { $id }번 여행은 없습니다.
trips_are_listed = 여행 목록을 확인하세요.
    .terminal = `circolo trip list` 명령으로 여행 목록을 보세요.
trip_taken_over = 날짜 미정이던 { $id }번 여행은 { $heir }번 여행에 합쳐졌습니다.
trip_use_the_heir = { $heir }번 여행을 이용하세요.
ride_not_named = 차량도 여행도 지정하지 않았습니다.
ride_name_one = 둘 중 하나를 지정하세요.
trip_not_yours = { $task ->
       *[Edit] { $id }번 여행은 인솔자만 수정할 수 있습니다.
        [Extend] { $id }번 여행에는 인솔자만 차량을 추가할 수 있습니다.
        [Cancel] { $id }번 여행은 인솔자만 취소할 수 있습니다.
        [Swap] { $id }번 여행의 차량은 인솔자만 교체할 수 있습니다.
        [Drop] { $id }번 여행에서 다른 사람의 차량은 인솔자만 뺄 수 있습니다.
        [Copy] { $id }번 여행은 인솔자만 복사할 수 있습니다.
        [Reopen] { $id }번 여행은 인솔자만 재개할 수 있습니다.
        [Admit] { $id }번 여행의 우선 배정은 인솔자만 할 수 있습니다.
        [NameOrganisers] { $id }번 여행의 인솔자는 그 여행의 인솔자만 바꿀 수 있습니다.
        [Announce] { $id }번 여행의 승객에게는 인솔자만 공지할 수 있습니다.
        [SeeMail] { $id }번 여행의 메일은 인솔자만 볼 수 있습니다.
        [ChangeAfterLeaving] { $id }번 여행은 이미 출발하여 인솔자만 바꿀 수 있습니다.
    }
trip_ask_an_organiser = 인솔자나 관리자에게 부탁하세요.
trip_is_cancelled = { $id }번 여행은 취소되었습니다.
trips_ahead_are_listed = 예정된 여행을 확인하세요.
    .terminal = `circolo trip list` 명령으로 예정된 여행을 보세요.

consent_more = 그 밖의 { $count }건도 마찬가지입니다.
consent_agree = 아직 바뀐 것은 없습니다. 계속하려면 동의하세요.
stale_look_again = 바뀐 것은 없습니다. 다시 보고 결정하세요.
stale_trip = 그사이 여행이 바뀌어 지금은 { $trip }입니다.
stale_trip_and_vehicles = 그사이 여행이 바뀌어 지금은 { $trip }, 차량은 { $numbers }입니다.
stale_particulars = 그사이 다른 사람이 { $trip }의 내용을 바꿨습니다: { $changed }.
stale_more_bookings = 그사이 예약이 늘어 { $trip }의 예약은 지금 { $count }건입니다.

trip_needs_a_vehicle = 여행에는 차량이 필요합니다.
trip_name_a_vehicle = 한 대 이상 지정하세요.
trip_most_vehicles = 한 여행의 차량은 최대 { $most }대입니다.
trip_add_a_second = 여행을 하나 더 추가하세요.
trip_clash = { $vehicle }의 일정이 겹칩니다. 같은 시각에 { $trip }번 여행으로도 출발합니다.
trip_cannot_leave_again = { $id }번 여행은 다시 출발할 수 없습니다. 출발한 뒤에 차량이 삭제되었습니다: { $vehicle }.
trip_swap_first = 먼저 그 차량을 교체하거나 새 여행을 추가하세요.
trip_time_is_past = 이미 지난 시각입니다: { $time }.
trip_choose_a_later_time = 더 늦은 시각을 고르세요. { $zone } 시간으로 지금은 { $now }입니다.

joining_twice = 이미 이 여행에 들어 있는 차량입니다: { $vehicle }.
joining_name_once = 차량마다 한 번씩만 쓰세요.
joining_bookings = 예약 { $seated }건
joining_brings = { $waiting ->
        [0] 날짜 미정인 { $undated }번 여행에서 { $vehicle }뿐 아니라 { joining_bookings }도 함께 이 여행으로 넘어옵니다.
       *[other] 날짜 미정인 { $undated }번 여행에서 { $vehicle }뿐 아니라 { joining_bookings }, 대기 { $waiting }명도 함께 이 여행으로 넘어옵니다.
    }
joining_takes_over = { $waiting ->
        [0] { $vehicle }의 날짜 미정 여행에 있던 { joining_bookings }도 { $trip }번 여행으로 넘어옵니다.
       *[other] { $vehicle }의 날짜 미정 여행에 있던 { joining_bookings }, 대기 { $waiting }명도 { $trip }번 여행으로 넘어옵니다.
    }
joining_line_too_long = 대기 명단은 최대 { $most }명인데, 날짜 미정 여행의 대기자를 합치면 { $count }명이 됩니다.
joining_keep_apart = 차량을 서로 다른 여행에 넣거나 좌석을 늘리세요.

swap_outdated = 교체 내용을 본 뒤에 여행이나 예약이 바뀌어 교체하지 않았습니다.
swap_start_again = 교체를 다시 시작해서 누가 자리를 옮기게 되는지 확인하세요.
swap_same_seats = 승객 { $count }명은 { $number }에서도 같은 좌석에 앉습니다.
swap_party_too_large = { $first } 님 일행 { $count }명은 여행의 전체 좌석보다 많아 나뉩니다.
swap_party_waits = { $first } 님 일행 { $count }명은 자리가 모자라 함께 대기합니다.
swap_party_split = { $first } 님 일행 { $count }명은 한 차량에 다 탈 수 없어 나뉩니다.
drop_of_the_last = { $id }번 여행의 차량은 { $vehicle }뿐입니다.
drop_swap_or_cancel = 인솔자가 다른 차량으로 교체하거나 여행을 취소할 수 있습니다.

trip_is_not_cancelled = { $id }번 여행은 취소되지 않았습니다.
trip_lost_its_vehicles = { $id }번 여행은 차량이 모두 삭제되어 재개할 수 없습니다.
trip_add_anew = 대신 새 여행을 추가하세요.
reopened_without_vehicle = 그사이 삭제된 차량은 여행에서 뺐습니다: { $vehicle }.
reopened_without = { $leaver } 님이 탈퇴하여 { $passenger } 님의 예약은 취소된 채로 둡니다.

too_many_organisers = 한 여행에 지정할 수 있는 인솔자는 최대 { $most }명입니다.
remove_an_organiser = 먼저 한 명을 빼세요.
organises_as_admin = 관리자는 모든 여행의 인솔자이므로 { $name } 님은 여전히 인솔자입니다.
organises_as_owner = { $name } 님은 { $vehicles }의 차주여서 여전히 인솔자입니다. 그만두려면 차량을 넘기세요.
    .terminal = { $name } 님은 { $vehicles }의 차주여서 여전히 인솔자입니다. 그만두려면 `circolo vehicle transfer` 명령으로 차량을 넘기세요.
still_organises = { $name } 님이 아직 인솔하는 여행이 있습니다. 여행 번호: { $trips }.
