counted_present = { $leg ->
       *[Out] on board
        [Home] on board for the journey home
    }
counted_absent = { $leg ->
       *[Out] absent
        [Home] absent from the journey home
    }
counted_not_yet = { $leg ->
       *[Out] not counted
        [Home] not counted for the journey home
    }
deed_checked = { $passenger } is marked as { $count }.
door_not_yours = Only an organiser of trip { $id }, or that vehicle's owner, checks its passengers in.
has_no_seat_to_tick = { $is_waiting ->
        [true] { $passenger } is waiting, and has no seat.
       *[false] That booking of { $passenger } is cancelled.
    }
give_them_a_seat_first = Give them a seat first.
ticked_without_a_seat = { $passenger } was ticked, but has lost or given up their seat. The tick is kept.
ticked_at_another_door = { $passenger } was ticked at another door, and so is not marked absent.
too_many_acts = One request holds at most { $most } acts.
send_them_in_parts = Send them in parts.
door_key_impossible = An act's key has 1 to { $most } bytes.
