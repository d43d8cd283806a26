use rusqlite::params;

use crate::club::names::folded;
use crate::club::season::Season;
use crate::error::Result;
use crate::store::Tx;
use crate::store::columns::Day;

impl Tx<'_> {
    /// Gives false if its name is taken.
    pub fn add_season(&self, Season { name, since, until }: &Season) -> Result<bool> {
        let values = params![name, folded(name), Day(*since), Day(*until)];
        Ok(self.try_insert(sql!("seasons/insert"), values)?.is_some())
    }

    pub fn remove_season(&self, season: &Season) -> Result<()> {
        self.run(sql!("seasons/delete"), [folded(&season.name)]).map(drop)
    }

    /// The last to begin comes first.
    pub fn seasons(&self) -> Result<Vec<Season>> {
        self.all(sql!("seasons/all"), [], |row| {
            let [since, until] = [row.get::<_, Day>("since")?.0, row.get::<_, Day>("until")?.0];
            Ok(Season { name: row.get("name")?, since, until })
        })
    }
}
