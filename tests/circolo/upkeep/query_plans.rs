//! No query reads a whole table that grows with the club, unless its first line says why it must.

use std::fs;
use std::path::Path;

use rusqlite::Connection;

use crate::harness::admin;

/// What the plan reads from end to end: a table as the query calls it, or the index that is walked.
fn scans(database: &Connection, sql: &str) -> Vec<Vec<String>> {
    let mut plan = database.prepare(&format!("EXPLAIN QUERY PLAN {sql}")).unwrap();
    let steps = plan.raw_query().mapped(|row| row.get::<_, String>(3));
    let scanned = |step: String| {
        let words: Vec<&str> = step.split(' ').collect();
        // So does a search that builds its index on the spot, or skips through one.
        let reads_all = match words[0] {
            "SCAN" => words[1] != "CONSTANT" && !words[1].starts_with("(subquery"),
            "SEARCH" => step.contains("AUTOMATIC") || step.contains("ANY("),
            _ => false,
        };
        let index = words.iter().skip_while(|word| **word != "INDEX").nth(1);
        reads_all.then(|| {
            [words.get(1), index].into_iter().flatten().map(|name| name.to_string()).collect()
        })
    };
    steps.map(Result::unwrap).filter_map(scanned).collect()
}

fn faults(database: &Connection, sql: &str) -> Vec<String> {
    let excuse =
        sql.lines().next().and_then(|line| line.strip_prefix("-- Scans ")?.split_once(": "));
    let excused: Vec<&str> = excuse.map_or(Vec::new(), |(names, _)| names.split(", ").collect());
    let scans = scans(database, sql);
    let is_excused =
        |names: &&Vec<String>| names.iter().any(|name| excused.contains(&name.as_str()));
    let mut faults: Vec<_> = scans
        .iter()
        .filter(|names| !is_excused(names))
        .map(|names| format!("scans {}", names[0]))
        .collect();
    if excused.iter().any(|excused| !scans.iter().flatten().any(|name| name == excused)) {
        faults.push("excuses a scan that it does not make".to_owned());
    }
    faults
}

/// Each as `entity/action: fault`.
fn faults_of_every_query(database: &Connection) -> Vec<String> {
    let listed = |folder: &Path| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("sql");
    let folders = listed(&root).filter(|folder| !folder.ends_with("migrations"));
    let mut found = Vec::new();
    for file in folders.flat_map(|folder| listed(&folder).collect::<Vec<_>>()) {
        let name = file
            .strip_prefix(&root)
            .unwrap()
            .with_extension("")
            .display()
            .to_string()
            .replace('\\', "/");
        let sql = fs::read_to_string(&file).unwrap();
        found.extend(faults(database, &sql).iter().map(|fault| format!("{name}: {fault}")));
    }
    found
}

#[test]
fn no_query_scans_a_table_without_saying_why() {
    let ada = admin();
    let database = ada.database();
    database.pragma_update(None, "foreign_keys", true).unwrap();
    assert_eq!(faults_of_every_query(&database), Vec::<String>::new());
}

#[test]
fn losing_an_index_is_noticed() {
    let ada = admin();
    let database = ada.database();
    database.execute_batch("DROP INDEX games_by_owner; DROP INDEX notices_by_member").unwrap();
    let found = faults_of_every_query(&database);
    for fault in ["games/of_member: scans g", "notices/unseen: scans notices"] {
        assert!(found.iter().any(|found| found == fault), "{fault} is not in {found:?}");
    }
}

#[test]
fn an_excuse_covers_only_the_scan_that_it_names() {
    let ada = admin();
    let database = ada.database();
    let query = "SELECT * FROM games WHERE turn = ?1";
    assert_eq!(faults(&database, query), ["scans games"]);
    assert!(faults(&database, &format!("-- Scans games: it must.\n{query}")).is_empty());
    assert_eq!(
        faults(&database, &format!("-- Scans trips: it must.\n{query}")),
        ["scans games", "excuses a scan that it does not make"]
    );
}
