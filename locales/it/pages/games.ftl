outcome_badge = { $status ->
       *[open] In corso
        [won] Vittoria
        [lost] Sconfitta
        [drawn] Pareggio
        [resigned] Abbandono
    }
void_for_reason = Non vale: { $reason }
ranked_label = In classifica
counts_as_resigned = Conta come abbandono
counts_as_resigned_at = Conta come abbandono a { $score }
ask_to_void = Vuoi invalidare questo risultato?
reason_label = Motivo
void_reason_help = Resta scritto, e lo vedono tutti i soci.
void_the_result = Invalida il risultato
result_is_now_void = Il risultato non vale più, e le classifiche sono aggiornate.
void_button = Invalida
about_practice_games = Se scegli tu la chiave, le regole o il tabellone, la partita è un allenamento e non va in classifica.
game_seed_help = Un testo breve qualsiasi. Con la stessa chiave esce la stessa partita.
game_options_title = { $game }: opzioni
start_label = Inizia
rules_and_options = Regole e opzioni
game_verdict = { $status ->
        [won] Hai vinto!
        [lost] Hai perso.
        [drawn] Pareggio.
       *[resigned] Hai abbandonato.
    }
game_as_it_stands = Ecco la partita com'è adesso.
go_on_as_practice = Vuoi continuare per allenamento?
about_taking_help = Se chiedi un aiuto o annulli una mossa, in classifica la partita conta come abbandonata a questo punto. Poi continui per allenamento.
show_the_hint = Mostra l'aiuto
undo_label = Annulla
the_last_move_is_taken_back = Mossa annullata.
resign_this_game = Vuoi abbandonare la partita?
about_resigning = Finisce qui, e non si può più riprendere.
resign_label = Abbandona
hint_label = Aiuto
new_game_label = Nuova partita
replay_label = Rivedi
ranked_game_label = Partita in classifica
new_game_with_options = Nuova partita con opzioni
how_to_play = Come si gioca
start_a_game = Inizia una partita
options_label = Opzioni
continue_label = Continua
history_label = Storico
tournaments_pitch = Tante mani di carte in un attimo.
open_games_label = Partite in corso
no_games_in_history = Ancora nessuna partita.
all_label = Tutte
games_of_member = Partite di { $member }
moves_so_far = { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
result_in_points = { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }.
spoken_card = { $rank ->
        [A] asso
        [J] fante
        [Q] donna
        [K] re
       *[other] { $rank }
    } di { $suit ->
       *[hearts] cuori
        [diamonds] quadri
        [clubs] fiori
        [spades] picche
    }
spoken_hidden_card = una carta coperta
move_label = Mossa
replay_position = Mossa { $move } di { $moves }
replay_at_start = Inizio della partita.
replay_at_move = Mossa { $move } di { $moves }.
replay_ending = { outcome_badge }: { $result }
pause_label = Pausa
play_button = Avvia
replay_title = Rivedi: { $game }
back_label = Indietro
next_label = Avanti
