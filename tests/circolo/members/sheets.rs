//! Reading a roster as a club keeps it: its encoding, headings, dates and cells.

use encoding_rs::{
    EUC_KR, Encoding, GBK, MACINTOSH, SHIFT_JIS, WINDOWS_1250, WINDOWS_1251, WINDOWS_1252,
};
use serde_json::Value;

use super::lines;
use crate::harness::{User, admin, column};

fn preview(ada: &User, contents: impl AsRef<[u8]>, flags: &str) -> Value {
    ada.write("list.csv", contents);
    ada.json(&format!("member import list.csv --preview {flags}"))
}

fn people(rows: &Value) -> Vec<String> {
    lines(rows, "name email phone born")
}

#[test]
fn names_come_through_every_common_encoding_and_the_guess_is_named() {
    let ada = admin();
    let lists: [(&Encoding, &[&str]); 12] = [
        (EUC_KR, &["박민지"]),
        (EUC_KR, &["김하늘", "이똠방", "최서연"]),
        (WINDOWS_1252, &["Nicolò Prova"]),
        (WINDOWS_1252, &["Ines Muñoz", "José Ejemplo", "Ángel D’Oro"]),
        (WINDOWS_1252, &["Zoë Müßig", "Søren Ågård", "João Conceição"]),
        (WINDOWS_1252, &["Rita Virtù", "Mosè Cantù", "Noemì Miccichè"]),
        (MACINTOSH, &["Nicolò Prova", "José García", "Inés Muñoz"]),
        (WINDOWS_1250, &["Łukasz Wróbel", "Małgorzata Żółć", "Jiří Dvořák"]),
        (WINDOWS_1251, &["Иван Пример", "Мария Образцова"]),
        (SHIFT_JIS, &["山田 はなこ", "佐藤 たろう"]),
        (GBK, &["张小明", "王丽华", "李建国", "陈志强"]),
        (WINDOWS_1252, &["Émile Çelik"]),
    ];
    for (encoding, names) in lists {
        let bytes = encoding.encode(&format!("Name\r\n{}\r\n", names.join("\r\n"))).0.into_owned();
        assert_eq!(column(&preview(&ada, bytes, ""), "name"), names, "{}", encoding.name());
        let run = ada.run("member import list.csv --preview");
        assert!(
            run.stdout.contains(encoding.name()) && run.stderr.contains(encoding.name()),
            "{run:?}"
        );
    }
    let dos = b"Nome\nNicol\x95 Prova\nJos\x82 Mu\xa4oz\n";
    assert_eq!(column(&preview(&ada, dos, ""), "name"), ["Nicolò Prova", "José Muñoz"]);
}

#[test]
fn a_chosen_encoding_is_obeyed_or_refused() {
    let ada = admin();
    let korean = [b"name\n".as_slice(), &EUC_KR.encode("박민지").0].concat();
    assert_eq!(column(&preview(&ada, &korean, "--encoding CP949"), "name"), ["박민지"]);
    assert_eq!(ada.run("member import list.csv --preview --encoding euc-kr").stderr, "");
    let misread = preview(&ada, &korean, "--encoding latin1");
    assert!(misread[0]["warnings"][0].as_str().unwrap().contains("looks damaged"));
    for (encoding, cause) in [("utf-8", "not text in UTF-8"), ("zz", "no encoding")] {
        let line = format!("member import list.csv --preview --encoding {encoding}");
        assert!(ada.refused(&line, "invalid_input").contains(cause));
    }
}

#[test]
fn only_damaged_names_are_flagged() {
    let damaged = ["???", "Zo? Prova", "ZoÃ« Prova", "Zo\u{fffd}", "#REF!"];
    let sound = ["Zoë Prova", "Mª José Ñu", "JOÃO", "박민지", "O'Neill-Ünal Jr."];
    let rows = preview(&admin(), format!("Name\n{}", [damaged, sound].concat().join("\n")), "");
    let flagged = column(&rows, "warnings").into_iter().map(|it| it.contains("damaged"));
    assert_eq!(Vec::from_iter(flagged), [[true; 5], [false; 5]].concat());
}

