## A roster as a whole

roster_too_long = A roster holds at most { $most } members.
split_the_roster = Split it, and import the parts one by one. Nobody was imported.
roster_is_empty = The roster is empty.
roster_has_no_header = No row of the roster names both an id and a name column; it starts with { $line }.
add_a_roster_header = Put a header above the members, such as: id,name
# $heading is id or name, as it is typed in the file.
roster_column_twice = The header in row { $row } has more than one { $heading } column.
drop_a_roster_column = Rename or delete the one that is not meant.
roster_has_no_members = The roster has a header, but no members below it.
add_roster_rows = Add a row for each member.

## Its rows

roster_has_bad_rows = { $count ->
        [one] The roster has { $count } bad row:
       *[other] The roster has { $count } bad rows:
    }
roster_bad_row = {"  "}Row { $row }: { $problem }
mend_the_roster = Mend the file, and import it again. Nobody was imported.
roster_id_twice = The ID { $id } is also in row { $row }.
roster_open_quote = A quotation mark is never closed.
roster_cell_without_heading = { $cell } is under no heading. Give its column one, or put quotation marks around a name that holds { $separator }.
