## A roster as a whole

roster_too_large = A roster is at most { $most } bytes long.
check_or_split_the_file = Check that it is the right file, or split it.
roster_not_base64 = The roster is not in base64.
send_the_bytes = Send the file's bytes, not its name.
roster_too_long = A roster holds at most { $most } members.
split_the_roster = Split it, and import the parts one by one. Nobody was imported.
roster_is_empty = The roster is empty.
add_a_roster_header = Put a header above the members, such as: Name, Email, Phone
roster_has_no_members = The roster has a header, but no members below it.
add_roster_rows = Add a row for each member.
no_such_sheet = The workbook has no sheet { $typed }.
csv_has_no_sheets = The file is CSV, which has no sheets.
name_no_sheet = Name none.
roster_preview_stale = The club or the file has changed since the preview. Nobody was imported.
preview_again = Preview it again.

## Its columns

roster_has_no_header = No heading of the roster is known to mean a name. Row { $row } has { $line }.
add_a_header_or_choose = If that is the header, choose the column with the names. If not, put a header above the members.
    .terminal = If that is the header, add --column name=HEADING. If not, put a header above the members, such as: Name,Email,Phone
# $heading is id or name, as it is typed in the file.
roster_column_twice = The header in row { $row } has more than one { $heading } column.
drop_a_roster_column = Choose the one that is meant.
    .terminal = Rename the one that is not meant, or choose one by its letter, as in --column name=B.
no_such_roster_field = A column cannot become { $typed }.
no_such_roster_column = The roster has no column { $typed }.
not_a_column_choice = { $typed } does not name a field and a heading.
write_a_column_choice_like = Write it like phone=Mobile.
too_many_column_choices = At most { $most } columns can be chosen.
choose_fewer_columns = Choose only those that are read wrongly.
date_order_unknown = The dates of birth do not show whether the day or the month comes first: { $doubt }
give_the_date_order = Choose the order. Nobody was imported.
    .terminal = Add --date-order dmy or --date-order mdy. Nobody was imported.

## Its bad rows

roster_has_bad_rows = { $count ->
        [one] The roster has { $count } bad row:
       *[other] The roster has { $count } bad rows:
    }
roster_bad_row = {"  "}Row { $row }: { $problem }
mend_the_roster = Mend the file, and import it again. Nobody was imported.
roster_id_twice = The ID { $id } is also in row { $row }.
roster_open_quote = A quotation mark is never closed.
roster_cell_without_heading = { $cell } is under no heading. Give its column one, or put quotation marks around a name that holds { $separator }.
roster_member_twice = Rows { $one } and { $other } would both be { $id }.
match_another_member = Match one of them with another member, or add it as someone new.
roster_row_needs_no_match = Row { $row } is not a member without an ID.
take_rows_from_the_preview = Take the numbers of the rows from the preview.

## Warnings on a row

roster_row_is_nobody = It names nobody, and is passed over.
roster_row_repeats = It says the same as row { $row }.
roster_name_damaged = The name { $name } looks damaged. Correct it in the sheet, or on the member afterwards.
roster_detail_left_empty = The { $detail } is left empty: { $problem }
phone_spoilt = { $typed } is what the spreadsheet made of it. Format the column as text, and type it again.
birth_date_out_of_order = { $typed } does not have the { $order ->
       *[Dmy] day
        [Mdy] month
        [Ymd] year
    } first.
roster_guardian_unknown = The guardian { $typed } is left out: that is no one member's ID or name.
roster_guardian_unfit = The guardian { $typed } is left out: nobody is their own guardian, or their guardian's.
