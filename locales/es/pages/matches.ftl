play_together_label = Jugar con otros
invite_members_label = Invitar a socios
invite_title = { $game }: invitar
invitee_label = { $first ->
        [true] Socio
       *[false] Otro socio, si quieres
    }
about_inviting = { $several ->
        [true] Tienen tres días para responder. La casa ocupa los lugares que sobren.
       *[false] Tiene tres días para responder.
    }
send_the_invitation = Invitar
match_label = Desafío
lobby_called_off = Este desafío se canceló, y no cuenta.
lobby_without_you = Tú no juegas en este desafío.
lobby_invites_you = { $name } te invita a jugar. Puedes responder hasta el { $at }.
lobby_waits = Se empieza cuando todos respondan, o el { $at }, con quienes hayan aceptado.
presence_badge = { $presence ->
       *[invited] Pendiente
        [accepted] { $host ->
                [true] Invita
               *[false] Aceptó
            }
        [declined] { $host ->
                [true] Se retiró
               *[false] Rechazó
            }
        [unanswered] No respondió
        [resigned] Abandonó
        [removed] Dejó el club
        [timed_out] Sin tiempo
    }
accept_the_match = Aceptar
decline_the_match = Rechazar
withdraw_from_match = { $host ->
        [true] Cancelarlo
       *[false] Retirarse
    }
invite_again_label = Invitar otra vez

your_turn_label = Tu turno
match_calls_you = { $inviting ->
        [true] Te invitan
       *[false] Tu turno
    }
match_waits_for = Esperando a { $names }
match_due = hasta el { $at }
match_against = { $game } contra { $names }
not_played_badge = No se jugó
match_left_by = { $presence ->
       *[resigned] { $name } abandonó.
        [removed] { $name } dejó el club.
        [timed_out] { $name } pasó tres días sin jugar.
    }
match_rule_time = Se puede jugar de un tirón o a lo largo de varios días. Si pasas tres días sin jugar, pierdes, igual que si abandonas. No hay pistas ni se puede deshacer.
about_resigning_a_match = Pierdes este desafío, y no podrás retomarlo.
rematch_label = { $asked ->
        [true] Aceptar revancha
       *[false] Revancha
    }

daily_title = { $game } del día
daily_of = Partida del { $day }
daily_pitch = Hoy, la misma partida para todos.
daily_rule = Tienes una sola oportunidad oficial, que cuenta desde que empiezas. Termínala antes de medianoche.
take_the_daily_deal = Jugar la de hoy
days_in_a_row = { $days } días seguidos.
share_your_result = Compartir resultado
daily_table_label = Puestos
