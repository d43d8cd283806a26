door_list_label = 탑승 명단
door_lists_label = 탑승 명단
back_to_the_trip = 여행으로 돌아가기
journey_out = 가는 길
journey_home = 오는 길
on_board_label = 탑승
missing_label = 미확인
not_back_label = 미복귀
absent_label = 불참
absentees_label = 불참
everyone_label = 전체
owing_label = 미납
find_a_passenger = 이름 찾기
nobody_to_show = 해당하는 사람이 없습니다.
ticked_but_not_booked = 탑승은 확인했지만 예약이 없어진 분
in_another_vehicle = { $vehicle } 차량
did_not_ride_out = 가는 길 미탑승
undo_mark = 되돌리기
phone_someone = { $name } 님에게 전화, { $phone }
payer_owes = { $name } 님 미납 { $sum }
payer_is_owed = { $name } 님이 돌려받을 돈 { $sum }
take_sum = { $sum } 받기
cash_was_taken = { $sum } 받음
another_amount = 다른 금액
cash_from = { $name } 님에게 받은 현금
write_a_plain_amount = 금액은 { $example }처럼 숫자로만 쓰세요.

unsent_label = 미전송
deeds_unsent = { $count ->
        [0] 모두 저장했습니다.
       *[other] { $count }건은 아직 보내지 못해 이 휴대폰에 보관 중입니다.
    }
door_is_cut_off = 연결이 끊겨 { $at } 기준 명단입니다.
deed_of_a_tick = { $present ->
        [true] { $passenger } 님 탑승
        [false] { $passenger } 님 불참
       *[other] { $passenger } 님 미확인
    }
deed_of_cash = { $name } 님 { $sum } 납부
deed_of_undoing = { $name } 님 { $sum } 납부 취소
deed_was_refused = 저장하지 못했습니다: { $deed }.
drop_the_deed = 버리기
door_has_news = 탑승 명단에 확인할 내용이 있습니다.
log_in_to_send = 탑승 확인과 납부 기록 { $count }건을 저장하려면 { $ids } 아이디로 로그인하세요.
plain_http_limits = 이 주소는 HTTPS가 아니어서 연결이 끊기면 화면을 열거나 새로 고칠 수 없습니다. 화면을 열어 두세요. 탑승 확인은 이 휴대폰에 보관했다가 나중에 보냅니다.
browser_keeps_nothing = 이 브라우저는 명단을 보관하지 못합니다. 모두 저장될 때까지 화면을 열어 두세요. 새로 고치면 보내지 못한 내용이 사라집니다.
no_connection_title = 연결 끊김
no_connection_note = 휴대폰에 보관된 내용입니다.
as_it_was_at = { $at } 기준입니다.
ask_to_log_out = 기록을 버리고 로그아웃할까요?
log_out_anyway = 그래도 로그아웃
logout_loses_deeds = 탑승 확인과 납부 기록 { $count }건이 아직 저장되지 않았습니다. 로그아웃하면 이 휴대폰에 보관된 내용이 모두 지워집니다.
