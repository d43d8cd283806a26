use crate::club::{BookingId, EntryId};
use crate::service::cash::{
    Account, Balance, EntryView, ListBalances, ListEntries, Receipt, RecordCash, ReverseEntry,
    ShowAccount, WaiveFare,
};

route_table! {
    /// Who owes what, to the club or for one trip
    balances: LIST "/api/balances", ListBalances -> [Balance];
    /// What one member owes, and how to pay it
    account: GET "/api/members/{id}/account", ShowAccount { id: String } -> Account;
    /// A member's or a trip's entries in the cash book, oldest first
    entries: LIST "/api/entries", ListEntries -> [EntryView];
    /// Record a payment or a refund; for admins, and a trip's organisers
    record_cash: POST "/api/entries", RecordCash -> Receipt;
    /// Undo a payment, a refund or a waiver, by another entry
    reverse_entry: POST "/api/entries/{id}/reverse", ReverseEntry { id: EntryId } -> Receipt;
    /// Forgive a booking's fare; for admins, and its trip's organisers
    waive_fare: POST "/api/bookings/{id}/waive", WaiveFare { id: BookingId } -> Receipt;
}
