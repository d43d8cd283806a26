text_subject = { $field ->
       *[Name] Il nome
        [PassengerName] Il nome del passeggero
        [GuestName] Il nome dell'ospite
        [BoardName] Il nome del tabellone
        [VehicleNumber] Il numero del mezzo
        [Phone] Il numero di telefono
        [Place] Il luogo
        [Title] Il titolo
        [Description] La descrizione
        [Stop] Il nome della fermata
        [Note] La nota
        [Announcement] L'annuncio
        [SeasonName] Il nome della stagione
        [Reason] Il motivo
        [Setting] L'impostazione
    }
text_empty = { text_subject } non può restare in bianco.
text_too_long = { text_subject } può avere al massimo { $most } caratteri.
text_has_controls = { text_subject } non può contenere caratteri di controllo, e { $typed } ne ha.
text_invisible = { text_subject } non può avere solo caratteri invisibili.
text_is_a_path_step = { text_subject } non può essere { $typed }.
use_ordinary_characters = Usa da 1 a { $most } caratteri normali.
shorten_it = Accorcia il testo.
add_a_letter = Aggiungi una lettera o una cifra.
search_too_long = Una ricerca può avere al massimo { $most } caratteri.

id_empty = Manca l'ID.
id_too_long = L'ID { $typed } ha più di { $most } caratteri.
id_bad_letter = L'ID { $typed } non può contenere { $letter }.
id_is_a_path_step = Un ID non può essere { $typed }.
id_invisible = Un ID non può avere solo caratteri invisibili.
id_rule = Un ID ha da 1 a { $most } caratteri: lettere, cifre, punti, trattini o trattini bassi.

no_such_order = Nessun ordinamento si chiama { $typed }.
no_such_vehicle_kind = Nessun tipo di mezzo si chiama { $typed }.
no_such_setting = Nessuna impostazione si chiama { $typed }.
no_such_dealing = Nessun modo di dare le carte si chiama { $typed }.
no_such_figure = Nessuna voce della classifica si chiama { $typed }.
no_such_game = Nessun gioco si chiama { $typed }.
no_such_suit = Nessun seme si chiama { $typed }.
no_such_contest = Nessun gioco da torneo si chiama { $typed }.
no_such_move = Nessuna mossa si chiama { $typed }.
name_in_words = { $name ->
        [mastermind] Mente Maestra
        [goose] gioco dell'oca
        [poker] poker
        [puzzle] puzzle
        [tournament] torneo
        [highest] carta alta
        [lowest] carta bassa
        [equal] carte uguali
        [briscola] briscola
        [hearts] cuori
        [diamonds] quadri
        [clubs] fiori
        [spades] picche
        [block] in blocco
        [alternate] alternata
        [all] tutta
        [changes] solo i cambiamenti
        [none] nessuna
       *[other] { $name }
    }
