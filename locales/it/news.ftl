notice_unknown = Tra i tuoi avvisi non c'è il numero { $id }.
notices_are_listed = Guarda i tuoi avvisi.
    .terminal = Li trovi con `circolo notices`.

only_admin_tells_the_club = Solo un amministratore può fare un annuncio a tutto il circolo.
only_organisers_see_hearers = Solo gli amministratori e gli organizzatori della gita vedono a chi è arrivato un annuncio.
announcement_is_empty = L'annuncio è vuoto.
write_the_announcement = Scrivi quello che vuoi far sapere.
too_many_announcements = Un socio può fare al massimo { $most } annunci al giorno.
announcement_unknown = L'annuncio { $id } non esiste.
announcement_not_yours = L'annuncio { $id } è solo per i passeggeri di quella gita.
announcements_are_listed = Guarda gli annunci.
    .terminal = Li trovi con `circolo announcements`.
announced_to_the_club = — { $name }, a tutto il circolo
announced_to_passengers = — { $name }, ai passeggeri della { $trip }
announced_trip = Novità in programma: { $trip }.
announced_trip_opens_later = Novità in programma: { $trip }. Le prenotazioni aprono { $at }.
announced_opening = Sono aperte le prenotazioni per la { $trip }.
new_trip_is_announced = Il circolo è stato avvisato, con l'annuncio { $id }.
new_trip_and_opening_announced = Il circolo è stato avvisato, con l'annuncio { $id }, e lo sarà di nuovo quando aprono le prenotazioni.
has_not_read_it = non l'ha letto

link_leads_nowhere = Il link porta a { $url }, che funziona solo sul computer del server. Un amministratore può impostare l'indirizzo pubblico del circolo.
    .terminal = Il link porta a { $url }, che funziona solo sul computer del server. Un amministratore può cambiarlo con `circolo settings public-url URL`.
share_heading = { $name }, { $at }
share_route = Percorso: { $route }
share_stop = Fermata: { $name }, { $at }
share_back = Ritorno: { $at }
share_cancelled = Questa gita è annullata.
share_has_left = Questa gita è già partita.
share_opens = Le prenotazioni aprono { $at }:
share_closed = Le prenotazioni sono chiuse.
share_free = { $count ->
        [0] Siamo al completo. Mettiti in lista d'attesa:
        [one] C'è { $count } posto libero. Prenota qui:
       *[other] Ci sono { $count } posti liberi. Prenota qui:
    }

feed_unknown = Questo indirizzo non è un calendario del circolo, o è stato sostituito.
get_a_new_feed = Entra, e chiedi l'indirizzo del tuo calendario.
feed_place = { $passenger }: { $place }
