detail_name = { $detail ->
       *[Name] nombre
        [Email] correo
        [Phone] teléfono
        [Born] fecha de nacimiento
        [Language] idioma
        [Guardians] tutores
    }
not_an_email = { $typed } no es una dirección de correo.
email_too_long = Una dirección de correo puede tener hasta { $most } bytes.
write_an_email_like = Escribe una sola dirección, como nombre@example.org.
not_a_phone = { $typed } no es un número de teléfono: debe tener al menos { $fewest } cifras.
write_a_phone_like = Escríbelo como lo marcarías, por ejemplo +34 900 000 000.

too_many_guardians = Un socio puede tener hasta { $most } tutores.
name_fewer_guardians = Indica menos.
own_guardian = { $name } no puede estar a su propio cargo.
guardian_is_dependant = { $guardian } está a cargo de { $name }, así que no puede ser también al revés.
choose_another_guardian = Elige a otro socio.

choose_or_leave_out_id = Elige otro, o no pongas ninguno y se creará uno.
namesake_exists = En el club ya hay alguien que se llama { $name }, con el usuario { $id }.
code_would_be_replaced = { $name } tiene un código sin usar. Si le das otro, su papeleta ya no servirá.

not_a_public_url = { $typed } no es la dirección de un club.
write_a_public_url_like = Escríbela como https://club.example.org, sin nada detrás.
too_many_slips = Se pueden hacer hasta { $most } papeletas de una vez.
ask_for_slips_in_parts = Pídelas por partes.
slips_lead_nowhere = Las papeletas llevan a { $url }, que no se abre en los teléfonos de los socios. Pon la dirección pública del club en los ajustes.
    .terminal = Las papeletas llevan a { $url }, que no se abre en los teléfonos de los socios. Pon la dirección del club con `circolo settings public-url URL`.
