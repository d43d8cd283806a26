key_move = ↑↓ muovi
key_move_on_map = ↑↓←→ muovi
key_scroll = ↑↓ scorri
key_choose = Invio scegli
key_go_on = Invio avanti
key_back = Esc torna
key_quit = Esc chiudi
key_yes = s sì
key_no = n no
key_next_vehicle = Tab altro mezzo
key_book = Invio prenota
key_change_booking = Invio cambia
key_details = i dettagli
key_more = m altro
key_absent = - assente
key_slide = ↑↓←→ sposta
key_pegs = RGBYCM piolo
key_change_peg = ↑↓←→ cambia
key_guess = Invio prova
key_go = g VADO
key_die = d LASCIO
key_toss = Invio tira
key_to_the_end = a fino in fondo
key_which_game = ←→ gioco
key_play = Invio gioca
key_accept = y accetta
key_decline = x rifiuta
key_hint = h aiuto
key_undo = u annulla
key_resign = x abbandona
key_new_game = { $is_a_match ->
        [true] n rivincita
       *[false] n nuova
    }
key_options = o opzioni
key_rules = ? regole
key_leave_game = { $is_open ->
        [true] q salva ed esci
       *[false] q esci
    }

screen_is_working = Un momento… Ctrl-C per fermare.
screen_is_cut_off = Senza collegamento
screen_typed = { $fits ->
        [true] Hai scritto: { $typed }
       *[false] Non è nell'elenco: { $typed }
    }
screen_yes_or_no = { $is_yes ->
        [true] Sì
       *[false] No
    }
screen_nothing_to_pick = Non c'è nulla da scegliere.
screen_rules = Regole
label_and_value = { $label }: { $value }

home_menu = Menu
home_not_logged_in = Senza accesso
home_welcome = Benvenuti
home_welcome_text =
    Prenota un posto nelle gite del circolo, e gioca ai suoi cinque giochi.
    {" "}
    Scegli con le frecce, o scrivi un numero, e premi Invio.
    {" "}
    Con un lettore di schermo, avvia così:
    circolo --plain
home_next_seat = Il tuo prossimo posto
home_no_seat = Nessuno. Le gite sono in «Viaggi».
home_trip = { CAPITALISED($trip) }
home_notices = { $unread ->
        [0] Avvisi
       *[other] Avvisi ({ $unread } da leggere)
    }
home_no_notices = Nulla da leggere.
home_notice = Avviso
home_notice_text = { $is_urgent ->
        [true] Urgente: { $text }
       *[false] { $text }
    }
home_ask_about_notice = E adesso?
home_dismiss = Segna come letto
home_open_subject = { $is_a_game ->
        [true] Apri la partita
       *[false] Apri la gita
    }
home_games = Partite che ti aspettano
home_no_games = Nessuna. Comincia con «Gioca».

rides_no_trips = Non ce ne sono ancora. Aggiungi un mezzo, e si potrà subito prenotare.
trip_when = { $at }
trip_when_and_state = { CAPITALISED($when) }, { $state }
trip_state_called_off = annullata
trip_state_left = { $under_way ->
        [true] in viaggio
       *[false] già partita
    }
trip_state_opens = si prenota da { $at }
trip_state_closed = prenotazioni chiuse; { $room }
trip_ask_about_booking = Che cosa vuoi fare con questa prenotazione?
trip_ask_what_to_do = Che cosa vuoi fare con questa gita?
place_in_brief = { $passenger }: posto { $seat } su { $vehicle }
place_in_brief_waiting = { $passenger }: numero { $place } in lista d'attesa
vehicle_in_brief = { $number } ({ $kind }, { $seats ->
        [one] { $seats } posto
       *[other] { $seats } posti
    })
plan_ask_seat = { $is_taken ->
        [true] Con chi vuoi scambiare il posto?
       *[false] Quale posto?
    }
plan_waiting_list = Lista d'attesa
plan_join_the_line = Mettiti in lista d'attesa
plan_is_full = Non ci sono posti liberi. Se uno si libera, va al primo in lista.
plan_is_waiting = { $passenger } aspetta un posto.
plan_empty_seat = Il posto { $seat } su { $vehicle } { $is_kept ->
        [true] è riservato: possono darlo solo gli organizzatori.
       *[false] { $is_held ->
            [true] è tenuto per chi aspetta.
           *[false] è libero.
        }
    }
plan_taken_seat = Posto { $seat } su { $vehicle }: { $facts }
entry_in_brief = { $day }, { $name }, { $amount }: { $text }
ask_which_booking = Prenotazione
door_seat = { $seat } su { $vehicle }
door_owes = deve { $amount }

play_about = { $game ->
        [mastermind] Trova quattro pioli nascosti in dieci tentativi
        [goose] Quattro pedine in gara sul percorso
        [poker] VADO o LASCIO contro il banco
        [puzzle] Rimetti in ordine 24 tessere
        [tournament] Una mano dopo l'altra, cinque carte a testa
       *[other] {""}
    }
play_about_an_open_game = La partita { $id } è in corso: Invio la riprende, n ne apre un'altra
play_about_a_match = Una sfida, in cui ognuno gioca quando ha tempo
play_about_the_daily_deal = Una volta al giorno, la stessa partita per tutti
play_choose_a_game_first = Prima spostati su uno dei giochi.
game_in_brief = { $title }, partita { $id }, { $moves ->
        [0] ancora senza mosse
        [one] dopo { $moves } mossa
       *[other] dopo { $moves } mosse
    }
game_in_brief_waiting = { $title }, partita { $id }, aspetta { $names }
options_title = Opzioni
options_question = Opzioni della nuova partita
options_start = Inizia la partita
options_seed = Una chiave: stesso testo, stessa partita (allenamento)
tournament_tab = { $game ->
        [highest] Carta alta
        [lowest] Carta bassa
        [equal] Carte uguali
       *[briscola] Briscola
    }
tournament_against_the_house = il banco
tournament_terms = { $rounds ->
        [one] { $rounds } mano
       *[other] { $rounds } mani
    } contro { $against }, distribuzione { $deal }{ $trump ->
        [none] {""}
       *[other] , briscola a { $trump }
    }{ $has_seed ->
        [true] , con chiave
       *[false] {""}
    }
tournament_not_yet_played = Premi Invio per dare le carte.
tournament_in_brief = { $day }, { $contest }: { $first } contro { $second }
ask_which_opponent = Avversario
key_withdraw = x ritirati
keys_ask_withdraw = Vuoi ritirarti da questa sfida?
