use serde_json::json;

use crate::harness::{admin, column};

#[test]
fn an_organiser_runs_a_whole_outing() {
    let ada = admin();
    let rows: String = (1..=60).map(|n| format!("Member {n};555-01{n:02};m{n}\r\n")).collect();
    ada.write("roster.csv", format!("\u{feff}Our club;;\r\n;;\r\nName;Phone;ID\r\n{rows}"));
    let codes = column(&ada.json("member import roster.csv --yes"), "code");
    assert_eq!(ada.json("member list").as_array().unwrap().len(), 61);
    let [first, parent, late] = [1, 2, 60].map(|n| {
        let member = ada.other(&format!("m{n}"));
        member
            .feed(
                &format!("login m{n} --code {} --password-stdin", codes[n - 1]),
                "my own password\n",
            )
            .ok();
        member
    });

    for vehicle in ["bus B1", "bus B2", "taxi T1", "bus Spare --rows 4"] {
        ada.ok(&format!("vehicle add {vehicle}"));
    }
    let trip =
        ada.json("trip add B1 B2 T1 --at '2027-04-03 08:30' --from Rome --to Tivoli")["id"].clone();

    first.ok("reserve B1 1A");
    let family =
        parent.json("reserve B2 --for m2 --passenger Mia --passenger Leo --passenger Nonna");
    assert_eq!(column(&family, "seat"), ["1A", "1B", "2A", "2B"]);
    for n in 3..=38 {
        ada.ok(&format!("reserve --trip {trip} --for m{n}"));
    }
    late.refused("reserve B1", "trip_full");
    assert_eq!(late.json("reserve B1 --wait")[0]["place"], 1);
    ada.ok("reserve B1 --wait --for m59");

    assert!(
        first
            .ok("cancel B1 1A")
            .contains("Member 60 leaves the waiting list and gets seat 1A on B1")
    );
    assert!(late.run("whoami").stderr.contains("gets seat 1A on B1"));

    let friday = ada.at("2027-04-02T17:00:00+02:00");
    let swap = friday.json(&format!("trip swap {trip} B2 Spare --yes"));
    assert_eq!(column(&swap["changes"], "action"), ["unseated"; 4]);
    assert_eq!(
        json!([swap["vehicles"], swap["free"], swap["waiting"]]),
        json!([["B1", "Spare", "T1"], 0, 5])
    );
    assert_eq!(column(&parent.json("reservations --mine"), "vehicle"), ["Spare"; 4]);

    let lists = friday.json(&format!("trip manifest {trip}"));
    let passengers = column(&lists, "passenger");
    assert_eq!(passengers.iter().collect::<std::collections::BTreeSet<_>>().len(), 42);
    assert_eq!(passengers[37..], ["Member 34", "Member 35", "Member 36", "Member 37", "Member 59"]);
    assert!(
        late.ok("trip calendar").contains("DTSTART:20270403T063000Z\r\nSUMMARY:Rome to Tivoli")
    );

    friday.ok("db backup friday.db");
    friday.ok("db check --db friday.db");
    assert_eq!(friday.json(&format!("trip manifest {trip} --db friday.db")), lists);
}
