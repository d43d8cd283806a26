language_name = English
language_and_code = { $code } ({ $name })
no_such_language = There is no language called { $typed }.
language_automatic = Automatic

## Words that may be typed, with spaces between them. Those of every language always work.

words_for_yes = y yes
words_for_no = n no
words_for_yesterday = yesterday
words_for_today = today
words_for_tomorrow = tomorrow
# These are passed over.
words_within_a_date = at on of the
