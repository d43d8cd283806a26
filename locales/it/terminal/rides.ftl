seats_counted = { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    }
room_on_trip = { $free ->
        [one] { $free } posto libero
       *[other] { $free } posti liberi
    } su { $seats }
room_on_trip_with_line = { room_on_trip }, { $waiting } in attesa
room_on_trip_with_held = { room_on_trip }, { $held ->
        [one] { $held } tenuto
       *[other] { $held } tenuti
    } per chi aspetta, { $waiting } in attesa
the_departure = Partenza
the_return = Ritorno
clock_and_place = { $clock } { $place }

vehicle_was_added = Aggiunto il { $vehicle }, con { seats_counted }. Si può già prenotare.
vehicle_was_added_in_rows = Aggiunto il { $vehicle }, con { seats_counted } in { $rows ->
        [one] { $rows } fila
       *[other] { $rows } file
    } da { $columns }. Si può già prenotare.
vehicle_was_removed = { $count ->
        [0] Tolto il { $vehicle }.
        [one] Tolto il { $vehicle }. La gita { $trips } è annullata.
       *[other] Tolto il { $vehicle }. Le gite { $trips } sono annullate.
    }
floor_legend = I posti tra parentesi sono riservati: possono darli solo gli organizzatori.
vehicle_heading = { CAPITALISED($vehicle) }

trip_was_changed = { $done ->
        [Added] Aggiunta la { $trip }, con { $vehicles }: { $room }.
        [Extended] Ampliata la { $trip }, ora con { $vehicles }: { $room }.
        [Reopened] Riaperta la { $trip }, con { $vehicles }: { $room }.
       *[Changed] Modificata la { $trip }, con { $vehicles }: { $room }.
    }
trip_was_cancelled = Annullata la { $trip }.
swap_was_made = Mezzo sostituito nella { $trip }: { $room }.
swap_would_do = Se { $new } sostituisce { $old } nella { $trip }:
drop_would_do = Se togli { $old } dalla { $trip }:
drop_was_made = Tolto il mezzo { $old } dalla { $trip }: { $room }.
trip_was_called_off = La { $trip } è annullata.
offer_was_made = { $withdrawn ->
        [true] L'auto { $number } non è offerta per la { $trip }.
       *[false] L'auto { $number } è offerta per la { $trip }. I suoi posti si potranno prenotare quando un organizzatore la aggiunge.
    }
swap_would_move_nobody = Nessuno cambierebbe o perderebbe il posto.

card_heading = { CAPITALISED($trip) }, con { $vehicles }: { $room }.
card_call = { $at }  { $place }
card_offer = { $name } offre l'auto { $number }, con { seats_counted }.
rule_opens = Le prenotazioni aprono { $at }.
rule_closes = { $is_closed ->
        [true] Le prenotazioni si sono chiuse { $at }.
       *[false] Le prenotazioni chiudono { $at }.
    }
rule_most_seats = Un socio può prenotare al massimo { $most ->
        [one] { $most } posto
       *[other] { $most } posti
    }.
rule_guests_from = Per gli ospiti si prenota da { $at }.
rule_holding = I posti che si liberano sono tenuti per il primo gruppo in attesa, finché non bastano per tutti o non chiudono le prenotazioni.

reserved_a_seat = Prenotato: { $passenger } ha il posto { $seat } su { $vehicle } (prenotazione { $id }).
reserved_a_place_in_line = In lista d'attesa: { $passenger } ha il numero { $place } (prenotazione { $id }).
reserved_at_a_stop = Si sale alla fermata { $stop }, { $at }.
booking_was_so_already = Non è cambiato nulla: la prenotazione era già così.
this_is_the_trip = { $under_way ->
        [true] Si tratta della { $trip }, che è in viaggio.
       *[false] Si tratta della { $trip }.
    }

seat_map_heading = { $held ->
        [true] { $vehicle }, { $seats ->
            [one] { $seats } posto tenuto
           *[other] { $seats } posti tenuti
        } per chi aspetta
       *[false] { $vehicle }, { $seats ->
            [one] { $seats } posto libero
           *[other] { $seats } posti liberi
        }
    }
seat_map_legend = × è un posto riservato: possono darlo solo gli organizzatori.
seat_map_own_stop = Fermata di { $passenger }: { $pick_up }.
seat_map_trip = { $state ->
        [Cancelled] { CAPITALISED($trip) }: annullata.
        [UnderWay] { CAPITALISED($trip) }: in viaggio.
        [Left] { CAPITALISED($trip) }: già partita.
       *[Ahead] { CAPITALISED($trip) }: { $room }.
    }
seat_map_shared_trip = { $state ->
        [Cancelled] { CAPITALISED($trip) }, con { $vehicles }: annullata.
        [UnderWay] { CAPITALISED($trip) }, con { $vehicles }: in viaggio.
        [Left] { CAPITALISED($trip) }, con { $vehicles }: già partita.
       *[Ahead] { CAPITALISED($trip) }, con { $vehicles }: { $room }.
    }
seat_map_line = In attesa: { $passengers }
seat_map_place_in_line = { $place }. { $passenger }

trip_named_by_places = { $from } – { $to }
trip_named_by_start = Gita da { $from }
trip_named_by_end = Gita per { $to }
drivers_list_trip = { $cancelled ->
        [true] { CAPITALISED($trip) }: annullata.
       *[false] { CAPITALISED($trip) }: { $room }.
    }
drivers_list_heading = { $heading }: { $count }
drivers_list_load = { $passengers ->
        [one] { $passengers } passeggero
       *[other] { $passengers } passeggeri
    } su { seats_counted }
drivers_list_waiting = Lista d'attesa
drivers_list_in_line = { $count } in attesa
drivers_page_title = { $trip }: liste per gli autisti
drivers_page_cancelled = Annullata
drivers_page_undated = Senza data
drivers_page_free_seat = libero
drivers_page_kept_seat = riservato
drivers_page_empty_seats = Posti vuoti
cannot_make_the_page = Non riesco a creare la pagina: { $cause }.
cannot_make_the_spreadsheet = Non riesco a creare il foglio di calcolo

calendar_without_a_name = Gite del circolo
calendar_cancelled_trip = Annullata: { $trip }
calendar_description = Gita { $id }, con { $vehicles }.
calendar_waiting_trip = Lista d'attesa: { $trip }
