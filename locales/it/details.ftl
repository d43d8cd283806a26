detail_name = { $detail ->
       *[Name] nome
        [Email] email
        [Phone] telefono
        [Born] data di nascita
        [Guardians] referenti
        [Language] lingua
    }
not_an_email = { $typed } non è un indirizzo email.
email_too_long = Un indirizzo email è lungo al massimo { $most } byte.
write_an_email_like = Scrivi un solo indirizzo, come nome@example.org.
not_a_phone = { $typed } non è un numero di telefono: servono almeno { $fewest } cifre.
write_a_phone_like = Scrivilo come lo componi, per esempio +39 06 0000 0000.

too_many_guardians = Un socio può avere al massimo { $most } referenti.
name_fewer_guardians = Indicane meno.
own_guardian = Come referente di { $name } serve un'altra persona.
guardian_is_dependant = { $name } è già referente di { $guardian }, quindi non può valere anche il contrario.
choose_another_guardian = Scegli un altro socio.

choose_or_leave_out_id = Scegline un altro, o non scriverlo: ne verrà creato uno.
namesake_exists = Nel circolo c'è già qualcuno che si chiama { $name }, con l'ID { $id }.
code_would_be_replaced = { $name } ha un codice non ancora usato. Con uno nuovo, il vecchio tagliando non vale più.

not_a_public_url = { $typed } non è l'indirizzo di un circolo.
write_a_public_url_like = Scrivilo come https://club.example.org, senza altro dopo.
too_many_slips = Si possono preparare al massimo { $most } tagliandi per volta.
ask_for_slips_in_parts = Chiedili in più volte.
slips_lead_nowhere = I tagliandi portano a { $url }, che dai telefoni dei soci non si apre. Metti l'indirizzo pubblico del circolo nelle impostazioni.
    .terminal = I tagliandi portano a { $url }, che dai telefoni dei soci non si apre. Imposta l'indirizzo del circolo con `circolo settings public-url URL`.
