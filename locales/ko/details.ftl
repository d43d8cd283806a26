detail_name = { $detail ->
       *[Name] 이름
        [Email] 이메일
        [Phone] 전화번호
        [Born] 생년월일
        [Guardians] 보호자
        [Language] 언어
    }
not_an_email = { $typed }: 이메일 주소가 아닙니다.
email_too_long = 이메일 주소는 최대 { $most }바이트입니다.
write_an_email_like = name@example.org처럼 주소를 하나만 입력하세요.
not_a_phone = { $typed }: 전화번호가 아닙니다. 숫자가 { $fewest }개 이상이어야 합니다.
write_a_phone_like = 010-0000-0000처럼 전화 걸 때 누르는 대로 쓰세요.

too_many_guardians = 보호자는 최대 { $most }명입니다.
name_fewer_guardians = 인원을 줄이세요.
own_guardian = { $name } 님은 자기 자신의 보호자가 될 수 없습니다.
guardian_is_dependant = { $guardian } 님은 { $name } 님이 돌보는 회원이어서 그 보호자가 될 수 없습니다.
choose_another_guardian = 다른 회원을 고르세요.

choose_or_leave_out_id = 다른 아이디를 고르세요. 비워 두면 자동으로 만듭니다.
namesake_exists = 이름이 같은 { $name } 님이 이미 있습니다. 그 회원의 아이디는 { $id }입니다.
code_would_be_replaced = { $name } 님에게는 아직 쓰지 않은 코드가 있습니다. 새 코드를 만들면 먼저 준 안내문은 쓸 수 없습니다.

not_a_public_url = { $typed }: 동호회 주소가 아닙니다.
write_a_public_url_like = https://club.example.org처럼 뒤에 경로 없이 쓰세요.
too_many_slips = 안내문은 한 번에 { $most }장까지 만들 수 있습니다.
ask_for_slips_in_parts = 나누어 만드세요.
slips_lead_nowhere = 안내문에 적힌 { $url } 주소는 회원의 휴대폰에서 열리지 않습니다. ‘설정’에서 공개 주소를 정하세요.
    .terminal = 안내문에 적힌 { $url } 주소는 회원의 휴대폰에서 열리지 않습니다. `circolo settings public-url URL` 명령으로 공개 주소를 정하세요.
