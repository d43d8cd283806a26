match_heading = { $title }, partita { $id } ({ $counts }), tra { $names }
match_invites_you = { $has_keys ->
        [true] { $name } ti invita. Rispondi entro { $due }.
       *[false] { $name } ti invita. Rispondi entro { $due }: `circolo accept { $id }`, o decline per rifiutare.
    }
match_awaits_answers = In attesa di una risposta da { $names }, entro { $due }.
match_awaits_you = Tocca a te: muovi entro { $due }.
match_awaits_move = Tocca a { $names }, entro { $due }.

match_call = { $is_an_invitation ->
        [true] Hai un invito: { $title } contro { $others }, partita { $id }.
       *[false] Tocca a te: { $title } contro { $others }, partita { $id }.
    }
match_cell_game = { $more ->
        [0] { $game } con { $first }
       *[other] { $game } con { $first } +{ $more }
    }
match_cell_called_off = annullata
match_cell_invited = invito
match_cell_your_turn = tocca a te
match_cell_declined = rifiutata

match_commands = Puoi anche scrivere resign (abbandona), rules (regole), o q per uscire: la sfida ti aspetta.
match_ask_answer = Scrivi accept (accetta) o decline (rifiuta)
match_ask_while_waiting = In attesa di { $names } (q per uscire)
match_ask_rematch = Vuoi la rivincita?
match_ask_members = { $most ->
        [one] Socio da invitare
       *[other] Fino a { $most } soci da invitare, separati da virgole
    }
menu_your_turn = Tocca a te
play_choice_your_turn = Tocca a te ({ $count })
play_choice_match = Invita dei soci
play_choice_daily = Partita del giorno

daily_heading = { $heading }, giorno { $day }
daily_cell_game = { $game } del giorno
daily_to_share = Da condividere:
daily_nothing_to_share = La partita { $id } non è una partita del giorno che hai finito.
daily_share_when_over = Finiscine una, poi indica il suo ID.
