//! Workbooks that are read, and those that are written.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Workbook};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::lines;
use crate::harness::{User, admin, column, workbook_text};

/// Notes, then the members under a title, then a hidden list.
fn club_workbook() -> Vec<u8> {
    let mut book = Workbook::new();
    book.add_worksheet().set_name("Notes").unwrap().write(0, 0, "Fees are due").unwrap();
    let sheet = book.add_worksheet().set_name("Soci 2027").unwrap();
    sheet.write(0, 0, "Our club").unwrap();
    sheet.write_row(2, 1, ["Surname", "First name", "Phone", "Date of birth"]).unwrap();
    sheet.write_row(3, 1, ["Probe", "Zoë\nAnn", "0170 01", "29/10/1945", "a note"]).unwrap();
    sheet.write_row(5, 1, ["Probe", "Max"]).unwrap().write(5, 3, 3_330_000_004_u32).unwrap();
    let (born, format) = (ExcelDateTime::from_ymd(2018, 1, 12).unwrap(), Format::new());
    sheet.write_with_format(5, 4, &born, &format.set_num_format("mm/dd/yy")).unwrap();
    let old = book.add_worksheet().set_name("Old").unwrap().set_hidden(true);
    old.write_column(0, 0, ["Name", "Earlier"]).unwrap();
    book.save_to_buffer().unwrap()
}

fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(bytes).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

#[test]
fn the_sheet_with_the_members_is_found_and_its_cells_keep_their_meaning() {
    let ada = admin();
    ada.write("club.csv", club_workbook());
    let read = |flags| ada.json(&format!("member import club.csv --preview {flags}"));
    assert_eq!(
        lines(&read(""), "row name phone born"),
        ["4|Zoë Ann Probe|0170 01|1945-10-29", "6|Max Probe|3330000004|2018-01-12"]
    );
    assert_eq!(column(&read("--sheet old"), "name"), ["Earlier"]);
    assert!(ada.refused("member import club.csv --sheet X", "invalid_input").contains("Soci 2027"));
}

#[test]
fn a_workbook_that_stands_for_too_much_is_refused_before_it_is_read() {
    let ada = admin();
    let ods = |rows: u32, columns: u32, text: &str| {
        let content = format!(
            r#"<table:table table:name="A"><table:table-row table:number-rows-repeated="{rows}">
               <table:table-cell table:number-columns-repeated="{columns}" office:value-type="string">
               <text:p>{text}</text:p></table:table-cell></table:table-row></table:table>"#
        );
        zipped(&[("content.xml", content.as_bytes())])
    };
    let mut far = Workbook::new();
    far.add_worksheet().write(0, 0, "Name").unwrap().write(1_000_000, 16_000, "x").unwrap();
    for (bytes, cause) in [
        (zipped(&[("xl/workbook.xml", &vec![b' '; (64 << 20) + 1])]), "unpacks to at most"),
        (ods(1_000_000, 100, "x"), "500,000 cells"),
        (ods(1, 1001, "x"), "1,000 columns"),
        (ods(1000, 100, &"x".repeat(1000)), "unpacks to at most"),
        (far.save_to_buffer().unwrap(), "1,000 columns"),
        (format!("Name{}\nBo\n", ",x".repeat(1000)).into_bytes(), "1,000 columns"),
    ] {
        ada.write("list", bytes);
        assert!(
            ada.refused("member import list --yes", "limit_exceeded").contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_workbook_that_is_cut_short_is_refused() {
    let (ada, whole) = (admin(), club_workbook());
    for length in [4, 100, whole.len() / 2, whole.len() - 30] {
        ada.write("club.xlsx", &whole[..length]);
        assert!(ada.refused("member import club.xlsx --yes", "invalid_input").contains("damaged"));
    }
}

fn awkward_club() -> User {
    let ada = admin();
    for member in [
        "007 --name '=1+1' --phone '+39 06 0001' --born 1900-01-15",
        "1e5 --name \"'-2\" --phone 0600 --born 1950-04-03 --guardian 007 --guardian ada",
        "민지 --name '박민지 🎉' --email a@example.org",
        "total --name 'Total' --phone '06 01; 06 02'",
        "x --name '2001-02-03  _x0041_ <&>'",
    ] {
        ada.ok(&format!("member add {member}"));
    }
    ada
}

#[test]
fn a_members_list_imports_again_unchanged_here_and_elsewhere() {
    let ada = awkward_club();
    let people =
        |user: &User| lines(&user.json("member list"), "id name email phone born guardians");
    for list in [ada.workbook("member list"), ada.ok("member list --format csv").into_bytes()] {
        ada.write("list", &list);
        let again = ada.json("member import list --update --yes");
        assert_eq!(lines(&again, "status changes warnings"), ["member|[]|[]"; 6]);
        let other = admin();
        other.write("list", &list);
        other.ok("member import list --yes");
        assert_eq!(people(&other), people(&ada));
    }
}

#[test]
fn text_stays_text_and_numbers_and_dates_are_what_they_are() {
    let ada = awkward_club();
    let text = workbook_text(&ada.workbook("member list --search 1e5"));
    assert_eq!(
        Vec::from_iter(text.lines()),
        [
            "id|name|admin|has_password|joined_at|email|phone|born|guardians",
            "1e5|'-2|<false>|<false>|<2027-04-01 12:00:00>||0600|<1950-04-03 00:00:00>|007, ada"
        ]
    );
}

#[test]
fn every_list_is_a_workbook_with_the_columns_of_its_csv() {
    let ada = awkward_club();
    for line in ["vehicle add bus B1", "reserve B1 --for 007", "new poker", "move 1 go go go"] {
        ada.ok(line);
    }
    ada.ok("tournament league highest ada 007 --rounds 2");
    let lists = "member list; notices; settings; log; vehicle list; trip list; trip manifest 1; \
                 trip organisers 1; seats B1; reservations --history; games; replay 1; leaderboard; \
                 results; void list; tournament list; tournament leagues; tournament show 1 --league; \
                 tournament show 1 --show-rounds; board list; board analyze classic; whoami; db check";
    for line in lists.split("; ") {
        let csv = ada.ok(&format!("{line} --format csv"));
        let text = workbook_text(&ada.workbook(line));
        assert_eq!(text.lines().next().unwrap().replace('|', ","), csv.lines().next().unwrap());
        assert_eq!(text.lines().count(), csv.lines().count(), "{line}");
    }
    assert!(workbook_text(&ada.workbook("member data 007")).contains("<1>|<1>|B1|1A|=1+1"));
}

#[cfg(unix)]
#[test]
fn a_workbook_is_not_sent_to_a_terminal_and_nothing_is_done() {
    let ada = admin();
    let mut session = ada.terminal("vehicle add bus B1 --format xlsx");
    assert!(session.exp_eof().unwrap().contains("cannot be shown in a terminal"));
    assert_eq!(ada.json("vehicle list"), serde_json::json!([]));
}
