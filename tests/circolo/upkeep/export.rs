use std::fs;

use serde_json::Value;

use crate::harness::{User, admin, column};

fn read(user: &User, file: &str) -> String {
    fs::read_to_string(user.path("records").join(file)).unwrap()
}

fn list(user: &User, name: &str) -> Value {
    serde_json::from_str(&read(user, &format!("{name}.json"))).unwrap()
}

#[test]
fn an_export_agrees_with_the_commands_in_both_forms() {
    let ada = admin();
    for line in [
        "vehicle add taxi T1",
        "trip add T1 --at '2027-05-01 08:30' --to 'Tivoli, \"Villa\"'",
        "reserve T1",
        "reserve T1 --passenger Zoë --wait",
        "new poker",
        "tournament run equal --rounds 10",
        "board copy classic mine",
    ] {
        ada.ok(line);
    }
    for kind in ada.json("db export records").as_array().unwrap() {
        let name = kind["records"].as_str().unwrap();
        let csv = read(&ada, &format!("{name}.csv"));
        assert_eq!(
            kind["rows"],
            csv::Reader::from_reader(csv.as_bytes()).records().map(Result::unwrap).count()
        );
        assert_eq!(kind["rows"], list(&ada, name).as_array().unwrap().len());
        assert_eq!(kind["rows"] == 0, name == "notices", "{name}");
    }
    for (name, command) in [
        ("members", "member list"),
        ("vehicles", "vehicle list"),
        ("trips", "trip list"),
        ("bookings", "reservations"),
        ("games", "games"),
        ("tournaments", "tournament list"),
    ] {
        let [exported, shown] = [list(&ada, name), ada.json(command)]
            .map(|mut list| list.as_array_mut().unwrap().pop().unwrap());
        let shared =
            exported.as_object().unwrap().iter().filter(|(field, _)| shown.get(field).is_some());
        assert!(
            shared
                .inspect(|(field, value)| assert_eq!(&&shown[field], value, "{name}.{field}"))
                .count()
                >= 4
        );
    }
    ada.refused("db export records", "needs_confirmation");
    ada.ok("db export records --yes");
    assert_eq!(fs::read_dir(ada.path("records")).unwrap().count(), 26);
}

#[test]
fn an_export_holds_no_secrets_and_no_formulas() {
    let ada = admin();
    ada.sign_up("bo", "=SUM(A1)");
    ada.ok("member reset bo");
    ada.ok("settings join-code sesame");
    ada.ok("db export records");
    let query = "SELECT password_hash FROM members UNION SELECT hex(token_hash) FROM logins
                 UNION SELECT hex(code_hash) FROM reset_codes UNION SELECT 'sesame'";
    let database = ada.database();
    let mut secrets = database.prepare(query).unwrap();
    let secrets: Vec<String> =
        secrets.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect();
    assert_eq!(secrets.len(), 6);
    for file in fs::read_dir(ada.path("records")).unwrap() {
        let text = fs::read_to_string(file.unwrap().path()).unwrap().to_lowercase();
        assert!(
            !text.contains("hash")
                && !secrets.iter().any(|secret| text.contains(&secret.to_lowercase()))
        );
    }
    assert!(read(&ada, "members.csv").contains("bo,'=SUM(A1),"));
    assert_eq!(column(&list(&ada, "members"), "name"), ["Ada", "=SUM(A1)"]);
}
