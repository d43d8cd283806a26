puzzle_rules =
    Slide the tiles into order, with the gap last. Each move costs 1 point.
    Rows pay 1,000 to 3,000 points as you sort them from the top down.
    Every 80th move costs 350 and reshuffles the unsorted rows. Move 800 loses.
puzzle_ask_tiles = Tiles of your own, row by row with 0 for the gap (practice)

## Moves and advice

puzzle_way = { $way ->
       *[Up] up
        [Down] down
        [Left] left
        [Right] right
    }
tile_slides = Tile { $tile } slides { puzzle_way }.
puzzle_row_sorted = Row { $row } is sorted: +{ $prize }.
puzzle_reshuffled = The unsorted rows are reshuffled: -{ $cost }.
puzzle_won = The board is in order.
puzzle_lost = That was the last of { $most } moves.
puzzle_advice = Slide tile { $tile } { puzzle_way }. From here the solver needs { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
puzzle_already_solved = The board is already in order.

## Moves that are refused

no_tile_can_slide = No tile can slide { puzzle_way }.
tile_not_beside_gap = Tile { $tile } is not beside the gap.
# $typed is the move's word, such as "up".
legal_slide = { $typed } (tile { $tile })
play_a_legal_slide = Play { $choices }.
not_a_puzzle_move = { $typed } is not a move.
how_to_write_a_slide = Play up, down, left, right, or the number of a tile, 1 to 24.

## Boards that are refused

how_to_write_tiles = Give the numbers 1 to 24 once each, row by row, with 0 for the gap.
not_a_tile = { $typed } is not a tile.
tiles_repeated_and_lacking = The board repeats { $repeated }, and lacks { $lacking }.
wrong_number_of_tiles = The board has { $found ->
        [one] { $found } number
       *[other] { $found } numbers
    }, and needs { $wanted }.
tiles_cannot_be_solved = These tiles cannot be solved: an odd number of their pairs is out of order, and no slide makes that number even.
swap_two_tiles = Swap any two tiles other than the gap.
tiles_already_in_order = These tiles are already in order.
choose_unsolved_tiles = Choose a board with something left to solve.
not_a_reshuffle = { $typed } is not a reshuffle.
reshuffle_breaks_rules = The reshuffle breaks the rules.
