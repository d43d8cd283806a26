member_not_removed = { $name } sigue en el club: no está de baja.
removed_are_listed = Mira la lista de socios dados de baja.
    .terminal = Mira quién está de baja con `circolo member list --removed`.
member_was_erased = Se borró a { $id }, y no queda nada suyo.
add_them_anew = Si esa persona vuelve, añádela como un socio nuevo.
id_is_anothers_now = El usuario { $id } ahora es de otra persona.
backups_still_hold_them = Sus datos siguen en las copias de seguridad y las exportaciones anteriores. Borra las que no necesites, y quita a esa persona de tu propia hoja de cálculo.
scrub_must_wait = Su texto ya no está en ninguna tabla, pero sigue en los bytes del archivo: otro programa lo está leyendo, o el disco está muy lleno. Se intentará otra vez en el próximo arranque, y cada minuto si hay un servidor.
