## A member's details

detail_name = { $detail ->
       *[Name] name
        [Email] email
        [Phone] phone
        [Born] date of birth
        [Guardians] guardians
        [Language] language
    }
not_an_email = { $typed } is not an email address.
email_too_long = An email address is at most { $most } bytes long.
write_an_email_like = Give one address, like name@example.org.
not_a_phone = { $typed } is not a phone number, which has at least { $fewest } digits.
write_a_phone_like = Write it as you would dial it, like +39 06 0000 0000.

## Guardians

too_many_guardians = A member has at most { $most } guardians.
name_fewer_guardians = Name fewer.
own_guardian = { $name } cannot be their own guardian.
guardian_is_dependant = { $guardian } is a dependant of { $name }, and cannot be their guardian too.
choose_another_guardian = Choose another member.

## Adding and editing

choose_or_leave_out_id = Choose another, or give none to have one made.
namesake_exists = The club already has a member called { $name }, with the ID { $id }.
code_would_be_replaced = { $name } has a code that is not used yet. A new one makes its slip worthless.

## Slips

not_a_public_url = { $typed } is not the address of a club.
write_a_public_url_like = Write it like https://club.example.org, with no path after it.
too_many_slips = One request makes at most { $most } slips.
ask_for_slips_in_parts = Ask for them in parts.
slips_lead_nowhere = The slips lead to { $url }, which members' phones cannot open. Set the club's public address in the settings.
    .terminal = The slips lead to { $url }, which members' phones cannot open. Set the club's address with `circolo settings public-url URL`.