#[test]
fn headings_are_known_in_four_languages_and_from_address_books() {
    let ada = admin();
    for (sheet, name) in [
        ("ID;Surname;Name;E-Mail;Mobile;D.O.B.\nbo;Prova;Bo;@;06 01;1950-04-23", "Bo Prova"),
        (
            "Elenco;;\nN.;Cognome;Nome;Tel.;Cellulare;Nato/a il;Mail\n1;Prova;Bo;999;06 01;23/4/50;@",
            "Bo Prova",
        ),
        (
            "Cognome e nome\tTelefono\tPosta elettronica\tData di nascita\nProva Bo\t06 01\t@\t23 aprile 1950",
            "Prova Bo",
        ),
        (
            "Nombre,Apellido 1,Apellido 2,Correo electrónico,Móvil,Fecha de nacimiento\nBo,Uno,Dos,@,06 01,23 de abril de 1950",
            "Bo Uno Dos",
        ),
        ("번호,성명,휴대폰 번호,이메일 주소,생년월일\n1,박민지,06 01,@,500423", "박민지"),
        ("이름,성,연락처,이메일,생일\n민지,박,06 01,@,1950년 4월 23일", "박민지"),
        (
            "Given Name,Family Name,E-mail 1 - Value,Phone 1 - Type,Phone 1 - Value,Birthday\n민지,박,@ ::: b@example.org,Home,06 01 ::: 999,1950-04-23",
            "박민지",
        ),
        (
            "Title,First Name,Middle Name,Last Name,Home Phone,Mobile Phone,Birthday,E-mail Address,E-mail Display Name\nMr,Bo,Q.,Prova,06 01,,4/23/1950,@,Bo (@)",
            "Bo Q. Prova",
        ),
        (
            "First Name,Last Name,Display Name,Primary Email,Mobile Number,Birth Year,Birth Month,Birth Day\nB,P,Bo Prova,Bo <@>,\"=\"\"06 01\"\"\",1950,04,23",
            "Bo Prova",
        ),
        (
            "id,name,first name,email,phone,born\nbo,Bo Prova,Bo,mailto:@,06 01,1950-04-23 00:00:00",
            "Bo Prova",
        ),
    ] {
        let rows = preview(&ada, sheet.replace('@', "a@example.org").replace("ba@", "b@"), "");
        assert_eq!(people(&rows), [format!("{name}|a@example.org|06 01|1950-04-23")], "{sheet}");
        assert_eq!(column(&rows, "warnings"), ["[]"], "{sheet}");
    }
}

