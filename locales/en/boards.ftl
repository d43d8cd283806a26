## How a revision came about

board_built_in = built in
board_replaced = replaced
board_square_changed = { $position } changed from { $from } to { $to }
board_revision_restored = restored from revision { $revision }
board_copied = copied from { $original }
board_imported = imported from { $file }
board_reloaded = reloaded from { $file }
board_file_restored = restored from { $file }

## Finding one

board_unknown = There is no board called { $typed }.
board_see_the_list = See the list of boards.
    .terminal = See `circolo board list`, or save a file with `circolo board import`.
board_has_no_revision = The board { $name } has no revision { $revision }.
board_see_its_revisions = See the list of its revisions.
    .terminal = See its revisions with `circolo board log`.
board_damaged = Revision { $revision } of the board { $name } is damaged: { $problem }
board_go_back = Go back to another revision.
    .terminal = Go back to another revision with `circolo board restore`.

## Changing one

board_not_yours = Only its importer or an admin may change { $name }.
board_never_changes = The board { $name } is built in and never changes.
board_make_a_copy = Make a copy of your own.
    .terminal = Make a copy of your own with `circolo board copy`.
board_name_taken = The board name { $typed } is taken.
board_choose_another_name = Choose another, or revise that board.
    .terminal = Choose another (`board import` takes --name), or revise that board with `circolo board reload` or `circolo board restore`.
board_left_as_it_was = Nothing was changed: { $problem }
board_bad_file_name = { $typed } is not the name of a file.
board_file_name_rule = Give the name without its folder, in at most { $most } ordinary characters.
