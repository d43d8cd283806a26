//! What a client looks up before it changes a seat.

use serde_json::{Value, json};

use super::{assert_says, owner_of};
use crate::server::Server;

#[test]
fn a_booking_is_found_by_its_seat_or_its_id_until_it_is_cancelled() {
    let ada = owner_of(&["bus B1", "taxi T1"]);
    ada.ok("reserve B1 2B --passenger Mia");
    ada.ok("reserve T1");
    let server = Server::start(&ada);
    let find = |query: &str| server.client(&ada).get(&format!("/api/bookings/find?{query}"));
    assert_eq!(find("vehicle=B1&seat=2B").ok()["passenger"], "Mia");
    assert_eq!(find("id=1&trip=1").ok()["seat"], "2B");
    assert_eq!(find("vehicle=T1").ok()["id"], 2);
    find("id=1&trip=2").refused(404, "not_found");
    find("vehicle=B1&seat=3A").refused(404, "not_found");
    find("vehicle=B1").refused(400, "usage");
    ada.ok("cancel B1 2B");
    find("id=1").refused(409, "conflict");
}

#[test]
fn a_vehicle_tells_which_trips_it_could_mean_and_who_may_use_it() {
    let ada = owner_of(&["bus B1"]);
    let bo = ada.sign_up("bo", "Bo");
    ada.ok("trip add B1 --at '2027-04-02 08:00'");
    let late = ada.at("2027-04-02T08:10:00+02:00");
    let server = Server::start(&late);
    let client = server.client(&late);
    assert_eq!(client.get("/api/vehicles/B1").ok()["doubt"], Value::Null);
    assert_eq!(client.get("/api/seat-map?vehicle=B1").ok()["trip"]["id"], 2);
    client.get("/api/seat-map?vehicle=B1&to_book=true").refused(409, "conflict");

    late.ok("trip add B1 --at '2027-04-09 08:00'");
    let doubt = &client.get("/api/vehicles/B1?for_trip=true").ok()["doubt"];
    assert_eq!((&doubt["under_way"], &doubt["next"]), (&json!([2]), &json!(3)));
    server.client(&bo).get("/api/vehicles/B1?for_trip=true").refused(403, "forbidden");
}

#[test]
fn a_field_that_may_be_left_out_may_be_null_and_a_replaced_booking_is_told() {
    let ada = owner_of(&["taxi T1", "taxi T2"]);
    let server = Server::start(&ada);
    let client = server.client(&ada);
    let nulls = json!({
        "vehicle": "T1", "passengers": null, "members": null, "wait": null, "replace": null
    });
    client.post("/api/bookings", nulls).ok();
    let replacing = json!({ "vehicle": "T1", "passengers": ["Mia"], "replace": true });
    let made = client.post("/api/bookings", replacing).ok();
    assert_says(made[0]["replaced"]["text"].as_str().unwrap(), &["Ada", "cancelled"]);

    let swap = |at_once| {
        let request = json!({ "old": "T1", "new": "T2", "split": null, "at_once": at_once });
        client.post("/api/trips/1/swap", request).ok()["done"].clone()
    };
    assert_eq!([swap(None), swap(Some(true))], [false, true]);
}
