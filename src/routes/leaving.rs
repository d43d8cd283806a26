use crate::service::leaving::{
    CheckErasure, CheckRemoval, EraseMember, Erasure, MemberData, Removal, RemoveMember,
    RestoreMember, ShowMemberData,
};
use crate::service::members::MemberView;

route_table! {
    /// The member, if you could remove them now; for admins
    check_removal: GET "/api/members/{id}/removal", CheckRemoval { id: String } -> MemberView;
    /// Remove a member; for admins
    remove_member: DELETE "/api/members/{id}", RemoveMember { id: String } -> Removal;
    /// Undo a member's removal; for admins
    restore_member: POST "/api/members/{id}/restore", RestoreMember { id: String } -> MemberView;
    /// All that the club holds on a member; for them, their guardians and admins
    member_data: GET "/api/members/{id}/data", ShowMemberData { id: String } -> MemberData;
    /// The member, if you could erase them now; for admins
    check_erasure: GET "/api/members/{id}/erasure", CheckErasure { id: String } -> MemberView;
    /// Remove a member, and wipe all that says who they were; for admins
    erase_member: POST "/api/members/{id}/erasure", EraseMember { id: String } -> Erasure;
}
