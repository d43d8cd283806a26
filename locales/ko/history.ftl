deed_given = { $passenger } 님의 자리는 { $to }입니다.
deed_seated = 대기하던 { $passenger } 님이 { $to }에 배정되었습니다.
deed_party_split = 일행이 차량을 나누어 탑니다.
deed_moved = { $passenger } 님의 자리 변경: { $from } → { $to }.
deed_unseated = { $passenger } 님은 { $from }에서 빠지고, 이제 { $to }입니다.
deed_stranded = { $vehicle } 차량이 삭제되어 { $passenger } 님은 { $from }에서 빠져 다른 좌석을 기다립니다.
deed_transferred = { $passenger } 님의 예약이 날짜 미정인 { $undated }번 여행에서 { $trip }번 여행으로 넘어갑니다.
deed_cancelled = { $passenger } 님의 예약이 취소되었습니다({ $from }).
deed_cancelled_because = { deed_cause } { $passenger } 님의 예약이 취소되었습니다({ $from }).
deed_cause = { $cause ->
       *[Replaced] 좌석이 다른 사람에게 배정되어
        [TripCancelled] 여행이 취소되어
        [NoVehicleLeft] 여행에 남은 차량이 없어
        [MemberLeft] { $leaver } 님이 탈퇴하여
    }
deed_restored = 여행이 재개되어 { $passenger } 님의 자리는 다시 { $to }입니다.
deed_stop_changed = { $passenger } 님은 이제 { $pick_up } 탑니다.
deed_stop_removed = 이 여행은 이제 { $name }에 서지 않습니다.
deed_noted = { $passenger } 님의 예약 메모가 바뀌었습니다.
reason_given = 사유: “{ $reason }”.
deed_of_format_1 = { $action ->
       *[Booked] { $passenger } 님이 예약되었습니다: { $detail }.
        [Queued] { $passenger } 님이 대기 명단에 올랐습니다: { $detail }.
        [Seated] 대기하던 { $passenger } 님이 좌석을 받았습니다: { $detail }.
        [Moved] { $passenger } 님의 좌석이 바뀌었습니다: { $detail }.
        [Unseated] { $passenger } 님이 대기 명단으로 돌아갔습니다: { $detail }.
        [Transferred] { $passenger } 님의 예약이 다른 여행으로 넘어갔습니다: { $detail }.
        [Cancelled] { $passenger } 님의 예약이 취소되었습니다: { $detail }.
    }

detail_moved = { $from } → { $to }
detail_unseated = { $from }에서 빠짐
detail_stranded = { $vehicle } 차량이 삭제되어 { $from }에서 빠짐
detail_transferred = 날짜 미정인 { $undated }번 여행 → { $trip }번 여행
detail_cancelled_because = { $from }, { deed_cause } 취소
detail_stop = { $pick_up } 탑승
detail_note = 메모
detail_by_upgrade = { $detail } (동호회 파일을 업그레이드할 때)

notice_changed_by = { $trip }에서 { $name } 님이 바꾼 내용입니다.
notice_changed_at_closing = { $trip }의 예약이 마감되어 대기자 몫의 좌석을 배정했습니다.
notice_return_changed = 여행에서 돌아오는 시각은 이제 { $back }입니다.
notice_return_cleared = 여행에서 돌아오는 시각이 미정으로 바뀌었습니다.
notice_accept_offer = { $trip }번 여행을 열어 { $number } 차량을 수락하거나 거절하세요.
    .terminal = 수락하려면: `circolo trip extend { $trip } { $number }`.
notice_changed_by_upgrade = 동호회 파일을 업그레이드할 때 { $trip }에서 바뀐 내용입니다.
notice_trip_cancelled = { $at }에 출발하려던 { $trip } 일정이 취소되었습니다.
notice_undated_trip_cancelled = { $trip } 일정이 취소되었습니다.
notice_place_lost = { $passenger } 님의 자리가 없어졌습니다({ $from }).
notice_leaves_at = { $trip } 출발 시각이 바뀌어 { $old } 대신 { $new }에 출발합니다.
notice_leaves_on = { $trip } 출발 일시가 바뀌어 { $old } 대신 { $new }에 출발합니다.
notice_is_dated = { $trip } 출발 일시가 정해져 { $new }에 출발합니다.
notice_other_place = { $end ->
       *[From] { $trip } 출발지가 바뀌어 { $old } 대신 { $new }에서 출발합니다.
        [To] { $trip } 목적지가 바뀌어 { $old } 대신 { $new }에 갑니다.
    }
notice_new_place = { $end ->
       *[From] { $trip } 출발지가 정해져 { $new }에서 출발합니다.
        [To] { $trip } 목적지가 정해져 { $new }에 갑니다.
    }
notice_place_dropped = { $end ->
       *[From] { $trip } 출발지가 { $old }에서 미정으로 바뀌었습니다.
        [To] { $trip } 목적지가 { $old }에서 미정으로 바뀌었습니다.
    }
headline_of_trip = { $trip }: { $lead }
notice_more_changes = 그 밖에도 내 예약에서 { $count }건이 바뀌었습니다.
notice_check_calendar = 달력에서 확인하세요.

retimed_has_left = { $trip }: { $zone } 시간으로는 이미 출발했습니다.
retimed_skipped = { $trip }: { $zone } 시간에는 그 시각이 없어 대신 { $leaves }에 출발합니다.
retimed_keeps_time = { $trip }: { $zone } 시간(UTC{ $offset }) 기준으로 그대로 { $clock }에 출발합니다.
retimed_more = 그 뒤의 여행 { $count }건도 마찬가지입니다.
retimed_would_have_left = { $others ->
        [0] { $zone } 시간으로 지금은 { $now }입니다. { $trip }의 출발 시각이 지난 것이 됩니다.
       *[other] { $zone } 시간으로 지금은 { $now }입니다. { $trip } 외 { $others }건의 출발 시각이 지난 것이 됩니다.
    }
retimed_give_a_later_time = 아직 출발 전이라면 먼저 출발 시각을 늦추세요.

upgrade_retimed_trip = { $trip }에 { $zone }의 새 시간 규칙을 적용했습니다.
upgrade_dropped_vehicle = 삭제된 { $vehicle } 차량을 { $trip }에서 뺐습니다.
upgrade_cancelled_trip = { $trip }의 차량이 모두 삭제되어 여행이 취소되었습니다.
upgrade_did_it = 동호회 파일을 업그레이드할 때 바뀌었습니다.
