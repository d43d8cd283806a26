currency_unknown = { $typed }: 이런 통화는 없습니다.
currency_spelling = KRW, USD, EUR처럼 영문 세 글자로 된 ISO 4217 코드를 입력하세요.
club_has_no_currency = 아직 통화를 정하지 않았습니다.
set_a_currency = 관리자가 ‘설정’에서 정할 수 있습니다.
    .terminal = 관리자가 `circolo settings currency KRW` 같은 명령으로 정할 수 있습니다.
currency_is_fixed = 장부에 이미 { $currency } 금액이 기록되어 있어 통화를 바꿀 수 없습니다.
keep_the_currency = 그 통화를 계속 쓰세요.
fares_are_in_the_currency = { $id }번 여행에 { $currency } 요금이 정해져 있습니다.
clear_the_fares_first = 먼저 { $id }번 여행의 요금을 지우세요.
    .terminal = 먼저 요금을 지우세요: `circolo trip edit { $id } --fare ""`.
child_age_impossible = { $typed }: 어린이 요금의 기준 나이로 쓸 수 없습니다.
child_age_rule = 1부터 { $most }까지의 숫자를 입력하세요.
amount_unreadable = { $typed }: { $currency } 금액이 아닙니다.
amount_negative = { $typed }: 금액은 0보다 작을 수 없습니다.
amount_two_ways = { $typed }: 천 단위 구분인지 소수점인지 알 수 없습니다.
amount_say_which = 천 단위는 { $thousands }처럼 붙여 쓰고, 소수는 { $example }처럼 쓰세요.
amount_too_exact = { $typed }: 소수 자릿수가 너무 많습니다. { $decimals ->
        [0] { $currency } 금액에는 소수를 쓰지 않습니다.
       *[other] { $currency } 금액은 소수 { $decimals }자리까지 씁니다.
    }
amount_too_large = 금액은 최대 { $most } { $currency }입니다.
amount_spelling = { $example }처럼 쓰세요.
amount_is_zero = 금액이 0이면 기록하지 않습니다.
give_what_was_paid = 실제로 주고받은 금액을 입력하세요.

fare_kind_unknown = { $typed }: 이런 요금 종류는 없습니다.
fare_given_twice = { $kind } 요금을 두 번 입력했습니다.
give_each_fare_once = 종류마다 한 번씩만 입력하세요.
undated_has_no_fares = 날짜 미정 여행에는 요금을 정할 수 없습니다.
unapproved_has_no_fares = 관리자가 추가하거나 승인한 여행에만 요금을 정할 수 있습니다.
add_it_then_ask_for_approval = 요금은 비워 두었다가 관리자가 여행을 승인한 뒤에 정하세요.
copies_need_approval = 복사한 여행은 관리자가 하나씩 승인해야 요금을 받습니다. 그 전에 예약한 사람은 무료로 탑니다.
bookings_keep_their_fares = 이미 받은 예약 { $count }건은 예전 요금 그대로입니다.
those_taken_over_ride_free = 이분들은 날짜 미정 여행에 예약했으므로 요금을 내지 않습니다.
price_part = { $is_own ->
        [true] { $passenger } 님 { $sum }
       *[false] { $passenger } 님 { $sum }({ $payer } 님 부담)
    }
price_of_party = { $is_waiting ->
        [true] 대기는 무료입니다. 좌석을 받으면 요금은 { $sum }입니다: { $parts }.
       *[false] 요금은 { $sum }입니다: { $parts }.
    }
cancelling_is_free_until = { $is_past ->
        [true] 무료 취소는 { $at }까지였으므로 취소해도 요금을 내야 합니다.
       *[false] { $at }까지는 무료로 취소할 수 있습니다.
    }
fare_stays_due = { $trip }의 무료 취소는 { $at }까지였으므로 { $passenger } 님의 요금은 그대로 내야 합니다. 금액은 { $sum }입니다.

only_admin_keeps_cash = 동호회 전체 장부는 관리자만 다룰 수 있습니다.
name_your_trip = 인솔자는 자기 여행을 지정하세요.
    .terminal = 인솔자는 --trip 옵션으로 자기 여행을 지정하세요.
only_organiser_keeps_cash = { $id }번 여행의 돈은 인솔자만 기록할 수 있습니다.
unapproved_takes_no_money = { $id }번 여행은 승인되지 않아 관리자만 돈을 기록할 수 있습니다.
ask_for_approval = 관리자에게 { $id }번 여행을 승인해 달라고 하세요.
    .terminal = 관리자가 `circolo trip approve { $id }` 명령으로 승인할 수 있습니다.
statement_not_yours = 정산 내역은 본인과 돌보는 회원의 것만 볼 수 있습니다.
balance_has_changed = 그사이 { $name } 님이 낼 돈이 바뀌었습니다.
entry_unknown = 장부에 { $id }번 항목은 없습니다.
entries_are_listed = 정산 내역을 확인하세요.
    .terminal = `circolo statement` 명령으로 항목을 보세요.
nothing_to_waive = { $waived ->
        [true] { $id }번 예약의 요금은 이미 면제되었습니다.
       *[false] { $id }번 예약에는 청구된 요금이 없습니다.
    }
entry_was_reversed = { $id }번 항목은 { $by }번 항목으로 이미 취소되었습니다.
entry_is_not_reversed = { $id }번 항목은 납부, 환불, 면제가 아니어서 취소할 수 없습니다.
correct_it_otherwise = 받지 않을 요금은 면제하고, 주고받은 돈은 다시 기록하세요.
entry_text = { $kind ->
       *[Charge] { $passenger } 님 요금
        [Release] { $passenger } 님 요금 청구 취소
        [Waiver] { $passenger } 님 요금 면제
        [Payment] 납부
        [Refund] 환불
        [Reversal] { $reversed }번 항목 취소
    }
entry_on_a_trip = { $what }, { $trip }
erased_with_a_balance = { $is_a_debt ->
        [true] 이 회원이 낼 돈은 { $sum }입니다.
       *[false] 이 회원이 돌려받을 돈은 { $sum }입니다.
    } 이 금액은 장부에 { $id } 앞으로 남습니다.
event_cash_entered = { $kind ->
       *[Payment] { $name } 님의 { $sum } 납부를 { $id }번 항목으로 기록했습니다.
        [Refund] { $name } 님의 { $sum } 환불을 { $id }번 항목으로 기록했습니다.
        [Waiver] { $name } 님의 요금 { $sum } 면제를 { $id }번 항목으로 기록했습니다.
        [Reversal] { $name } 님의 { $sum } 항목 취소를 { $id }번 항목으로 기록했습니다.
    }
notice_free_until_changed = 이제 { $at }까지 무료로 취소할 수 있습니다.
too_many_entries_for_a_workbook = 한 번에 내려받을 수 있는 항목은 최대 { $most }건입니다.
download_them_in_parts = 여행별로 내려받거나 동호회 전체를 내보내세요.
