## Output

output_pipe_closed = The output pipe was closed before everything was written.
cannot_write_the_output = Cannot write the output
any_change_is_saved = Any change that the command made is saved.
