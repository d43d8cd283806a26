//! Workbooks to and from LibreOffice, and slips under a QR scanner.
//! Needs `soffice`, `chromium`, `pdftoppm` and `zbarimg`, so it runs only when asked for:
//! cargo test --test office

#[allow(dead_code)]
#[path = "../circolo/harness.rs"]
mod harness;

use std::fs;

use harness::{PASSWORD, User, admin, column};

/// Commas, quotation marks and UTF-8, with each cell as it is shown.
const AS_CSV: &str = "csv:Text - txt - csv (StarCalc):44,34,76";

fn run(user: &User, program: &str, arguments: &[&str]) -> String {
    let output = user.program(program).args(arguments).output().unwrap();
    assert!(output.status.success(), "{program}: {output:?}");
    String::from_utf8(output.stdout).unwrap()
}

/// Into the folder `saved`.
fn convert(user: &User, format: &str, arguments: &[&str]) {
    let fixed = ["--headless", "--convert-to", format, "--outdir", "saved"];
    run(user, "soffice", &[&fixed, arguments].concat());
}

fn people(user: &User, line: &str) -> [Vec<String>; 5] {
    let list = user.json(line);
    ["id", "name", "email", "phone", "born"].map(|field| column(&list, field))
}

fn club() -> User {
    let ada = admin();
    ada.ok("member add 007 --name '=1+1' --phone '+39 06 0001' --born 1900-01-15");
    ada.ok(
        "member add zoe --name 'Zoë, 박민지' --phone 0600 --born 1950-04-03 --email z@example.org",
    );
    ada
}

#[test]
fn libreoffice_shows_our_workbooks_with_text_as_text() {
    let ada = club();
    ada.ok("vehicle add taxi T1 --seats 2");
    ada.ok("reserve T1 --for 007 --for zoe");
    for (name, line) in
        [("list", "member list"), ("trip", "trip manifest 1"), ("data", "member data zoe")]
    {
        ada.write(&format!("{name}.xlsx"), ada.workbook(line));
    }
    convert(&ada, AS_CSV, &["list.xlsx", "trip.xlsx", "data.xlsx"]);
    for (name, shown) in [
        ("list", "007,=1+1,FALSE,FALSE,2027-04-01 12:00,,+39 06 0001,1900-01-15,"),
        (
            "list",
            r#"zoe,"Zoë, 박민지",FALSE,FALSE,2027-04-01 12:00,z@example.org,0600,1950-04-03,"#,
        ),
        ("trip", "T1,1A,,=1+1,booked,,+39 06 0001"),
        ("data", "z@example.org,0600,1950-04-03"),
    ] {
        let text = fs::read_to_string(ada.path(&format!("saved/{name}.csv"))).unwrap();
        assert!(text.contains(shown), "{text}");
    }
}

#[test]
fn a_list_that_libreoffice_saves_again_imports_unchanged() {
    let ada = club();
    ada.write("list.xlsx", ada.workbook("member list"));
    for format in ["xlsx", "xls", "ods", AS_CSV] {
        convert(&ada, format, &["list.xlsx"]);
        let ending = format.split(':').next().unwrap();
        let line = format!("member import saved/list.{ending} --preview");
        assert_eq!(people(&ada, &line), people(&ada, "member list"), "{ending}");
    }
}

#[test]
fn a_sheet_typed_in_libreoffice_reads_the_same_in_each_format() {
    let ada = admin();
    ada.write(
        "soci.csv",
        "Soci;;;\n\nCognome;Nome;Cellulare;Data di nascita\n\
         Prova;Nicolò;06 0001;29/10/1945\n;;;\nProva;Mia;3330000004;03/04/2016\n",
    );
    let expected = people(&ada, "member import soci.csv --preview");
    assert_eq!(expected[4], ["1945-10-29", "2016-04-03"]);
    for format in ["xlsx", "xls", "ods"] {
        // As an Italian would, so the dates become date cells and one phone a number.
        convert(&ada, format, &["--infilter=CSV:59,34,76,1,,1040,false,true", "soci.csv"]);
        let line = format!("member import saved/soci.{format} --preview");
        assert_eq!(people(&ada, &line), expected, "{format}");
        assert_eq!(column(&ada.json(&line), "row"), ["4", "6"], "{format}");
    }
}

#[test]
fn a_printed_slip_scans_as_a_link_whose_code_works() {
    let ada = admin();
    ada.ok("settings public-url https://club.example.org");
    ada.ok("member add 민지 --name Minji");
    ada.ok("member reset 민지 --slip slip.html");
    let print = ["--headless", "--no-sandbox", "--print-to-pdf=slip.pdf", "slip.html"];
    run(&ada, "chromium", &print);
    run(&ada, "pdftoppm", &["-png", "-singlefile", "slip.pdf", "slip"]);
    let link = run(&ada, "zbarimg", &["--quiet", "--raw", "--nodbus", "slip.png"]);
    let code = link.strip_prefix("https://club.example.org/#/code?id=%EB%AF%BC%EC%A7%80&code=");
    let answers = format!("{}\n{PASSWORD}\n", code.unwrap().trim());
    ada.other("minji").feed("login 민지 --code --password-stdin", answers).ok();
}
