## A member's details

detail_name = { $detail ->
       *[Name] name
        [Email] email
        [Phone] phone
        [Born] date of birth
        [Guardians] guardians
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
