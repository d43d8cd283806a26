serving_at = El club está abierto en { $url } hasta que pulses Ctrl-C.
become_the_admin = El club aún no tiene administrador. Para administrarlo tú, abre este enlace de un solo uso: { $link }
passwords_unencrypted = Pueden conectarse otros equipos, y sus contraseñas viajan sin cifrar. En internet, usa --domain o un proxy TLS.
nobody_can_sign_up = Nadie puede inscribirse hasta que un administrador ejecute `circolo settings join-code CODE`.
links_lead_elsewhere = Los enlaces del correo y de las papeletas llevan a otro sitio hasta que un administrador ejecute `circolo settings public-url { $url }`.
port_in_use = { $port ->
        [Tls] Detén el programa que ocupa ese puerto. Si es un servidor web que debe seguir, ponlo de proxy y usa --behind-proxy en vez de --domain.
        [Redirect] Ese puerto solo reenvía las visitas a HTTPS. Detén el programa que lo ocupa, elige otro con --redirect-from, o añade --no-redirect.
       *[Plain] Detén el programa que ocupa ese puerto, o elige otro con --listen.
    }
port_reserved = { $port ->
        [Plain] Elige un puerto mayor que 1023 con --listen.
       *[other] Solo root puede usar un puerto menor que 1024. Usa la unidad de systemd, o permítelo con `sudo setcap cap_net_bind_service=+ep "$(command -v circolo)"`.
    }
address_not_ours = { $port ->
        [Redirect] Indica en --redirect-from una dirección de este equipo, o quita esa opción.
        [Tls] Indica en --listen una dirección de este equipo, o quita esa opción.
       *[Plain] Indica en --listen una dirección de este equipo, como 127.0.0.1:8080.
    }
give_an_address = indica una dirección y un puerto, como 127.0.0.1:8080
