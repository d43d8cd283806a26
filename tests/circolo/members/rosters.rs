use crate::harness::{PASSWORD, User, admin, column, fixture};

fn names(user: &User) -> Vec<String> {
    let members = user.json("member list");
    let pairs = column(&members, "id").into_iter().zip(column(&members, "name"));
    pairs.map(|(id, name)| format!("{id}={name}")).collect()
}

fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit).collect()
}

#[test]
fn a_roster_reads_the_same_however_a_spreadsheet_saved_it() {
    let ada = admin();
    let forms: [Vec<u8>; 11] = [
        "id,name\nzoe,Zoë\nbo,\"Rossi, Bo\"".into(),
        "\u{feff}ID;Name\r\nzoe;Zoë\r\nbo;Rossi, Bo\r\n".into(),
        "id\tname\rzoe\tZoë\rbo\tRossi, Bo\r".into(),
        "sep=;\nid;name\nzoe;Zoë\nbo;Rossi, Bo\n".into(),
        "Members, spring;;\n;;\n\nPhone; NAME ;Id\n1;Zoë;zoe\n;;\n\n2;Rossi, Bo;bo;;\n".into(),
        "id, name\nzoe, \"Zoë\"\nid, name\nbo,\"Rossi, Bo\"\n".into(),
        "Member ID,Full name,Notes\nzoe,Zoë,\"two\nlines\"\nbo,\"Rossi, Bo\"\n".into(),
        b"id;name\nzoe;Zo\xeb\nbo;Rossi, Bo\n".to_vec(),
        utf16("\u{feff}id\tname\r\nzoe\tZoë\r\nbo\tRossi, Bo\r\n", u16::to_le_bytes),
        utf16("\u{feff}id;name\nzoe;Zoë\nbo;Rossi, Bo", u16::to_be_bytes),
        utf16("id;name\nzoe;Zoë\nbo;Rossi, Bo", u16::to_le_bytes),
    ];
    for (number, form) in forms.iter().enumerate() {
        ada.write("roster.csv", form);
        let rows = ada.json("member import roster.csv --preview");
        assert_eq!(column(&rows, "id"), ["zoe", "bo"], "form {number}");
        assert_eq!(column(&rows, "name"), ["Zoë", "Rossi, Bo"], "form {number}");
        assert_eq!(column(&rows, "code"), ["-", "-"]);
    }
    assert_eq!(names(&ada), ["ada=Ada"]);
}

#[test]
fn importing_twice_adds_nobody_twice_and_the_first_codes_still_work() {
    let ada = admin();
    let import = format!("member import '{}' --yes", fixture("rosters/members.csv"));
    let first = ada.json(&import);
    assert_eq!(column(&first, "status"), ["new"; 4]);
    let again = ada.json(&import);
    assert_eq!(column(&again, "status"), ["member"; 4]);
    assert_eq!(column(&again, "code"), ["-"; 4]);
    assert_eq!(names(&ada).len(), 5);

    let (bo, code) = (ada.other("bo"), &column(&first, "code")[0]);
    bo.feed("login bo --code --password-stdin", format!("{code}\n{PASSWORD}\n")).ok();
    assert_eq!(bo.json("whoami")["name"], "Bo Rossi");
    let renewed = ada.json(&format!("{import} --new-codes"));
    assert_eq!(column(&renewed, "status"), ["member", "new_code", "new_code", "new_code"]);
    assert_ne!(column(&renewed, "code")[1], column(&first, "code")[1]);
    bo.refused(&import, "forbidden");
}

#[test]
fn every_bad_row_is_named_and_nobody_is_imported() {
    let ada = admin();
    ada.write("roster.csv", "Title\r\nid,name\r\nbo,Bo\r\n\r\na b,Al\r\ncy,\r\nBO,Bob\r\ndi,Rossi, Di\r\ned,\"Ed\r\nfay,Fay\r\n");
    let message = ada.refused("member import roster.csv --yes", "invalid_input");
    for fault in [
        "5 bad rows",
        "Row 5: The ID \"a b\" cannot hold",
        "Row 6: A name cannot be empty",
        "Row 7: The ID \"BO\" is also in row 3",
        "Row 8: \"Di\" is under no heading",
        "Row 9: A quotation mark is never closed",
    ] {
        assert!(message.contains(fault), "{fault} is not in {message}");
    }
    assert_eq!(names(&ada), ["ada=Ada"]);
}

#[test]
fn a_file_that_is_no_roster_is_refused_with_the_cause() {
    let ada = admin();
    let too_many =
        (0..=10_000).fold("id,name\n".to_owned(), |text, id| text + &format!("m{id},M\n"));
    for (contents, code, cause) in [
        ("", "invalid_input", "is empty"),
        ("id,name\n", "invalid_input", "no members"),
        ("bo,Bo\n", "invalid_input", "is known to mean a name"),
        ("id,name,Name\nbo,Bo,B\n", "invalid_input", "more than one name column"),
        ("PK\u{3}\u{4}\0\0\0\0", "invalid_input", "is not an .xlsx"),
        (&too_many, "limit_exceeded", "10,000 members"),
        (&" ".repeat((4 << 20) + 1), "limit_exceeded", "4,194,304 bytes"),
    ] {
        ada.write("roster.csv", contents);
        assert!(ada.refused("member import roster.csv --yes", code).contains(cause), "{cause}");
    }
}

#[test]
fn members_past_and_present_are_left_as_they_are() {
    let ada = admin();
    ada.sign_up("bo", "Bo");
    ada.ok("member remove bo --yes");
    ada.write("roster.csv", "id,name\nADA,Another\nbo,Bo\n");
    let rows = ada.json("member import roster.csv");
    assert_eq!(column(&rows, "status"), ["member", "removed"]);
    assert_eq!(column(&rows, "name_in_club"), ["Ada", "-"]);
    assert_eq!(names(&ada), ["ada=Ada"]);
}

#[test]
fn a_member_list_saved_as_csv_imports_into_another_club() {
    let ada = admin();
    ada.sign_up("bo", "=1+1");
    let other = admin();
    other.write("roster.csv", ada.ok("member list --format csv"));
    other.ok("member import roster.csv --yes");
    assert_eq!(names(&other), names(&ada));
}

#[test]
fn an_import_shows_what_it_will_do_and_waits_for_a_yes() {
    let ada = admin();
    ada.write("roster.csv", "id,name\nbo,Bo\n");
    ada.refused("member import roster.csv", "needs_confirmation");
    let declined = ada.feed("", "u\n1\nroster.csv\nn\n");
    assert!(declined.stderr.contains("would add 1 member"), "{declined:?}");
    assert_eq!(names(&ada), ["ada=Ada"]);
    assert!(ada.feed("", "u\n1\nmissing.csv\nroster.csv\ny\n").ok().contains("Added 1 member"));
    assert_eq!(names(&ada), ["ada=Ada", "bo=Bo"]);
}
