tiles_label = Tiles
moves_label = Moves
score_label = Score
reshuffle_in_label = Reshuffle in
spoken_gap = Gap, row { $row }, column { $column }
spoken_tile = { $in_place ->
        [true] Tile { $tile }, row { $row }, column { $column }, in place
       *[false] Tile { $tile }, row { $row }, column { $column }
    }
puzzle_pitch = Slide 24 tiles into order.
puzzle_rule_aim = Put the tiles in order, row by row, with the gap last. Tap a tile beside the gap, or use the arrow keys.
puzzle_rule_score = A move costs 1 point. Rows pay 1,000 to 3,000 points as you sort them from the top down.
puzzle_rule_reshuffle = Every 80th move costs 350 and reshuffles the rows that are not sorted. Move 800 loses.
puzzle_rule_new_game = New Game resigns the game on show at its present score.
result_in_points_and_moves = { $points ->
        [one] { $points } point
       *[other] { $points } points
    } in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
tiles_help = 25 numbers, row by row, with 0 for the gap.
how_to_slide = Tap a tile beside the gap, or use the arrow keys.
spoken_slide = Tile { $tile }
puzzle_went_on_elsewhere = This puzzle was played somewhere else, so here it is as it now stands.
mute_label = Mute
moves_left_label = Moves left
