## How the file was read

roster_encoding_guessed = The file is read as { $encoding ->
        [EUC-KR] CP949 (EUC-KR)
       *[other] { $encoding }
    }, which is a guess. If the names look wrong, add --encoding.
roster_sheet_read = Of the sheets { $sheets }, { $sheet } is read. --sheet chooses another.
roster_columns_used = Reading { $uses }.
roster_column_use = { $column } as { $field ->
        [Id] ID
       *[Name] name
        [Given] given name
        [Middle] middle name
        [Family] family name
        [Email] email
        [Phone] phone
        [Born] date of birth
        [BirthYear] year of birth
        [BirthMonth] month of birth
        [BirthDay] day of birth
        [Guardians] guardians
    }
roster_column_by_letter = column { $letters }
roster_empty_columns = { $count } empty { $count ->
        [one] column
       *[other] columns
    }
roster_columns_passed_over = Passing over { $columns }. --column FIELD=HEADING corrects that.
roster_date_order = Dates have the { $order ->
       *[Dmy] day
        [Mdy] month
        [Ymd] year
    } first.

## Its rows

column_roster_row = Row
column_roster_import = Import
roster_row_action = { $status ->
        [New] add
        [NewCode] new code
        [Removed] was removed
        [Doubtful] in doubt
        [Skipped] nobody
       *[Member] a member
    }
roster_row_update = update
roster_row_note = Row { $row }: { $problem }
roster_row_in_doubt = { $count ->
        [0] { $name } is left out. If it is someone else, add --add { $row }.
       *[other] { $name } may be { $ids }, and is left out. Say who it is with --match { $row }=ID, or --add { $row } for someone new.
    }
roster_change = The { $detail } of { $id }, from { $old } to { $new }.
roster_addition = The { $detail } of { $id }, from nothing to { $new }.
roster_changes_stored = { $count ->
        [one] This change
       *[other] These { $count } changes
    } { $is_done ->
        [true] { $count ->
            [one] is
           *[other] are
        }
       *[false] would be
    } stored.
roster_changes_left = The club's records stay as they are. Add --update to store { $count ->
        [one] this change
       *[other] these { $count } changes
    }.
roster_counts = { $new ->
        [one] { $new } member
       *[other] { $new } members
    }{ $new_codes ->
        [0] {""}
        [one] ; { $new_codes } earlier member with a new code
       *[other] ; { $new_codes } earlier members with a new code
    }{ $members ->
        [0] {""}
        [one] ; { $members } row already in the club
       *[other] ; { $members } rows already in the club
    }{ $removed ->
        [0] {""}
        [one] ; { $removed } row removed from the club earlier
       *[other] ; { $removed } rows removed from the club earlier
    }{ $doubtful ->
        [0] {""}
        [one] ; { $doubtful } row in doubt and left out
       *[other] ; { $doubtful } rows in doubt and left out
    }
roster_would_add = The import would add { $counts }.
roster_added = Added { $counts }.
roster_hand_out_codes =
    Hand these codes out; they are not shown again. Each works once, until { $until }:
    on the login page, or with `circolo login ID --code`.

## Questions

ask_for_roster = Roster file (a workbook or CSV)
ask_to_import = Import?
ask_date_order = First in a date is the day (dmy) or the month (mdy)
roster_row_may_be = Row { $row }, { $person }, may be in the club already.
roster_row_is_new = Someone new
ask_who_the_row_is = Who is it? (Enter leaves the row out)
ask_to_update = Some details differ from the club's. Store the sheet's?
not_a_row_choice = { $typed } does not name a row and a member, as 5=ada does.
give_the_date_order_too = Dates that could be two are left empty. Add --date-order dmy or mdy, with --update, to store them.

## Slips

ask_where_to_save_slips = File for slips to print, such as slips.html (Enter for none)
slips_title = Slips
slip_advice = Scan the square, or open { $entrance } and type these, to choose your password. The code works once, until the end of { $day }.
slips_saved = The slips are in { $file }. Open it in a browser and print it, then delete it: it holds the codes.
