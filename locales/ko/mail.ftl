mail_is_off = 이 동호회는 메일을 보내지 않습니다.
turn_mail_on = 관리자가 ‘설정’에서 켤 수 있습니다.
    .terminal = 관리자가 `circolo settings mail-from ADDRESS` 명령으로 켤 수 있습니다.
mail_has_no_links = public-url 설정이 없으면 메일에 여행, 새 비밀번호, 수신 거부 링크가 들어가지 않습니다.
not_a_mail_rate = { $typed }: 메일 수로 쓸 수 없습니다.
mail_rate_rule = 1부터 { $most }까지의 정수를 입력하세요.
no_such_mail_choice = { $typed }: 받을 메일에 이런 종류는 없습니다.
only_admin_chooses_for_others = 다른 회원이 받을 메일은 관리자만 보거나 고를 수 있습니다.
only_admin_lists_mail = 동호회 전체의 메일은 관리자만 볼 수 있습니다. 인솔자는 자기 여행의 메일을 볼 수 있습니다.
only_admin_sends_mail = 시험 메일과 재발송은 관리자만 할 수 있습니다.
you_have_no_address = 내 이메일 주소가 등록되어 있지 않습니다.
give_your_address = 회원 정보에 이메일 주소를 넣으세요.
    .terminal = `circolo member edit --email ADDRESS` 명령으로 등록하세요.
asked_for_too_many = 이런 메일은 한 회원에게 한 시간에 { $most }통까지만 보냅니다.
try_in_an_hour = 먼저 보낸 메일을 스팸함까지 찾아보거나 한 시간 뒤에 다시 해 보세요.
ask_an_admin_for_a_code = 관리자에게 코드를 받으세요.
address_needs_password = 메일을 보내는 동호회에서는 내 이메일 주소를 바꿀 때 비밀번호를 입력하고 새 주소에서 확인해야 합니다.
change_address_apart = 비밀번호를 입력하고 주소만 따로 바꾸세요.
address_code_unknown = 이 코드로는 주소를 확인할 수 없습니다. 기한이 지났거나 새 코드가 발급되었을 수 있습니다.
ask_for_the_address_again = 주소 변경을 다시 신청하세요.
unsubscribe_link_unknown = 이 링크는 이제 쓸 수 없습니다.
choose_mail_under_me = 로그인한 뒤 ‘내 정보’에서 받을 메일을 고르세요.

mail_status = { $status ->
       *[Waiting] 대기 중
        [Sent] 보냄
        [Failed] 실패
        [NoAddress] 이메일 주소 없음
        [Declined] 받지 않기로 함
        [OverLimit] 한 회원의 발송 한도를 넘어 안 보냄
        [Stale] 때가 지나 안 보냄
    }
outcome_for_a_guardian = 보호자: { $outcome }
mail_status_with_error = { $told }: { $error }

mail_greeting = { $name } 님, 안녕하세요.
mail_confirmation_text = { $trip }에서 처리하신 내용을 알려 드립니다.
mail_reminder_subject = 출발 안내: { $trip }, { $at }
mail_reminder_text = { $is_today ->
        [true] 오늘은
       *[false] 내일은
    } { $trip }의 출발일입니다.
mail_your_places = 예약하신 자리:
mail_place = { $passenger }: { $place }, { $pick_up } 탑승
mail_more_places = 그 밖에 { $count }자리가 더 있습니다.
mail_owes = { $is_own ->
        [true] 동호회에 내실 돈은 모두 { $sum }입니다.
       *[false] { $name } 님이 동호회에 낼 돈은 모두 { $sum }입니다.
    }
mail_open_the_trip = 여행 보기
mail_open_the_game = 게임 보기
mail_open_it = 공지 보기
mail_password_subject = 새 비밀번호를 정하세요
mail_password_text = 회원님의 아이디({ $id })에 새 비밀번호 요청이 들어왔습니다. 직접 요청하지 않으셨다면 그냥 두세요. 비밀번호는 바뀌지 않습니다. 아래 코드는 한 시간 안에 한 번만 쓸 수 있습니다.
mail_password_link = 새 비밀번호 정하기
mail_address_subject = 이메일 주소를 확인해 주세요
mail_address_text = 아이디가 { $id }인 회원이 동호회 메일을 { $address } 주소로 받겠다고 신청했습니다. 본인이 아니면 그냥 두세요. 아래 코드는 하루 동안 쓸 수 있습니다.
mail_address_link = 이 주소 확인하기
mail_link = { $label }: { $url }
mail_code = 코드: { $code }
mail_test_subject = circolo 시험 메일
mail_test_text = 동호회 메일이 잘 나갑니다.
mail_footer = 동호회 회원께 보내 드리는 메일입니다. { $has_pages ->
        [true] 변경 사항만 받거나 메일을 그만 받으려면 로그인한 뒤 ‘내 정보’에서 고르세요.
       *[false] 변경 사항만 받거나 메일을 그만 받으려면 관리자에게 말씀하세요.
    }
