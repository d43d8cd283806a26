serving_at = { $url } 주소에서 동호회 서버를 열었습니다. 끝내려면 Ctrl-C를 누르세요.
become_the_admin = 아직 관리자가 없습니다. 이 일회용 링크로 첫 관리자가 되세요: { $link }
passwords_unencrypted = 다른 컴퓨터에서도 접속할 수 있는데 비밀번호가 암호화되지 않은 채 전송됩니다. 인터넷에서는 --domain 옵션이나 TLS 프록시를 쓰세요.
nobody_can_sign_up = 관리자가 `circolo settings join-code CODE` 명령을 실행해야 가입을 받을 수 있습니다.
links_lead_elsewhere = 관리자가 `circolo settings public-url { $url }` 명령을 실행할 때까지는 메일과 안내문의 링크가 다른 곳을 가리킵니다.
port_in_use = { $port ->
        [Tls] 그 포트를 쓰는 프로그램을 멈추세요. 계속 써야 하는 웹 서버라면 프록시로 삼고 --domain 대신 --behind-proxy 옵션을 쓰세요.
        [Redirect] 그 포트는 방문자를 HTTPS로 넘겨주기만 합니다. 그 포트를 쓰는 프로그램을 멈추거나, --redirect-from 옵션으로 다른 포트를 고르거나, --no-redirect 옵션을 붙이세요.
       *[Plain] 그 포트를 쓰는 프로그램을 멈추거나 --listen 옵션으로 다른 포트를 고르세요.
    }
port_reserved = { $port ->
        [Plain] --listen 옵션으로 1023보다 큰 포트를 고르세요.
       *[other] 1024보다 작은 포트는 root만 쓸 수 있습니다. systemd 유닛을 쓰거나 `sudo setcap cap_net_bind_service=+ep "$(command -v circolo)"` 명령으로 허용하세요.
    }
address_not_ours = { $port ->
        [Redirect] --redirect-from 옵션에 이 컴퓨터의 주소를 넣거나 옵션을 빼세요.
        [Tls] --listen 옵션에 이 컴퓨터의 주소를 넣거나 옵션을 빼세요.
       *[Plain] --listen 옵션에 127.0.0.1:8080 같은 이 컴퓨터의 주소를 넣으세요.
    }
give_an_address = 127.0.0.1:8080처럼 주소와 포트를 입력하세요
