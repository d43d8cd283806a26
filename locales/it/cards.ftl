card_unknown = Nessuna carta si chiama { $typed }.
card_rule = Scrivi il valore (A, da 2 a 10, J, Q, K) e poi il seme (H cuori, D quadri, C fiori, S picche), come 10H, oppure il nome, come dieci di cuori.
card_named_twice = La carta { $name } ({ $code }) compare due volte.
card_one_of_each = Nel mazzo ogni carta c'è una volta sola.
cards_not_a_hand = Una mano ha { $size } carte, e questa ne ha { $found }.
cards_name_five = Scrivi cinque carte, per esempio AS KH 10D 4C 2S.
cards_deck_runs_out = Non puoi pescare { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }: il mazzo ne ha solo { $left }.
cards_draw_at_most = Pescane al massimo { $left }.
card_in_brief = { $rank }{ $suit ->
       *[Hearts] ♥
        [Diamonds] ♦
        [Clubs] ♣
        [Spades] ♠
    }

cards_rank = { $rank ->
        [11] fante
        [12] donna
        [13] re
        [14] asso
       *[other] { $rank }
    }
cards_top = carta alta { cards_rank }
cards_pair = coppia di { $rank ->
        [11] fanti
        [12] donne
        [13] re
        [14] assi
       *[other] { $rank }
    }
cards_triple = tris di { $rank ->
        [11] fanti
        [12] donne
        [13] re
        [14] assi
       *[other] { $rank }
    }
cards_flush = colore
cards_four_of_a_kind = poker

cards_trump_needed = Per giocare a briscola serve il seme di briscola.
cards_choose_a_trump = Scegli cuori, quadri, fiori o picche.
    .terminal = Scegli hearts (cuori), diamonds (quadri), clubs (fiori) o spades (picche), per esempio --trump hearts.
cards_has_no_trump = Nel gioco { $game } non c'è un seme di briscola.
cards_leave_trump_out = Non indicare il seme, o gioca a briscola.