mail_unsubscribe = 동호회 메일 모두 수신 거부

unsubscribe_question = 동호회 메일을 모두 수신 거부할까요? 예약한 여행이 취소되어도 메일이 가지 않습니다.
unsubscribed = 이제 동호회 메일을 보내지 않습니다. 다시 받으려면 로그인한 뒤 ‘내 정보’에서 고르세요.
confirm_address_question = 동호회 메일을 { $address } 주소로 보낼까요?
address_confirmed = 이제 동호회 메일을 { $address } 주소로 보냅니다.
go_to_the_club = 동호회로 가기

mail_url_unset = 메일 서버가 설정되어 있지 않습니다.
set_the_mail_url = CIRCOLO_MAIL_URL 변수를 smtps://user:password@smtp.example.org처럼 설정하세요.
mail_url_unreadable = CIRCOLO_MAIL_URL 값을 읽을 수 없습니다. { $fault ->
       *[Scheme] smtps:// 또는 smtp://로 시작해야 합니다.
        [Host] 호스트가 없습니다.
        [Port] 포트가 1부터 65535까지의 숫자가 아닙니다.
        [Login] 사용자만 있고 비밀번호가 없거나, UTF-8이 아닙니다.
        [Rest] 호스트 뒤에는 ?timeout=SECONDS(1~600초)만 올 수 있습니다.
    }
write_the_mail_url = smtps://user:password@smtp.example.org처럼 쓰세요. 사용자나 비밀번호의 @는 %40으로, %는 %25로 씁니다.
smtp_failed = { $stage ->
       *[Connect] 메일 서버 { $server }에 연결하지 못했습니다
        [Secure] 메일 서버 { $server }에 보안 연결을 하지 못했습니다
        [LogIn] 메일 서버 { $server }에서 로그인을 거부했습니다
        [Sender] 메일 서버 { $server }에서 보내는 주소를 거부했습니다
        [Recipient] 메일 서버 { $server }에서 받는 주소를 거부했습니다
        [Message] 메일 서버 { $server }에서 메일을 받지 않았습니다
    }: { $cause }
smtp_advice = { $stage ->
       *[Connect] CIRCOLO_MAIL_URL 값의 호스트와 포트를 확인하세요. 보통 smtps://는 465번, smtp://는 587번 포트입니다.
        [Secure] 호스트가 서버 인증서의 이름과 같은지, smtps:// 또는 smtp://가 포트에 맞는지 확인하세요.
        [LogIn] CIRCOLO_MAIL_URL 값의 사용자와 비밀번호를 확인하세요. 앱 비밀번호가 따로 필요한 메일 서비스도 있습니다.
        [Sender] CIRCOLO_MAIL_URL 값에 로그인 정보가 있는지, 그 계정이 mail-from 설정의 주소로 보낼 수 있는지 확인하세요.
        [Recipient] 주소가 맞는지, CIRCOLO_MAIL_URL 값에 로그인 정보가 있는지 확인하세요.
        [Message] 나중에 다시 해 보거나 메일 서버 운영자에게 문의하세요.
    }
smtp_timed_out = { $seconds }초 안에 응답하지 않았습니다
smtp_offers_no_tls = STARTTLS를 지원하지 않습니다. 다른 컴퓨터에는 암호화 없이 보내지 않습니다
smtp_takes_only_ascii = 한글이나 악센트 문자가 든 주소는 받지 않습니다
mail_address_unfit = { $address } 주소로는 메일을 주고받을 수 없습니다.
cannot_lock_the_outbox = 발송함을 잠그지 못했습니다
mail_waits_for_a_server = 메일은 켜져 있지만 CIRCOLO_MAIL_URL 변수가 없어 메일이 발송함에서 대기합니다.
