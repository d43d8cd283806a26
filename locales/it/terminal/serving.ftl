serving_at = Il circolo è aperto su { $url } finché non premi Ctrl-C.
become_the_admin = Il circolo non ha ancora un amministratore. Diventalo tu con questo link, che vale una volta sola: { $link }
passwords_unencrypted = Altri computer possono collegarsi, e le loro password viaggiano in chiaro. Su internet usa --domain o un proxy TLS.
nobody_can_sign_up = Nessuno può iscriversi finché un amministratore non esegue `circolo settings join-code CODICE`.
links_lead_elsewhere = I link nella posta e sui tagliandi portano altrove finché un amministratore non esegue `circolo settings public-url { $url }`.
port_in_use = { $port ->
        [Tls] Ferma il programma che usa quella porta. Se è un server web che deve restare, usalo come proxy, con --behind-proxy al posto di --domain.
        [Redirect] Quella porta serve solo a rimandare i visitatori a HTTPS. Ferma il programma che la usa, scegline un'altra con --redirect-from, o aggiungi --no-redirect.
       *[Plain] Ferma il programma che usa quella porta, o scegline un'altra con --listen.
    }
port_reserved = { $port ->
        [Plain] Scegli una porta sopra la 1023 con --listen.
       *[other] Solo root può usare una porta sotto la 1024. Usa l'unità di systemd, o dai il permesso con `sudo setcap cap_net_bind_service=+ep "$(command -v circolo)"`.
    }
address_not_ours = { $port ->
        [Redirect] Dai a --redirect-from uno degli indirizzi di questo computer, o non usarlo.
        [Tls] Dai a --listen uno degli indirizzi di questo computer, o non usarlo.
       *[Plain] Dai a --listen uno degli indirizzi di questo computer, come 127.0.0.1:8080.
    }
give_an_address = scrivi un indirizzo e una porta, come 127.0.0.1:8080
