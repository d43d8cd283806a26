trip_fares = 한 좌석의 요금은 { $fares }입니다.
fare_for_most = { $has_others ->
        [true] 회원 { $sum }
       *[false] { $sum }
    }
fare_for_guests = 손님 { $sum }
fare_for_children = 만 { $age }세 미만 어린이 { $sum }
free_to_cancel_until = { $at }까지는 무료로 취소할 수 있습니다.
booking_fare = { $is_waiting ->
        [true] { $passenger } 님의 요금은 { $sum }입니다. 좌석을 받으면 { $payer } 님에게 청구합니다.
       *[false] { $passenger } 님의 요금은 { $sum }입니다. { $payer } 님에게 청구합니다.
    }
column_fare = 요금
edit_fares = 요금
edit_free_until = 무료 취소 기한
ask_fares = 요금 (예: member=25000; guest=30000; child=12500, 없으면 -)
ask_is_a_child = { $name } 님은 만 { $age }세 미만 어린이입니까?

column_member_id = 아이디
column_payer_name = 이름
column_owes = 미납
column_entry = 항목
column_entered_on = 날짜
column_entry_text = 내용
column_amount = 금액
cash_book_is_empty = 청구하거나 납부한 내역이 없습니다.
owes_nothing = { $name } 님이 낼 돈은 없습니다
owes_a_sum = { $name } 님이 낼 돈은 { $sum }입니다
is_owed_a_sum = { $name } 님이 돌려받을 돈은 { $sum }입니다
now_owing = 이제 { $owing }.
now_owing_for_a_trip = 이제 { $trip }번 여행에서 { $owing }.
owing_as_a_sentence = 합계: { $owing }.
how_to_pay = 납부 방법: { $text }
trip_takings = { $currency } 기준: 청구 { $charged }, 납부 { $collected }, 미납 { $outstanding }, 환불할 돈 { $to_refund }.
erasing_keeps_the_sums = { $owing }. 이 금액은 이름 없이 장부에 남습니다.
data_statement = 정산 내역
menu_cash = 장부
menu_statement = 정산 내역
menu_balances = 미납 현황
menu_money_of_a_trip = 여행별 장부
menu_payment = 납부
menu_refund = 환불
menu_waive = 요금 면제
menu_reverse = 항목 취소
ask_whose_statement = 회원
ask_whose_money = { $refund ->
        [true] 환불받은 회원
       *[false] 납부한 회원
    }
ask_trip_of_entry = 해당 여행의 번호 (없으면 Enter)
ask_entry_note = 메모 (선택)
ask_amount = 금액
ask_entry = 항목 번호

column_out = 가는 길
column_home = 오는 길
cell_lost_seat = 없음
door_count = { $trip }: 탑승 { $aboard }명, 불참 { $absent }명, 미확인 { $missing }명.
door_count_home = 오는 길: 탑승 { $back }명, 미복귀 { $missing }명.
menu_check_in = 탑승 확인
menu_count_for_home = 오는 길 탑승 확인
ask_whom_to_tick = 예약 번호 (-번호는 불참, ?번호는 표시 취소, 끝내려면 Enter)