#[test]
fn the_preview_says_what_each_column_became_and_a_choice_corrects_it() {
    let ada = admin();
    ada.write("list.csv", "Verein 2027\nVorname;Name;Handy;Tel;Tel\nBo;Probe;0170 1;0301;0302\n");
    let said = ada.ok("member import list.csv --preview");
    assert!(said.contains(r#"Reading "Name" as name, "Tel" as phone"#), "{said}");
    assert!(said.contains(r#"Passing over "Vorname" and "Handy""#), "{said}");
    for (flags, person) in [
        ("--column given=vorname --column phone=Handy", "Bo Probe|-|0170 1|-"),
        ("--column name=Vorname --column phone=E", "Bo|-|0302|-"),
        ("--column phone=", "Probe|-|-|-"),
        ("--column none=D", "Probe|-|0302|-"),
    ] {
        assert_eq!(
            people(&ada.json(&format!("member import list.csv --preview {flags}"))),
            [person]
        );
    }
    let refusal = ada.refused("member import list.csv --column phone=Fax", "invalid_input");
    assert!(refusal.contains(r#"no column "Fax""#) && refusal.contains("Handy"), "{refusal}");
    ada.refused("member import list.csv --column shoe=Handy", "usage");
    assert_eq!(people(&preview(&ada, "Wer,Nr\nBo,1\n", "--column name=Wer")), ["Bo|-|-|-"]);
    assert!(ada.refused("member import list.csv", "invalid_input").contains("--column name="));
}

#[test]
fn the_whole_column_decides_between_day_and_month() {
    let ada = admin();
    let sheet = |heading: &str, dates: &str| {
        let rows = dates.split(' ').zip('A'..).map(|(date, name)| format!("{name},{date}\n"));
        format!("Name,{heading}\n{}", String::from_iter(rows))
    };
    for (heading, dates, flags, first) in [
        ("Born", "03/04/1950 29/10/1945", "", "1950-04-03"),
        ("Born", "03/04/1950 10/29/1945 soon", "", "1950-03-04"),
        ("Born", "3.4.50 29.10.45", "", "1950-04-03"),
        ("Born", "05.03.04 45.10.29", "", "2005-03-04"),
        ("Born", "04/04/1950 1945-10-29", "", "1950-04-04"),
        ("Born (mm/dd/yyyy)", "03/04/1950", "", "1950-03-04"),
        ("Born", "03/04/1950", "--date-order MDY", "1950-03-04"),
        ("Born", "29/10/1945 03/04/1950", "--date-order mdy", "-"),
    ] {
        assert_eq!(
            column(&preview(&ada, sheet(heading, dates), flags), "born")[0],
            first,
            "{dates}"
        );
    }
    for dates in ["03/04/1950 05/06/1960", "03/04/1950 29/10/1945 10/29/1945"] {
        ada.write("list.csv", sheet("Born", dates));
        let question = ada.refused("member import list.csv --yes", "ambiguous");
        assert!(question.contains("--date-order") && question.contains("03/04/1950"), "{question}");
    }
    assert_eq!(column(&ada.json("member list"), "id"), ["ada"]);
}

#[test]
fn a_list_that_the_first_release_took_is_still_taken_whatever_its_dates() {
    let ada = admin();
    ada.write("list.csv", "id,name,born\nbo,Bo,03/04/1950\n");
    let run = ada.run("member import list.csv --yes");
    assert!(run.stderr.contains("Row 2") && run.stderr.contains("--date-order"), "{run:?}");
    assert!(ada.json("member show bo")["born"].is_null());
}

#[cfg(unix)]
#[test]
fn a_person_is_asked_for_the_order_of_dates() {
    let ada = admin();
    ada.write("list.csv", "Name,Born\nBo,03/04/1950\n");
    let mut session = ada.terminal("member import list.csv");
    for (question, answer) in [("or the month (mdy):", "mdy"), ("Import?", "y")] {
        session.exp_string(question).unwrap();
        session.send_line(answer).unwrap();
    }
    session.exp_eof().unwrap();
    assert_eq!(ada.json("member show bo")["born"], "1950-03-04");
}

#[test]
fn a_detail_that_cannot_be_read_is_left_empty_and_its_row_is_named() {
    let ada = admin();
    ada.write(
        "list.csv",
        "Name,Email,Phone,Born\nBo,at home,3.33E+09,--07-14\nCy,-,n/a,0/0/00\n,,0600,\n-----\nTotal: 2,,,\n",
    );
    let run = ada.run("member import list.csv --yes");
    for warning in [
        "Row 2: The email is left empty",
        "Row 2: The phone is left empty",
        "Row 2: The date of birth is left empty",
        "Row 4: It names nobody",
        "Row 5: It names nobody",
        "Row 6: It names nobody",
    ] {
        assert!(run.stderr.contains(warning), "{warning}: {run:?}");
    }
    assert!(!run.stderr.contains("Row 3"), "{run:?}");
    assert_eq!(people(&ada.json("member list")), ["Ada|-|-|-", "Bo|-|-|-", "Cy|-|-|-"]);
}

#[test]
fn an_id_is_made_where_the_sheet_has_none_or_an_address() {
    let sheet =
        "ID,Name\nfam@example.org,Bo Prova\nfam@example.org,Ada\n,Łucja d'Ñ\nbo.prova,Other\n";
    assert_eq!(
        lines(&preview(&admin(), sheet, "--add 3"), "id email"),
        ["bo.prova2|fam@example.org", "ada2|fam@example.org", "lucja.dn|-", "bo.prova|-"]
    );
}

#[test]
fn another_kind_of_file_is_named() {
    let ada = admin();
    for (contents, cause) in [
        (b"<html><table><tr><td>Name".as_slice(), "a web page"),
        (b"BEGIN:VCARD\nFN:Bo\n", "vCards"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0", "neither a workbook nor text"),
        (b"Name,Phone\nBo\0Lind,0600\nCy Lind,0601\n\n", "neither a workbook nor text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "damaged"),
    ] {
        ada.write("list.xls", contents);
        assert!(ada.refused("member import list.xls", "invalid_input").contains(cause), "{cause}");
    }
}
