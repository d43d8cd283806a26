mastermind_rules =
    Trova i quattro pioli segreti in dieci tentativi. Scrivi quattro lettere, come
    RGBY. Giusto (●): colore e posto sono esatti. Fuori posto (○): il colore c'è,
    ma altrove. Se vinci fai 11 punti, meno i tentativi che hai usato.
mastermind_ask_no_repeats = Vuoi un segreto senza colori ripetuti (allenamento)?
mastermind_ask_show_secret = Vuoi vedere subito il segreto (allenamento)?

mastermind_answer = { $sinks ->
        [one] { $sinks } giusto
       *[other] { $sinks } giusti
    }, { $hits } fuori posto
mastermind_guess_told = { $code }: { $answer }.
mastermind_advice = { $candidates ->
        [1] Prova { $guess }: è l'unico segreto possibile.
       *[other] Prova { $guess }: restano { $candidates } segreti possibili.
    }

how_to_write_pegs = Scrivi quattro lettere tra R (rosso), G (verde), B (blu), Y (giallo), C (celeste) e M (magenta), per esempio RGBY.
no_such_colour = Nessun colore si chiama { $typed }.
letter_is_no_colour = { $letter } in { $typed } non è un colore.
wrong_number_of_pegs = { $typed } ha { $found ->
        [one] { $found } piolo
       *[other] { $found } pioli
    }, e ne servono { $wanted }.
secret_repeats_a_colour = Il segreto ripete un colore, e in questa variante non si può.
choose_different_colours = Scegli quattro colori diversi, o permetti le ripetizioni.
    .terminal = Scegli quattro colori diversi, o togli --no-repeats.
mastermind_not_an_option = { $typed } non è un'opzione.
not_an_answered_guess = { $typed } non è un tentativo con la sua risposta.
how_to_write_an_answered_guess = Scrivi TENTATIVO=GIUSTI,FUORI_POSTO, per esempio RRGB=1,2.
no_secret_answers = { $no_repeats ->
        [true] Nessun segreto senza ripetizioni risponde a { $code } con { $answer }.
       *[false] Nessun segreto risponde a { $code } con { $answer }.
    }
answers_contradict = Le risposte si contraddicono: { $no_repeats ->
        [true] nessun segreto senza ripetizioni
       *[false] nessun segreto
    } ancora possibile prima del tentativo { $number } risponde a { $code } con { $answer }.
count_the_pegs_again = Conta di nuovo: prima i giusti, e ogni piolo una volta sola.
check_sinks_and_hits = Controlla i giusti e i fuori posto di ogni tentativo.
