only_admin_reads_log = Solo un administrador puede leer el registro.
progress_events_read = { $count } sucesos leídos
event_not_written = No se pudo anotar un suceso en el registro.
event_unreadable = No se puede leer el suceso { $id } del registro.
event_check_the_club = Avisa a quien se ocupa del club.
event_lost_a_record = El suceso { $id } del registro remite a un dato que falta.
    .terminal = Mira qué pasa con `circolo db check`.

event_signed_up = { $admin ->
        [true] { $name } se inscribió, y es la primera persona que administra el club.
       *[false] { $name } se inscribió.
    }
event_member_imported = Se añadió a { $name } desde una lista de socios.
event_member_added = Se añadió a { $name } al club.
event_member_edited = Cambios en los datos de { $name }: { $changed }.
event_member_restored = { $name } vuelve a ser parte del club.
event_member_erased = Se borró a un socio.
event_member_promoted = { $name } pasó a administrar el club.
event_member_demoted = { $name } ya no administra el club.
event_member_removed = Se dio de baja a { $name }.
event_reset_code_issued = Se creó un código de acceso para { $name }.
event_reset_code_used = { $name } eligió contraseña con un código.
event_password_changed = { $name } cambió su contraseña.
event_password_reset = Quien tiene el archivo del club restableció la contraseña de { $name }.

event_setting_changed = El ajuste «{ $name }» pasó a ser { $value }.
event_secret_changed = Se cambió el ajuste «{ $name }».
event_setting_cleared = Se dejó vacío el ajuste «{ $name }».
event_zone_rules_followed = El club adoptó las reglas horarias { $edition } de { $zone }.
event_database_restored = Se restauró el club desde una copia.

event_vehicle_added = Se añadió el { $vehicle }.
event_vehicle_removed = Se dio de baja el { $vehicle }.
event_vehicle_handed_over = El { $vehicle } pasó de { $from } a { $to }.
event_trip_added = Se añadió el { $trip }. Vehículos: { $vehicles }.
event_trip_edited = El { $before } pasó a ser el { $trip }.
event_trip_revised = En el { $trip } se cambió lo siguiente: { $changed }.
event_car_offered = Se ofrece el { $vehicle } para el { $trip }.
event_offer_withdrawn = Ya no se ofrece el { $vehicle } para el { $trip }.
event_trip_reopened = Se reabrió el { $trip }.
event_trip_extended = Se añadió el { $vehicle } al { $trip }.
event_vehicle_swapped = El { $new } sustituyó al { $old } en el { $trip }.
event_vehicle_left_trip = Se quitó el { $vehicle } del { $trip }.
event_organiser_added = { $name } pasó a organizar el { $trip }.
event_organiser_removed = { $name } ya no figura entre los organizadores del { $trip }.
event_trip_approved = { $approved ->
        [true] Los organizadores del { $trip } pueden ver los teléfonos de los pasajeros.
       *[false] Los organizadores del { $trip } ya no pueden ver los teléfonos de los pasajeros.
    }
event_trip_cancelled = Se canceló el { $trip }.

event_announced = { $kind ->
       *[Club] Se hizo el anuncio { $id } a todo el club.
        [Passengers] Se hizo el anuncio { $id } a los pasajeros del viaje.
        [NewTrip] El anuncio { $id } informó al club del nuevo viaje.
        [Opening] El anuncio { $id } informó al club de que ya se puede reservar.
    }
event_mail_chosen = { $choice ->
       *[All] { $name } recibe todo el correo del club.
        [Changes] { $name } solo recibe correo sobre los cambios.
        [None] { $name } no recibe correo.
    }
event_feed_issued = { $name } tiene una dirección nueva para su calendario.

event_game_started = Empezó la partida { $id } ({ $game }).
event_game_helped = La partida { $id } ({ $game }) se abandonó por pedir una pista o deshacer, y sigue como práctica.
event_game_ended = { $status ->
       *[Won] { $name } ganó la partida { $id } ({ $game }).
        [Lost] { $name } perdió la partida { $id } ({ $game }).
        [Drawn] { $name } empató la partida { $id } ({ $game }).
        [Resigned] { $name } abandonó la partida { $id } ({ $game }).
    }
event_tournament_run = Se jugó el torneo { $id } contra { $name }.
event_house_tournament_run = Se jugó el torneo { $id } contra la casa.
event_league_run = Se jugó la liga { $id }.
event_daily_lapsed = La partida { $id } ({ $game }) estaba sin terminar al acabar su día, y sigue como práctica.
event_match_offered = Se invitó a { $name } a la partida { $id } ({ $game }).
event_match_seat_changed = { $presence ->
       *[Accepted] { $name } aceptó la partida { $id } ({ $game }).
        [Declined] { $name } rechazó la partida { $id } ({ $game }).
        [Unanswered] { $name } no respondió a la invitación a la partida { $id } ({ $game }).
        [Resigned] { $name } abandonó la partida { $id } ({ $game }).
        [Removed] { $name } dejó la partida { $id } ({ $game }) al dejar el club.
        [TimedOut] A { $name } se le acabó el tiempo en la partida { $id } ({ $game }).
    }
event_match_called_off = Se canceló la partida { $id } ({ $game }).
event_match_played = Siguió la partida { $id } ({ $game }).
event_turn_came = Llegó el turno de { $name } en la partida { $id } ({ $game }).
event_season_added = Se añadió la temporada { $name }.
event_season_removed = Se quitó la temporada { $name }.
event_game_voided = Se anuló el resultado de { $name } en la partida { $id }.
event_tournament_voided = Se anuló el resultado de { $name } en el torneo { $id }.
event_board_revised = Se guardó la versión { $revision } del tablero { $board }.
