//! Words with a link, for a chat group.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::catalogue::Message;
use crate::club::public_url::PublicUrl;
use crate::error::Result;
use crate::store::Tx;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct Sharing {
    /// Its last line is the link.
    pub text: Message,
    pub url: String,
    /// If the link works only on the server's own machine.
    pub warning: Option<Message>,
}

/// `reached_at` stands in for the setting `public-url`.
pub(super) fn site(tx: &Tx, reached_at: Option<&str>) -> Result<(PublicUrl, Option<Message>)> {
    let site = PublicUrl::of_club(tx.setting("public-url")?, reached_at)?;
    let warning = site.is_local().then(|| msg!(link_leads_nowhere, url = site.to_string()));
    Ok((site, warning))
}

impl Sharing {
    pub(super) fn of(
        tx: &Tx,
        reached_at: Option<&str>,
        mut lines: Vec<Message>,
        link: impl FnOnce(&PublicUrl) -> String,
    ) -> Result<Self> {
        let (site, warning) = site(tx, reached_at)?;
        let url = link(&site);
        lines.push(Message::verbatim(&url));
        Ok(Self { text: Message::lines(lines), url, warning })
    }
}
