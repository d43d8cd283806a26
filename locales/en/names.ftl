## Free text

text_subject = { $field ->
       *[Name] A name
        [PassengerName] A passenger's name
        [GuestName] A guest's name
        [BoardName] A board's name
        [VehicleNumber] A vehicle's number
        [Phone] A phone number
        [Place] A place
        [Title] A title
        [Description] A description
        [Stop] A stop's name
        [Note] A note
        [Announcement] An announcement
        [SeasonName] A season's name
        [Reason] A reason
        [Setting] A setting
    }
text_empty = { text_subject } cannot be empty.
text_too_long = { text_subject } is at most { $most } characters long.
text_has_controls = { text_subject } cannot hold control characters, as { $typed } does.
text_invisible = { text_subject } cannot be made of invisible characters alone.
text_is_a_path_step = { text_subject } cannot be { $typed }.
use_ordinary_characters = Use 1 to { $most } ordinary characters.
shorten_it = Shorten it.
add_a_letter = Add a letter or a digit.
search_too_long = A search is at most { $most } characters long.

## Members' IDs

id_empty = The ID is empty.
id_too_long = The ID { $typed } is longer than { $most } characters.
id_bad_letter = The ID { $typed } cannot hold { $letter }.
id_is_a_path_step = An ID cannot be { $typed }.
id_invisible = An ID cannot be made of invisible characters alone.
id_rule = An ID is 1 to { $most } letters, digits, dots, underscores or hyphens.

## A name that is not among the choices

no_such_order = There is no order called { $typed }.
no_such_vehicle_kind = There is no kind of vehicle called { $typed }.
no_such_setting = There is no setting called { $typed }.
no_such_dealing = There is no way of dealing called { $typed }.
no_such_figure = There is no figure called { $typed }.
no_such_game = There is no game called { $typed }.
no_such_suit = There is no suit called { $typed }.
no_such_contest = There is no tournament game called { $typed }.
no_such_move = There is no move called { $typed }.

## The name that is typed for a game or a choice, within a sentence or a table

name_in_words = { $name ->
        [mastermind] mastermind
        [goose] goose
        [poker] poker
        [puzzle] puzzle
        [tournament] tournament
        [highest] highest
        [lowest] lowest
        [equal] equal
        [briscola] briscola
        [hearts] hearts
        [diamonds] diamonds
        [clubs] clubs
        [spades] spades
        [block] block
        [alternate] alternate
        [all] all
        [changes] changes
        [none] none
       *[other] { $name }
    }
