member_not_removed = { $name } fa ancora parte del circolo.
removed_are_listed = Guarda l'elenco dei soci tolti.
    .terminal = Trovi i soci tolti con `circolo member list --removed`.
member_was_erased = I dati di { $id } sono stati cancellati, e non ne resta nulla.
add_them_anew = Se questa persona torna, aggiungila come nuovo socio.
id_is_anothers_now = Ora l'ID { $id } è di un'altra persona.
backups_still_hold_them = I suoi dati restano nelle copie di sicurezza e nelle esportazioni già fatte. Elimina quelle che non ti servono, e togli il nome anche dal tuo foglio di calcolo.
scrub_must_wait = I suoi dati sono spariti da tutte le tabelle, ma nel file ne restano tracce: un altro programma lo sta leggendo, o il disco è troppo pieno. Ci riprovo al prossimo avvio, e il server ci riprova ogni minuto.
