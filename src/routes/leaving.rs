use crate::service::members::MemberView;
use crate::service::removal::{CheckRemoval, Removal, RemoveMember};

route_table! {
    /// The member, if you could remove them now; for admins
    check_removal: GET "/api/members/{id}/removal", CheckRemoval { id: String } -> MemberView;
    /// Remove a member; for admins
    remove_member: DELETE "/api/members/{id}", RemoveMember { id: String } -> Removal;
}
