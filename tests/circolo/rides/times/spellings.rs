//! Every spelling with one meaning is read, and one with two is refused with both.

use super::club_in;

#[test]
fn every_clear_spelling_of_a_time_is_read() {
    let (ada, _) = club_in("Europe/Rome");
    let spellings: [(&str, &[&str]); 7] = [
        (
            "2027-05-01T08:30:00",
            &[
                "2027/05/01 8.30",
                "2027. 5. 1. 08:30",
                "2027.05.01 8.30",
                "2027-5-1 8h30",
                "20270501T0830",
                "2027-05-01 0830",
                "1 May 2027 8:30am",
                "1-MAY-2027 08:30:00",
                "May 1st, 2027 at 8:30 a.m.",
                "8:30\u{202f}AM on the 1st of May 2027",
                "Sat 2027-05-01 08:30",
                "Sat 1 May 2027, 08:30",
                "Saturday 01/05/2027 8:30",
                "Sat, 01 May 2027 06:30:00 GMT",
                "Sat May 1 06:30:00 UTC 2027",
                "2027-05-01T06:30:00.250Z",
                "2027-05-01 15:30 UTC+9",
                "2027-04-30 23:30 -07:00",
                "2027-04-30T23:30−0700",
                "２０２７／５／１　８：３０",
                "2027年5月1日8時30分",
                "2027. 5. 1. 오전 8:30",
            ],
        ),
        ("2027-05-01T20:00:00", &["1 May 2027 8pm", "2027-05-01 20h", "2027년 5월 1일 오후 8시"]),
        ("2027-05-25T08:30:00", &["25/05/2027 08:30", "5/25/2027 8:30", "8.30 25.05.2027"]),
        ("2027-10-10T10:10:00", &["10/10/2027 10.10", "2027. 10. 10. 10.10"]),
        ("2027-04-02T08:30:00", &["tomorrow 8:30", "Tomorrow at 8.30am", "8:30 tomorrow"]),
        ("2027-04-02T12:00:00", &["tomorrow noon", "tomorrow 12pm", "2 Apr 2027 12 noon"]),
        ("2027-04-02T00:15:00", &["tomorrow 12:15am", "2027-04-02 0:15"]),
    ];
    for (time, typed) in spellings {
        for typed in typed {
            let trip = ada.json(&format!("trip add B1 --at '{typed}'"));
            assert_eq!(trip["at"], format!("{time}+02:00"), "{typed}");
        }
    }
}

#[test]
fn today_and_tomorrow_are_the_club_s_own() {
    let (ada, _) = club_in("Pacific/Auckland");
    let after_midnight = ada.at("2027-04-01T11:30:00Z");
    let added = |at: &str| after_midnight.json(&format!("trip add B1 --at '{at}'"))["at"].clone();
    assert_eq!(added("today 8:30"), "2027-04-02T08:30:00+13:00");
    assert_eq!(added("tomorrow 8:30"), "2027-04-03T08:30:00+13:00");
}

#[test]
fn an_unclear_time_is_refused_with_the_cause() {
    let (ada, _) = club_in("Europe/Rome");
    for (typed, cause) in [
        ("01/05/2027 08:30", "could be 1 May 2027 or 5 January 2027"),
        ("8.30 01.05.2027", "2027-05-01 or 2027-01-05"),
        ("Sun 1 May 2027 8:30", "1 May 2027 is a Saturday"),
        ("25/05/27 08:30", "all four digits"),
        ("1 May 8:30", "has no year"),
        ("31/04/2027 08:30", "not a date in the calendar"),
        ("2027-25-05 08:30", "not a date in the calendar"),
        ("1 May 2027 13:30am", "no time of day"),
        ("2027-05-01 8:60", "no time of day"),
        ("2027-05-01 08:30 CST", "offset"),
        ("tomorrow 8:30-9:30", "offset"),
        ("1 May 2027", "not a date and a time"),
        ("1 May 2027 2030", "not a date and a time"),
        ("2027-05-01 8", "not a date and a time"),
        ("2027-05-01 8.5", "not a date and a time"),
        ("tomorrow midnight", "not a date and a time"),
        ("8:30", "not a date and a time"),
        ("", "not a date and a time"),
        ("2028-03-26 02:30", "such as 2028-03-26 03:30"),
        (&"8:30 ".repeat(5000), "not a date and a time"),
    ] {
        let refusal = ada.refused(&format!("trip add B1 --at '{typed}'"), "invalid_input");
        assert!(refusal.contains(cause), "{typed}: {refusal}");
    }
}

#[test]
fn a_period_s_dates_are_spelled_as_freely() {
    let (ada, _) = club_in("Europe/Rome");
    ada.ok("new poker");
    let rows =
        |period: &str| ada.json(&format!("leaderboard poker {period}")).as_array().unwrap().len();
    assert_eq!(rows("--since 31/03/2027 --until '1 April 2027'"), 1);
    assert_eq!(rows("--since '2027. 4. 2.'"), 0);
    assert_eq!(rows("--since today"), 1);
    assert_eq!(rows("--until yesterday"), 0);
    let refusal = ada.refused("leaderboard --since 01/05/2027", "invalid_input");
    assert!(refusal.contains("1 May 2027 or 5 January 2027"), "{refusal}");
}

#[test]
fn a_time_that_happens_twice_is_answered_with_both_of_its_spellings() {
    let (ada, _) = club_in("Europe/Rome");
    let run = ada.run("trip add B1 --at '31 Oct 2027 2:30am' --format json");
    let refusal: serde_json::Value = serde_json::from_str(&run.stderr).unwrap();
    let answers = &refusal["error"]["answers"];
    assert_eq!(*answers, serde_json::json!(["2027-10-31 02:30+02:00", "2027-10-31 02:30+01:00"]));
    let second = ada.json(&format!("trip add B1 --at {}", answers[1]));
    assert_eq!(second["at"], "2027-10-31T02:30:00+01:00");
}
