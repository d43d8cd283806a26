serving_at = Serving the club at { $url } until Ctrl-C.
become_the_admin = The club has no admin yet. Become its first with this one-use link: { $link }
passwords_unencrypted = Other machines can connect, and their passwords travel unencrypted. On the internet, use --domain or a TLS proxy.
nobody_can_sign_up = Nobody can sign up until an admin runs `circolo settings join-code CODE`.
links_lead_elsewhere = Links in mail and on slips lead elsewhere until an admin runs `circolo settings public-url { $url }`.
port_in_use = { $port ->
        [Tls] Stop the program that has that port. If it is a web server that must stay, make it a proxy, and use --behind-proxy in place of --domain.
        [Redirect] That port only sends visitors on to HTTPS. Stop the program that has it, choose another with --redirect-from, or give --no-redirect.
       *[Plain] Stop the program that has that port, or choose another with --listen.
    }
port_reserved = { $port ->
        [Plain] Choose a port above 1023 with --listen.
       *[other] Only root may take a port below 1024. Use the systemd unit, or allow it with `sudo setcap cap_net_bind_service=+ep "$(command -v circolo)"`.
    }
address_not_ours = { $port ->
        [Redirect] Give --redirect-from one of this machine's addresses, or leave it out.
        [Tls] Give --listen one of this machine's addresses, or leave it out.
       *[Plain] Give --listen one of this machine's addresses, such as 127.0.0.1:8080.
    }
give_an_address = give an address and a port, such as 127.0.0.1:8080
