check_sqlite_reports = SQLite가 알린 문제: { $fault }.
check_schema_altered = { $kind ->
       *[table] { $name } 테이블이 변경되었습니다.
        [index] { $name } 인덱스가 변경되었습니다.
        [view] { $name } 뷰가 변경되었습니다.
        [trigger] { $name } 트리거가 변경되었습니다.
    }
check_schema_missing = { $kind ->
       *[table] { $name } 테이블이 없습니다.
        [index] { $name } 인덱스가 없습니다.
        [view] { $name } 뷰가 없습니다.
        [trigger] { $name } 트리거가 없습니다.
    }
check_lost_reference = { $has_number ->
        [yes] { $child }의 { $number }번 행이 가리키는 행이 { $parent }에 없습니다.
       *[no] { $child }의 한 행이 가리키는 행이 { $parent }에 없습니다.
    }
check_list_out_of_order = { $list ->
       *[Members] 저장된 회원 순서가 이름순과 맞지 않습니다.
        [Vehicles] 저장된 차량 순서가 이름순과 맞지 않습니다.
        [Boards] 저장된 말판 순서가 이름순과 맞지 않습니다.
    }

check_no_admin = 회원은 있는데 관리자가 없습니다.
check_member_not_found = { $member } 님을 아이디로 찾을 수 없습니다.
check_removed_has_game = { $member } 님은 탈퇴했는데 { $game }번 게임이 아직 진행 중입니다.
check_removed_has_vehicle = { $member } 님은 탈퇴했는데 아직 { $vehicle }의 차주입니다.
check_removed_can_log_in = { $member } 님은 탈퇴했는데 아직 로그인할 수 있습니다.

check_seat_off_the_map = { $booking }번 예약은 { $vehicle }의 { $seat_row }번째 줄 { $seat_column }번째 칸인데 그런 좌석은 없습니다.
check_vehicle_off_the_trip = { $booking }번 예약의 { $vehicle } 차량이 { $trip }번 여행에 없습니다.
check_shared_seat = { $trip }번 여행에서 { $vehicle_number }의 { $seat } 좌석에 승객이 { $passengers }명 있습니다. 예약 번호: { $bookings }.
check_waiting_in_vain = { $trip }번 여행에 일행 { $party_size }명이 앉을 빈 좌석이 있는데 { $booking }번 예약이 대기 중입니다.
check_booking_status = { $status ->
       *[booked] 예약
        [waiting] 대기
    }
check_booking_on_closed_trip = { $is_cancelled ->
        [yes] { $trip }번 여행은 취소되었는데 { $booking }번 예약이 아직 { check_booking_status } 상태입니다.
       *[no] { $trip }번 여행은 다른 여행에 합쳐졌는데 { $booking }번 예약이 아직 { check_booking_status } 상태입니다.
    }
check_booking_of_removed = { $member } 님은 탈퇴했는데 { $trip }번 여행의 { $booking }번 예약이 아직 { check_booking_status } 상태입니다.
check_stop_lost = { $booking }번 예약은 { $stop }에서 타는데 { $trip }번 여행은 그곳에 서지 않습니다.
check_called_off_in_vain = { $booking }번 예약은 { $trip }번 여행과 함께 취소되었는데 그 여행은 취소 상태가 아닙니다.
check_offer_void = { $vehicle } 차량은 { $trip }번 여행에 제공되어 있지만 승용차가 아니거나, 삭제되었거나, 이미 여행에 들어 있습니다.
check_floor_unreadable = { $vehicle }의 좌석 배치를 읽을 수 없습니다.
check_trip_unsound = { $trip }번 여행이 circolo의 저장 형식과 다릅니다: { $problem }
check_booking_without_history = { $booking }번 예약에 이력이 없습니다.
check_removed_vehicle_ahead = { $vehicle } 차량은 삭제되었는데 아직 { $trip }번 여행에 있습니다.

check_game_unreadable = { $id }번 게임을 읽을 수 없습니다.
check_tournament_unreadable = { $id }번 토너먼트를 읽을 수 없습니다.
check_game_not_replayed = { $id }번 게임을 재현할 수 없습니다.
check_game_differs = { $id }번 게임의 저장된 상태는 { $stored }인데 재현하면 { $replayed }입니다.
check_game_state = { $status }({ $ranked ->
        [true] 순위전
       *[false] 연습
    }, { $score ->
        [none] 점수 없음
       *[other] { $score }점
    }, { $turn }수)
check_tally_differs = { $id }번 토너먼트의 집계가 시드로 다시 돌린 결과와 다릅니다.
check_result_missing = { $is_game ->
        [true] { $id }번 게임은 순위전인데 빠진 결과가 있습니다.
       *[false] { $id }번 토너먼트는 순위전인데 빠진 결과가 있습니다.
    }
check_result_extra = { $is_game ->
        [true] { $id }번 게임에 반영하면 안 되는 결과가 있습니다.
       *[false] { $id }번 토너먼트에 반영하면 안 되는 결과가 있습니다.
    }
check_result_differs = { $is_game ->
        [true] { $id }번 게임의 결과가 실제 진행과 다릅니다.
       *[false] { $id }번 토너먼트의 결과가 실제 진행과 다릅니다.
    }
check_result_misdated = { $is_game ->
        [yes] { $id }번 게임과 그 결과의 날짜가 다릅니다.
       *[no] { $id }번 토너먼트와 그 결과의 날짜가 다릅니다.
    }
check_standing_differs = { $member } 님의 { $game } 성적이 결과의 합계와 다릅니다.
check_match_differs = { $id }번 게임의 참가자나 차례가 진행 기록과 다릅니다.
check_daily_deals_differ = { $day }의 오늘의 문제({ $game }) 가운데 문제가 서로 다른 게임이 있습니다.
check_rating_differs = { $member } 님의 실력 점수가 대결 결과와 맞지 않습니다.
check_club_table_differs = 종합 순위표가 게임별 성적과 맞지 않습니다.

check_revision_lost = { $board } 말판에 없어진 버전이 있습니다.
check_revision_unreadable = { $board } 말판의 { $revision }번 버전은 올바른 말판이 아닙니다: { $problem }
check_erased_has_details = { $member } 님은 영구 삭제되었는데 회원 정보가 남아 있습니다.
check_mutual_guardians = { $dependant } 님과 { $guardian } 님이 서로의 보호자로 되어 있습니다.
check_scrub_due = 영구 삭제한 회원의 흔적이 파일 안에 아직 남아 있습니다. 동호회 파일을 여는 명령을 실행하면 다시 지웁니다.
check_organiser_lost = { $trip }번 여행에 회원이 아닌 인솔자가 있습니다.
check_details_unsound = { $member } 님의 회원 정보가 circolo의 저장 형식과 다릅니다.
check_tick_differs = { $booking }번 예약의 탑승 확인이 이력과 다릅니다.
check_charge_differs = { $booking }번 예약의 항목 합계가 요금과 맞지 않습니다.
check_waiver_differs = { $booking }번 예약의 면제 여부가 장부 항목과 다릅니다.
check_entry_misplaced = { $entry }번 항목이 관련된 예약이나 항목과 맞지 않습니다.
check_balance_differs = { $member } 님의 잔액이 { $entry }번 항목부터 맞지 않습니다.
check_currency_lost = 요금이나 장부 항목은 있는데 통화가 정해져 있지 않습니다.
check_mail_unreadable = 발송함의 { $mail }번 메일을 읽을 수 없습니다.
check_announcement_unrecorded = { $announcement }번 공지가 일지에 없습니다.
check_language_unknown = { $member } 님의 언어는 circolo에 없는 언어입니다.
