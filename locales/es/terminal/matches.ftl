match_heading = { $title }, partida { $id } ({ $counts }), entre { $names }
match_invites_you = { $has_keys ->
        [true] { $name } te invita. Puedes responder hasta el { $due }.
       *[false] { $name } te invita. Tienes hasta el { $due }: `circolo accept { $id }`, o decline para rechazar.
    }
match_awaits_answers = Esperando la respuesta de { $names }, hasta el { $due }.
match_awaits_you = Tu turno, hasta el { $due }.
match_awaits_move = Esperando la jugada de { $names }, hasta el { $due }.

match_call = { $is_an_invitation ->
        [true] Te invitan: { $title } contra { $others }, partida { $id }.
       *[false] Tu turno: { $title } contra { $others }, partida { $id }.
    }
match_cell_game = { $more ->
        [0] { $game } vs. { $first }
       *[other] { $game } vs. { $first } +{ $more }
    }
match_cell_called_off = cancelada
match_cell_invited = invitación
match_cell_your_turn = tu turno
match_cell_declined = rechazada

match_commands = También puedes escribir resign (abandonar), rules (reglas) o q para salir: el desafío te espera.
match_ask_answer = Escribe accept (aceptar) o decline (rechazar)
match_ask_while_waiting = Esperando a { $names } (q para salir)
match_ask_rematch = ¿Revancha?
match_ask_members = { $most ->
        [one] Socio al que invitas
       *[other] A quién invitas (hasta { $most } socios, separados por comas)
    }
menu_your_turn = Tu turno
play_choice_your_turn = Tu turno ({ $count })
play_choice_match = Invitar a socios
play_choice_daily = Partida del día

daily_heading = { $heading }, la del { $day }
daily_cell_game = { $game } del día
daily_to_share = Para compartir:
daily_nothing_to_share = La partida { $id } no es una partida del día que hayas terminado.
daily_share_when_over = Termina una, y luego indica su número.
