ask_vehicle_kind = 종류 (1 택시, 2 버스)
ask_listed_kind = 종류
menu_taxi = 택시
menu_bus = 버스
ask_rows = 좌석 줄 수
ask_columns = 한 줄 좌석 수
ask_vehicle_number = 차량 번호
ask_vehicle = 차량
ask_vehicles = 차량, 여러 대면 쉼표로 구분
ask_vehicle_to_add = 추가할 차량
ask_vehicle_to_replace = 교체할 차량
ask_vehicle_to_drop = 뺄 차량
ask_model = 차종 또는 직접 쓴 좌석 배치
ask_kind_by_name = 종류 (bus 버스, taxi 택시, car 승용차)
ask_number_of_this_one = 차량 번호 (돌아가려면 Enter)
ask_car = 승용차
ask_withdraw_offer = 이미 제공한 차입니다. 제공을 철회할까요?
ask_replacement_vehicle = 대신 넣을 차량
ask_among_vehicles = { $question } ({ $numbers })
ask_among_no_vehicles = { $question } (아직 없습니다. Enter를 누른 뒤 추가하세요)

ask_which_trip = 여행 번호 ({ $choices })
not_one_of_these_trips = 위에 나온 여행이 아닙니다.
type_one_of_these_trips = { $choices } 중 하나를 입력하세요.
no_trip_was_chosen = 여행을 고르지 않아 바뀐 것은 없습니다.
choose_one_of_these_trips = 여행 번호 { $choices } 중에서 고르세요.

ask_passenger = 승객
ask_nth_passenger = 승객 { $number }
name_each_passenger = 승객을 한 명씩 입력하세요. 손님은 이름, 회원은 @아이디로 씁니다(본인은 @{ $id }). 다 썼으면 Enter만 누르세요.
ask_stop = 타는 곳
ask_note = 인솔자에게 남길 메모 (선택)
ask_seat = 좌석, 예: 2B [첫 빈 좌석]
ask_book_on_changed_trip = 그사이 여행이 바뀌었습니다. { $trip }에 예약할까요?
ask_join_waiting_list = 대기 신청을 할까요?
ask_take_that_seat = 그 예약을 취소하고 대신 앉을까요?
ask_take_seat_of = { $seat_is_named ->
        [true] { $passenger } 님의 예약을 취소하고 대신 앉을까요? (y/n 또는 다른 좌석)
       *[false] { $passenger } 님의 예약을 취소하고 대신 앉을까요? (y/n)
    }
nothing_was_booked = 예약하지 않았습니다.
choose_a_free_seat = { $is_typed ->
        [true] ‘-’ 표시가 있는 좌석을 고르세요. Enter를 누르면 첫 빈 좌석입니다.
       *[false] ‘-’ 표시가 있는 좌석을 고르세요.
    }
ask_who_rides = 누가 타십니까?
riders_me = { $name } (나)
riders_family = 우리 가족, 나란히
riders_member = 다른 회원
riders_guest = 손님
riders_party = 여러 명, 나란히
ask_member_or_guest = { $name } 님은 회원입니까, 손님입니까?
riders_the_member = 회원 { $name }({ $id })
riders_one_of_the_members = 이름이 { $name }인 회원 중 한 명
riders_a_guest_called = 손님 { $name }

ask_booking_id = 예약 번호
ask_cancel_booking = { $trip }에서 { $passenger } 님의 예약을 취소할까요?
ask_new_note = { $has_one ->
        [true] 인솔자에게 남길 메모 (없으면 -) [{ $note }]
       *[false] 인솔자에게 남길 메모 (선택)
    }
ask_whole_party = 일행 { $count }명 모두 똑같이 할까요?
ask_new_seat = 새 좌석
choose_a_free_seat_or_exchange = ‘-’ 표시가 있는 좌석을 고르거나, 돌아가서 ‘좌석 맞바꾸기’를 고르세요.
ask_other_seat = 상대 승객의 좌석, 예: 2B
ask_other_seat_or_vehicle = 상대 승객의 좌석, 예: 2B (다른 차량이면 1A { typed_before_a_vehicle } { $number })
typed_before_a_vehicle = on
ask_exchange_seats = { $one } 님과 { $other } 님의 좌석을 맞바꿀까요?

ask_trip = 여행
ask_trip_from = 출발지 (선택)
ask_trip_to = 목적지 (선택)
ask_trip_time = 출발 일시, 예: 2027-05-01 08:30
ask_split_parties = 좌석을 잃는 사람이 줄도록 일행을 나눌까요?
ask_make_swap = { $is_a_swap ->
       *[true] 이대로 교체할까요?
        [false] 이대로 뺄까요?
    }
ask_cancel_trip = { $trip }: 이 여행과 예약 { $bookings }건을 취소할까요?
ask_reason_for_cancelling = 승객에게 알릴 사유 (선택)
ask_weeks = 일주일 간격으로 복사할 횟수
ask_first_copy = 첫 출발 일시, 예: 2027-05-08 08:30

ask_what_to_change = 바꿀 항목 (다 했으면 Enter)
ask_listed_change = 바꿀 항목
edit_departure = 출발 일시
edit_from = 출발지
edit_to = 목적지
edit_title = 제목
edit_about = 설명
edit_stops = 경유지
edit_back = 귀가 시각
edit_opens = 예약 시작
edit_closes = 예약 마감
edit_most_seats = 예약 한도
edit_guests_from = 손님 예약 시작
edit_hold = 대기자 몫 남기기
ask_new_text = 새 내용 (없으면 -)
ask_about = 설명 (줄 바꿈은 \n, 없으면 -)
ask_stops = 모든 경유지 (예: 06:45 서울역; 07:00 시청, 없으면 -)
ask_back = 귀가 시각 (예: 19:00, 없으면 -)
ask_new_time = 일시 (예: 2027-04-20 09:00, 없으면 -)
ask_most_seats = 회원 한 명의 예약 한도 (없으면 -)
ask_hold = 빈 좌석을 대기 첫 일행 몫으로 남겨 둘까요? (y/n)

ask_where_to_save_lists = 인쇄용으로 저장할 파일, 예: drivers.html
ask_where_to_save_calendar = 달력을 저장할 파일
ask_replace_saved_file = { $name } 파일이 이미 있습니다. 덮어쓸까요?
file_was_saved = { $name } 파일을 저장했습니다.
