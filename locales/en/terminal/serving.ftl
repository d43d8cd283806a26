serving_at = Serving the club at { $url } until Ctrl-C.
become_the_admin = The club has no admin yet. Become its first with this one-use link: { $link }
passwords_unencrypted = Other machines can connect, and their passwords travel unencrypted. On the internet, use a TLS proxy.
nobody_can_sign_up = Nobody can sign up until an admin runs `circolo settings join-code CODE`.
port_in_use = Stop the program that has that port, or choose another with --listen.
port_reserved = Choose a port above 1023 with --listen.
address_not_ours = Give --listen one of this machine's addresses, such as 127.0.0.1:8080.
give_an_address = give an address and a port, such as 127.0.0.1:8080
