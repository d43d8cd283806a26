//! What is printed on the slip that hands a member their code.

use qrcode::{Color, QrCode};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::codes::IssuedCode;
use crate::catalogue::{Language, Message};
use crate::club::member::Handle;
use crate::club::names::{Field, free_text};
use crate::club::public_url::PublicUrl;
use crate::error::{Error, Result, crashed};
use crate::service::{UseCase, Who, Work};
use crate::store::Tx;

/// In one request, which keeps it short and within the usual size.
pub const MOST_SLIPS: usize = 100;
/// The blank modules that a scanner needs around a QR code.
const QUIET_ZONE: usize = 4;

/// The club keeps no code, so whoever was given them sends them back.
#[derive(Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = SlipsWanted)]
pub struct MakeSlips {
    /// At most 100.
    pub codes: Vec<IssuedCode>,
    /// Where you reached the club. It stands in for the setting `public-url`.
    pub reached_at: Option<String>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Slips {
    pub club: Option<String>,
    /// The page on which a code is typed.
    pub entrance: String,
    /// Present if no other device could open that page.
    pub warning: Option<Message>,
    pub slips: Vec<Slip>,
}

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Slip {
    #[serde(flatten)]
    pub issued: IssuedCode,
    /// The member's, or else the club's, or else that of the request.
    pub language: Language,
    /// The entrance, with the ID and the code filled in.
    pub link: String,
    /// The link's QR code, as an SVG path to be stroked 1 wide.
    pub qr_path: String,
    /// The side of the square around that path, with its margin.
    pub qr_size: usize,
}

impl UseCase for MakeSlips {
    type Reply = Slips;
    const WHO: Who = Who::Admin(msg!(only_admin_makes_slips));

    fn work(&self) -> Work<Self> {
        Work::Read(|request, tx, _| make(request, tx))
    }
}

fn make(request: &MakeSlips, tx: &Tx) -> Result<Slips> {
    if request.codes.len() > MOST_SLIPS {
        return Err(Error::over_limit(msg!(too_many_slips, most = MOST_SLIPS))
            .hint(msg!(ask_for_slips_in_parts)));
    }
    let url = PublicUrl::of_club(tx.setting("public-url")?, request.reached_at.as_deref())?;
    Ok(Slips {
        club: tx.setting("name")?,
        entrance: url.entrance(),
        warning: url.is_local().then(|| msg!(slips_lead_nowhere, url = url.to_string())),
        slips: request.codes.iter().map(|issued| slip(tx, &url, issued)).collect::<Result<_>>()?,
    })
}

fn slip(tx: &Tx, url: &PublicUrl, issued: &IssuedCode) -> Result<Slip> {
    let (id, code) = (Handle::existing(&issued.id)?, free_text(Field::Setting, &issued.code)?);
    let link = url.entrance_for(id.as_str(), &code);
    let qr = QrCode::new(&link).map_err(|_| crashed())?;
    let mut qr_path = String::new();
    for (row, y) in qr.to_colors().chunks(qr.width()).zip(QUIET_ZONE..) {
        let mut x = QUIET_ZONE;
        for run in row.chunk_by(PartialEq::eq) {
            if run[0] == Color::Dark {
                qr_path.push_str(&format!("M{x} {y}.5h{}", run.len()));
            }
            x += run.len();
        }
    }
    let member = tx.member_by_handle(id.as_str())?.map(|member| member.id);
    let language = tx.language_for(member)?.unwrap_or_else(Language::current);
    Ok(Slip {
        issued: issued.clone(),
        language,
        link,
        qr_path,
        qr_size: qr.width() + 2 * QUIET_ZONE,
    })
}
