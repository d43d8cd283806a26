## Kinds of file

not_a_sheet = The file is neither a workbook nor text.
other_kind_of_text = The file is { $kind ->
       *[Markup] a web page or XML
        [Cards] a set of vCards
        [Document] a document
    }, not a spreadsheet.
save_as_a_sheet = Save or export it as .xlsx, .ods or CSV.
workbook_damaged = The file is damaged, or is not an .xlsx, .xls or .ods workbook.
save_the_workbook_again = Open it in your spreadsheet, and save it as .xlsx, .ods or CSV.
workbook_locked = The workbook has a password.
save_without_a_password = Save a copy without it, and import that.

## Encodings

no_such_encoding = There is no encoding { $typed }.
name_an_encoding_like = Name one like UTF-8, windows-1252, CP949, CP850 or macintosh.
not_in_that_encoding = The file is not text in { $encoding }.
choose_another_encoding = Choose another encoding, or save it again as "CSV UTF-8".

## Limits

sheet_too_long = A sheet holds at most { $members } members, in at most { $rows } filled rows.
sheet_too_wide = A sheet has at most { $most } columns.
sheet_too_many_cells = A workbook spans at most { $most } cells.
sheet_unpacks_too_large = A workbook unpacks to at most { $most } bytes.
copy_the_members_out = Copy the members' rows and columns into a new file, and import that.

## Writing

cell_too_long = A workbook's cell holds at most { $most } characters, and one value here is longer.
take_it_as_json = Take this list as JSON or CSV.
