fares_label = 요금
currency_label = 통화
child_age_label = 어린이 나이(미만)
currency_help = KRW처럼 영문 세 글자입니다. 통화를 정하면 여행에 요금을 정할 수 있습니다. 돈을 한 번 기록하면 바꿀 수 없습니다. 따로 정하지 않으면 어린이는 만 14세 미만입니다.
how_to_pay_label = 납부 방법
how_to_pay_help = 낼 돈이 있는 회원에게 보여 줍니다.
member_fare_label = 회원 요금
guest_fare_label = 손님 요금
child_fare_label = 어린이 요금
free_until_on = 무료 취소 기한
free_until_at = 기한 시각
fares_help = 요금의 통화는 { $currency }입니다. 비워 둔 요금은 회원 요금과 같습니다. 기한을 정하지 않으면 출발 전까지 무료로 취소할 수 있습니다. 이미 받은 예약은 예약할 때의 요금 그대로입니다.
fare_of_members = { $alone ->
        [true] 한 좌석 { $sum }
       *[false] 회원 { $sum }
    }
fare_of_guests = 손님 { $sum }
fare_of_children = 만 { $age }세 미만 어린이 { $sum }
free_to_cancel = { $at } 이후에는 취소해도 요금을 내야 합니다.
free_to_cancel_until_leaving = 출발 전까지는 무료로 취소할 수 있습니다.
waiting_is_free = 대기는 무료입니다.
price_in_all = 요금: { $sum }
add_a_child = 어린이 추가
childs_name_label = 만 { $age }세 미만 손님의 이름
ask_to_cancel_late = 요금은 내야 합니다. 취소할까요?
cancel_all_the_same = 그래도 취소

money_label = 장부
my_statement_label = 내 정산 내역
statement_label = 정산 내역
entries_label = 항목
who_has_paid = 납부 현황
charged_label = 청구
collected_label = 납부
outstanding_label = 미납
to_refund_label = 환불할 돈
nothing_in_the_cash_book = 청구하거나 납부한 내역이 없습니다.
nothing_is_owed = 낼 돈 없음
account_line = { $is_a_debt ->
        [true] 낼 돈 { $sum }
       *[false] 돌려받을 돈 { $sum }
    }
balance_note = { $is_a_debt ->
        [true] 미납 { $sum }
       *[false] 돌려받을 돈 { $sum }
    }
settled_label = 완납
mark_as_paid = 납부 처리
mark_as_refunded = 환불 처리
record_money = 입출금 기록
record_it = 기록하기
payment_label = 납부
refund_label = 환불
amount_label = 금액
entry_note_label = 메모(선택)
entry_is_made = { $kind ->
       *[payment] { $name } 님의 { $sum } 납부를 기록했습니다.
        [refund] { $name } 님의 { $sum } 환불을 기록했습니다.
        [waiver] { $name } 님의 요금 { $sum } 면제를 기록했습니다.
        [reversal] { $name } 님의 { $sum } 항목을 취소했습니다.
    }
entry_number = { $id }번
entry_in_full = { $name }: { $text }, { $sum }.
balance_after = 누계 { $sum }
reversed_label = 취소됨
reverse_label = 항목 취소
reverse_it = 항목 취소
ask_to_reverse = 이 항목을 취소할까요?
waive_label = 면제
waive_it = 면제하기
ask_to_waive = 이 요금을 면제할까요?
erasing_with_a_balance = { $is_a_debt ->
        [true] { $name } 님이 낼 돈은 { $sum }입니다.
       *[false] { $name } 님이 돌려받을 돈은 { $sum }입니다.
    } 이 금액은 이름 없이 장부에 남습니다.
