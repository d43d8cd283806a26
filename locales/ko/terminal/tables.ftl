column_id = ID
column_by = 처리자
column_status = 상태
column_when = 일시
column_game = 게임
column_score = 점수
column_counts = 구분
cell_yes = 예
more_rows_follow = 처음 { $count }행만 보입니다. 더 보려면 --limit 옵션이나 --format csv 옵션을 쓰세요.

column_vehicle_number = 차량 번호
column_kind = 종류
column_rows = 줄
column_columns = 칸
column_owner = 차주
column_seats = 좌석
column_model = 차종
column_layout = 좌석 배치
column_what_it_is = 설명
column_next_trip = 다음 여행
cell_vehicle_kind = { $kind ->
        [Taxi] 택시
        [Car] 승용차
       *[Bus] 버스
    }
list_has_no_vehicles = 아직 차량이 없습니다.

column_trip = 여행
column_leaves = 출발
column_from = 출발지
column_to = 목적지
column_vehicles = 차량
column_free = 빈 좌석
column_waiting = 대기
column_cancelled = 취소
column_title = 제목
column_booking = 예약
cell_opens = { $at } 시작
cell_closed = 마감
cell_undated = 날짜 미정
cell_departure = { $under_way ->
        [true] { $at }, 운행 중
       *[false] { $at }
    }
list_has_no_trips = 예정된 여행이 없습니다.

column_vehicle = 차량
column_seat = 좌석
column_passenger = 승객
column_place_in_line = 순서
column_stop = 타는 곳
column_note = 메모
column_history = 이력
cell_waiting_at = 대기 { $place }번
cell_booking_status = { $status ->
        [Booked] 예약됨
        [Waiting] 대기 중
       *[Cancelled] 취소됨
    }
cell_history_line = { $at } { $by } 님이 { $action ->
        [Booked] 예약
        [Queued] 대기 신청
        [Seated] 좌석 배정
        [Moved] 좌석 이동
        [Unseated] 대기로 돌림
        [Transferred] 다른 여행으로 옮김
        [Amended] 변경
        [Restored] 복구
        [Checked] 탑승 확인
       *[Cancelled] 취소
    }: { $detail }
list_has_no_reservations = 예약이 없습니다.
