use crate::service::Done;
use crate::service::accounts::{
    ChangeAddress, ChangePassword, CheckPassword, ConfirmAddress, EndLogin, EndOtherLogins,
    EndedLogins, ForgotPassword, ListLogins, LogIn, LogOut, Login, OwnLogin, SignUp, WhoAmI,
};
use crate::service::mail::MailSettings;
use crate::service::members::{
    AddMember, EditMember, IssueResetCode, IssuedCode, ListMembers, MakeSlips, MemberChange,
    MemberView, SetAdmin, ShowMember, Slips,
};
use crate::service::rights::{Rights, ShowRights};
use crate::service::settings::{ChangeSetting, Setting, ShowSetting, ShowSettings};

route_table! {
    /// Join the club, and log in
    sign_up: POST "/api/signup", SignUp -> Login;
    /// Log in with a password, or set one with a reset code
    log_in: POST "/api/login", LogIn -> Login;
    /// End this login
    log_out: POST "/api/logout", LogOut -> Done;
    /// The member who is logged in
    whoami: GET "/api/me", WhoAmI -> MemberView;
    /// What you may do in the club as a whole
    rights: GET "/api/me/rights", ShowRights -> Rights;
    /// Your logins: this one, then the newest first
    logins: GET "/api/me/logins", ListLogins -> [OwnLogin];
    /// End one of your other logins
    end_login: DELETE "/api/me/logins/{id}", EndLogin { id: String } -> EndedLogins;
    /// End all of your logins but this one
    end_other_logins: POST "/api/me/other-logins/end", EndOtherLogins -> EndedLogins;
    /// Change your password, which ends every login and starts a new one
    change_password: POST "/api/me/password", ChangePassword -> Login;
    /// Whether this is your password; 401 if it is not
    check_password: POST "/api/me/password/check", CheckPassword -> Done;
    /// Have a code for a new password mailed; the reply is the same for anyone
    forgot_password: POST "/api/login/forgot", ForgotPassword -> Done;
    /// With mail on, ask for another email address, which is mailed a code
    change_address: POST "/api/me/email", ChangeAddress -> MailSettings;
    /// Confirm your new address with that code
    confirm_address: POST "/api/me/email/confirm", ConfirmAddress -> MailSettings;

    /// The club's settings; for admins
    settings: GET "/api/settings", ShowSettings -> [Setting];
    /// One setting; for admins
    setting: GET "/api/settings/{name}", ShowSetting { name: String } -> Setting;
    /// Change a setting; for admins
    change_setting: PUT "/api/settings/{name}", ChangeSetting { name: String } -> Setting;

    /// The members
    members: LIST "/api/members", ListMembers -> [MemberView];
    /// Add a member, who has no password yet; for admins
    add_member: POST "/api/members", AddMember -> MemberChange;
    /// One present member, without their record
    member: GET "/api/members/{id}/details", ShowMember { id: String } -> MemberView;
    /// Change a member's name or details; for them and admins
    edit_member: PATCH "/api/members/{id}/details", EditMember { id: String } -> MemberChange;
    /// Promote or demote a member; for admins
    set_admin: PATCH "/api/members/{id}", SetAdmin { id: String } -> MemberChange;
    /// Issue a one-use code that sets a member's password; for admins
    issue_reset_code: POST "/api/members/{id}/reset", IssueResetCode { id: String } -> IssuedCode;
    /// The links and QR codes to print for codes that you were given; for admins
    slips: POST "/api/slips", MakeSlips -> Slips;
}
