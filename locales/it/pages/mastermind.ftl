red_label = Rosso
green_label = Verde
blue_label = Blu
yellow_label = Giallo
cyan_label = Celeste
magenta_label = Magenta
sinks_and_hits = { $sinks ->
        [one] { $sinks } giusto
       *[other] { $sinks } giusti
    }, { $hits } fuori posto.
tries_remaining = { $tries ->
        [one] Resta { $tries } tentativo.
       *[other] Restano { $tries } tentativi.
    }
spoken_guess = Tentativo { $number }: { $colours }.
sink_legend = Giusto: colore e posto
hit_legend = Fuori posto: solo colore
spoken_draft = Prossimo tentativo: { $colours }.
spoken_empty_draft = Prossimo tentativo: vuoto.
spoken_secret = Il segreto è { $colours }.
spoken_hidden_secret = Il segreto è coperto.
secret_label = Segreto
mastermind_pitch = Scopri il segreto in dieci tentativi.
mastermind_rule_aim = È il Mastermind: trova la fila segreta di quattro pioli in dieci tentativi. I colori possono ripetersi.
mastermind_rule_answers = Un piolo è «giusto» se indovini colore e posto. È «fuori posto» se il colore c'è, ma altrove.
mastermind_rule_score = Se vinci fai 11 punti, meno i tentativi che hai usato.
mastermind_rule_keys = Con la tastiera: R rosso, G verde, B blu, Y giallo, C celeste, M magenta, poi Invio.
secret_help = Quattro lettere tra R (rosso), G (verde), B (blu), Y (giallo), C (celeste) e M (magenta).
no_repeats_label = Nessun colore ripetuto nel segreto
show_secret_label = Mostra subito il segreto
guess_label = Prova
empty_label = Vuoto
choose_four_pegs_first = Prima scegli quattro pioli.
prompt_without_repeats = Nel segreto nessun colore si ripete.
prompt_with_repeats = Scegli quattro pioli, anche uguali.
take_a_peg_back = Togli un piolo
