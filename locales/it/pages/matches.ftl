play_together_label = Gioca in compagnia
invite_members_label = Invita dei soci
invite_title = Invito: { $game }
invitee_label = { $first ->
        [true] Socio
       *[false] Un altro socio, se vuoi
    }
about_inviting = { $several ->
        [true] Ci sono tre giorni per rispondere. Nei posti rimasti gioca il banco.
       *[false] Ci sono tre giorni per rispondere.
    }
send_the_invitation = Invita
match_label = Sfida
lobby_called_off = Questa sfida è annullata, e non conta.
lobby_without_you = Non giochi in questa sfida.
lobby_invites_you = { $name } ti invita a giocare. Scadenza per rispondere: { $at }.
lobby_waits = Si comincia quando hanno risposto tutti, oppure alla scadenza ({ $at }) con chi ha accettato.
presence_badge = { $presence ->
       *[invited] In attesa
        [accepted] { $host ->
                [true] Organizza
               *[false] Ha accettato
            }
        [declined] { $host ->
                [true] Ha rinunciato
               *[false] Ha rifiutato
            }
        [unanswered] Non risponde
        [resigned] Ha abbandonato
        [removed] Ex socio
        [timed_out] Tempo scaduto
    }
accept_the_match = Accetta
decline_the_match = Rifiuta
withdraw_from_match = { $host ->
        [true] Ritira l'invito
       *[false] Ritirati
    }
invite_again_label = Invita di nuovo

your_turn_label = Tocca a te
match_calls_you = { $inviting ->
        [true] Hai un invito
       *[false] Tocca a te
    }
match_waits_for = In attesa di { $names }
match_due = scadenza: { $at }
match_against = { $game } contro { $names }
not_played_badge = Non giocata
match_left_by = { $presence ->
       *[resigned] { $name } ha abbandonato.
        [removed] { $name } ha lasciato il circolo.
        [timed_out] { $name } non ha mosso per tre giorni.
    }
match_rule_time = Puoi muovere subito, o con calma nei giorni dopo. Chi non muove per tre giorni perde, come chi abbandona. Non ci sono aiuti e non si annullano mosse.
about_resigning_a_match = Perdi questa sfida, e non puoi più riprenderla.
rematch_label = { $asked ->
        [true] Accetta la rivincita
       *[false] Rivincita
    }

daily_title = { $game } del giorno
daily_of = Del giorno: { $day }
daily_pitch = Oggi la stessa partita per tutti.
daily_rule = Per la classifica puoi giocarla una volta sola, e conta appena la cominci. Finiscila entro mezzanotte.
take_the_daily_deal = Gioca quella di oggi
days_in_a_row = { $days ->
        [one] { $days } giorno
       *[other] { $days } giorni
    } di fila.
share_your_result = Condividi il risultato
daily_table_label = Classifica
