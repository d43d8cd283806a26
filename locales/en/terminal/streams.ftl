## Output

output_pipe_closed = The output pipe was closed before everything was written.
cannot_write_the_output = Cannot write the output
any_change_is_saved = Any change that the command made is saved.
workbook_needs_a_file = A workbook is one command's result, and cannot be shown in a terminal.
send_it_to_a_file = Send it to a file, as in: circolo member list --format xlsx > members.xlsx

## What starts a line on stderr

label_warning = warning:
label_notice = notice:
label_error = error:
label_hint = hint:

## Input

input_ended_unanswered = The input ended before an answer was given.
nothing_more_was_changed = Nothing more was changed.
input_ended_all_saved = End of input. Everything confirmed is saved.
answer_line_too_long = A line of input is longer than { $most } bytes.
give_one_answer_a_line = Give one answer a line.
input_is_not_text = The input is UTF-16, or is not text.
input_line_is_not_utf8 = That line is not UTF-8 text.
send_it_as_utf8 = Send it as UTF-8.
confirmed_work_is_saved = Whatever was confirmed before this is saved.

## Questions. Whatever the language, y and n may be typed too.

prompt = { $question }:
prompt_with_default = { $question } [{ $default }]
prompt_yes_or_no = { $question } (y/n)
prompt_go_on = Go on?
neither_yes_nor_no = { $typed } is neither yes nor no.
type_y_or_n = Type y or n.
not_confirmed = Not confirmed, so nothing was changed.
answer_y = Answer y to go ahead.
no_terminal_to_ask = There is no terminal to ask: { $question }
add_yes = Add --yes to go ahead.

## Passwords

prompt_password = { $which ->
       *[Plain] Password
        [Old] Old password
        [New] New password
        [Again] Again
        [Code] Code
    }
input_ended_before_password = { $which ->
       *[Plain] The input ended before the password.
        [Old] The input ended before the old password.
        [New] The input ended before the new password.
        [Code] The input ended before the code.
    }
give_one_password_a_line = Give one password a line. Nothing was changed.
no_terminal_for_password = { $which ->
       *[Plain] There is no terminal to ask for the password.
        [Old] There is no terminal to ask for the old password.
        [New] There is no terminal to ask for the new password.
        [Code] There is no terminal to ask for the code.
    }
add_password_stdin = Add --password-stdin, and give one password a line.
two_passwords_differ = The two passwords differ.
type_the_same_password = Type the same one twice.
cannot_hide_the_password = Cannot hide the password
cannot_read_the_password = Cannot read the password
cannot_restore_the_terminal = Cannot restore the terminal

## Single keys

cannot_read_single_keys = Cannot read single keys from this terminal
cannot_write_to_the_terminal = Cannot write to the terminal
cannot_read_the_keyboard = Cannot read the keyboard
