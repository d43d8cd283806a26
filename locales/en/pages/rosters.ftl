## Choosing the file

roster_instructions = Choose your list as you keep it: an Excel or LibreOffice workbook, or CSV. It needs a heading above each column. You see what would happen before anything changes.
roster_label = Roster
new_codes_label = Give new codes to those who have not used theirs
preview_label = Preview
roster_file_too_large = That file is too large for a roster.
roster_file_too_large_hint = Check that it is the right one, or split it.
roster_file_unreadable = The file could not be read.
roster_file_unreadable_hint = If you have changed it, choose it again.

## How it is read

how_it_is_read = How it is read
sheet_label = Sheet
encoding_label = Encoding
encoding_name = { $name ->
        [EUC-KR] CP949 (EUC-KR)
       *[other] { $name }
    }
encoding_is_a_guess = This is a guess. If the names look wrong, choose another.
date_order_label = Dates of birth
date_order_choice = { $order ->
        [dmy] Day first
        [mdy] Month first
        [ymd] Year first
       *[other] Choose…
    }
choose_the_date_order = The dates of birth can be read in two ways. Choose above whether the day or the month comes first.
column_label = { $letters }: { $heading }
roster_field = { $field ->
        [id] ID
        [name] Whole name
        [given] Given name
        [middle] Middle name
        [family] Family name
        [email] Email
        [phone] Phone
        [born] Date of birth
        [birth_year] Year of birth
        [birth_month] Month of birth
        [birth_day] Day of birth
        [guardians] Guardians
       *[none] Passed over
    }
empty_columns = Empty, and passed over: { $headings }.
many_empty_columns = { $count } empty columns are passed over.

## Its rows

row_label = Row
status_label = Status
new_label = New
gets_a_new_code = New code
already_a_member = A member
removed_and_stays_so = Removed
in_doubt_label = In doubt
passed_over_label = Passed over
is_updated_label = Update
guardian_is = Guardian: { $id }
warnings_label = Warnings
note_on_row = Row { $row }: { $note }
who_are_these = Who are these?
about_rows_in_doubt = Each may be in the club, or in another row, already.
leave_the_row_out = Leave the row out
someone_new_label = Someone new
differences_label = Differences from the club's records
change_on_row = Row { $row }, { $name }: the { $detail ->
       *[name] name
        [email] email
        [phone] phone
        [born] date of birth
        [guardians] guardians
    }, from { $old } to { $value }
nothing_word = nothing
update_details_label = Store these changes
roster_plan = Nothing has changed yet. { $added ->
        [0] Nobody
        [one] { $added } member
       *[other] { $added } members
    } will be added.{ $coded ->
        [0] {""}
       *[other] {" "}{ $coded } will get a new code.
    }{ $updated ->
        [0] {""}
       *[other] {" "}{ $updated } will be updated.
    }{ $doubtful ->
        [0] {""}
        [one] {" "}{ $doubtful } row in doubt is left out.
       *[other] {" "}{ $doubtful } rows in doubt are left out.
    }
import_the_roster = Import the roster
roster_adds_nobody = This roster has nobody to add. If codes have been lost, tick “Give new codes” and preview it again.
members_are_updated = { $updated ->
        [one] { $updated } member is
       *[other] { $updated } members are
    } updated.

## Slips

codes_to_hand_out = Codes to hand out
counted_codes = { $codes ->
        [one] { $codes } code
       *[other] { $codes } codes
    } to hand out
codes_are_shown_once = The roster is imported. Print or download the codes now: they are shown only once.
codes_would_be_lost = { $codes ->
        [one] The code is not printed or saved yet, and it
       *[other] The { $codes } codes are not printed or saved yet, and they
    } cannot be shown again.
slips_lack_qr_codes = These slips have no QR codes, but their codes work.
print_label = Print
qr_code_for = QR code for { $name }
slip_id = ID { $id }
slip_code = Code { $code }
slip_instructions = Scan the square, or open { $address }, to choose your password. The code works once, until the end of { $day }.
copy_as_a_link = Copy as a link
link_is_copied = The link for { $name } is copied.
