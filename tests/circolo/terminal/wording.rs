//! All that the terminal says comes from the catalogue.

use std::collections::BTreeSet;

use crate::harness::{PASSWORD, Run, User, admin, piped};

/// Done or refused, in this order. What they are given is the only English that they may show.
const COMMANDS: &str = "
    whoami; member list; member list --search zz; member show; member promote bo; member demote bo
    member demote ada; member show zz; member import roster.csv --preview; member import roster.csv
    member import roster.csv --yes; member import board.txt; settings; settings name Circolo; settings name ''
    settings nmae; settings time-zone Mars; vehicle list; trip list; reservations; notices; games; results
    vehicle add bus B1; vehicle add bus B1; vehicle add taxi T1; vehicle add bus B2 --rows 1; vehicle list
    reserve B1 2B; reserve B1 2B; reserve B1 9Z; reserve B1 --passenger Mia --for bo; reserve B9; reserve T1
    reserve T1 --wait --passenger Leo; trip add B1 --at 2027-05-01T08:30 --from Roma --to Ostia
    trip add B1 --at 2020-01-01T08:30; trip add B1 --at zz; trip add B2 --at 2027-10-31T02:30
    trip edit 4 --to Tivoli; trip extend 4 T1; trip list --history; trip swap 4 B1 B2 --dry-run
    trip swap 4 B1 B2; trip swap 4 B1 B2 --yes; reseat B2 1A 1B; reseat B2 1A 1B --exchange; seats --trip 4
    trip manifest 4; cancel B2 1A; cancel B2 1A; reservations; reservations --history; vehicle remove B2
    settings time-zone Europe/London; trip cancel 4; trip cancel 4 --yes; vehicle remove B2
    new mastermind --secret RGBY; move 1 RRGG; move 1 zz; hint 1; undo 1; move 1 RGBY; move 1 RGBY; replay 1
    new poker; hint 2; hint 2 --yes; move 2 go go go; replay 2; new goose --seed zz --players bo,Mia
    hint 3; move 3 roll; move 3 all; replay 3; new puzzle --seed zz; move 4 up down; move 4 left; hint 4
    resign 4; replay 4; show 9; new puzzle --tiles 1; new poker; resign 5; games; games --open; member show
    tournament run highest --rounds 5 --seed zz; tournament run briscola --rounds 5
    tournament league equal ada bo --rounds 5 --seed zz; tournament list; tournament leagues
    tournament show 2 --league; tournament show 1 --show-rounds; leaderboard; leaderboard poker
    leaderboard puzzle; leaderboard --since zz; results; void game 5 --reason Zz; void game 5 --reason Zz
    void list; board import board.txt; board list; board show board; board square board 1,2 G; board log board
    board analyze board; board copy classic board; board set board zz; board write board; board reload board
    board backup board copy.txt; board restore board --revision 1; board check board.txt
    cards value poker AS AH 7D 4C 2S; cards value highest AS; solve mastermind RRGG=1,1; solve poker AS KH
    new poker --invite bo; new poker --invite ada; move 6 go; hint 6; games; decline 6; rematch 6; share 6
    new mastermind --daily; resign 8; share 8; leaderboard mastermind --daily; leaderboard matches; season list
    season add Roma --since 2027-01-01 --until 2027-04-01; season list; leaderboard --season zz; season remove Roma
    member add mia --name Mia --phone 0600 --born 2018-01-02 --guardian bo; member add --name Mia
    member show Mia; member edit mia --born zz; member edit mia --phone 0601; member list; member data
    vehicle transfer T1 bo; trip organisers 3 --add bo; trip approve 3; member erase mia2 --yes
    announce Zz; announce Zz; announce ''; announce Zz --trip 3; announcements; announcements 1; announcements 9
    announcements 1 --unreached; notices --unread; notices --dismiss; notices --dismiss 1; mail list; mail send
    settings mail-from zz; settings mail-from zz@zz.zz; mail send; mail choose; announce Roma; mail list
    mail confirm zz; login bo --forgot
    member remove bo; member remove bo --yes; member list --removed; member restore bo; log; db check; db backup copy.db; db backup copy.db
    db restore copy.db; db restore roster.csv; logout; logout; whoami";
/// Each visit's answers, and words by which it is seen to get to its end.
const MENU_VISITS: [(&str, &str); 22] = [
    ("zz;4;1;bo;Bo;zz;correct horse", "Welcome, Bo"),
    ("2;zz;ada;zz;correct horse", "Logged in as Ada"),
    ("3;1;2;B1;1;2;B2;1;1;T1;3", "Next trip"),
    ("3;2;B1;;2B;4;B1;6;10", "Waiting"),
    ("3;9;B1;Mia;@bo;", "Mia has seat"),
    ("3;8;1;3A;17;1;1A;y", "Bo moves"),
    ("3;7;2;y", "is cancelled"),
    ("3;11;B1;Roma;Ostia;zz;2027-05-01 08:30", "Added trip 4"),
    ("3;18;T1;19;4;bo;bo;20;4;y;21;T1;bo", "now owns T1"),
    ("3;12;4;T1;13;4;B1;B2;y", "Swapped"),
    ("3;15;4;;16;trips.ics", "Saved trips.ics"),
    ("3;14;4;y", "Cancelled trip 4"),
    ("p;mastermind;;;rules;q;r;q", "Game 1 is saved"),
    ("p;goose;;;;;q", "House tosses"),
    ("p;poker;go;q", "Game 3 is saved"),
    ("p;puzzle;;q", "Game 4 is saved"),
    ("p;6;2;bo;q;p;7;2;q", "the deal of"),
    ("l;8;3;2027-04-01;2027-04-01;Roma;1;5", "current"),
    ("l;club;l;poker;s;;h;", "Last played"),
    ("t;1;highest;5;;y;2;bo;equal;5;;n;4;7", "Tournament 2"),
    ("m;3;Mia;mia;;0600;2018-01-02;bo;4;mia;;;-;;;2;mia;7;mia;8;mia;y;9;mia;10;mia;y", "Erased"),
    ("u;1;roster.csv;y;2;copy.db;4", "Zed was imported"),
];
/// Names that are typed back, and the members' own.
const DATA: &str = "Ada Bo Zed zed id Former member former Europe Rome London join code club db KiB \
                    mastermind poker puzzle block rules name board copy backups \
                    alternate briscola lowest";

fn in_the_pseudo_language(user: &User, line: &str, input: &str) -> String {
    let mut command = user.command(line);
    let run = Run::feeding(piped(command.env("CIRCOLO_PSEUDO_LANGUAGE", "1")), input.as_bytes());
    let folder = user.path("");
    // Their words would excuse too much as data.
    let typed_back = [folder.to_str().unwrap(), "http://", "/#/announcements/", "mail-from"];
    typed_back.iter().fold(run.stdout + &run.stderr, |shown, it| shown.replace(it, ""))
}

/// Codes such as `RGBY` and `10H` have no small letter, or have a digit. A menu's key is one letter.
fn plain_words(text: &str) -> BTreeSet<&str> {
    let is_plain = |word: &&str| {
        word.len() > 1
            && word.chars().all(|it| it.is_ascii_alphabetic())
            && word.contains(char::is_lowercase)
    };
    text.split(|letter: char| !letter.is_alphanumeric()).filter(is_plain).collect()
}

/// The English in what is shown, apart from the words of `given` and of the data.
fn bypassing(shown: &str, given: &BTreeSet<&str>) -> Vec<String> {
    assert!(!shown.is_ascii(), "{shown}");
    let data = plain_words(DATA);
    let is_english = |word: &&str| !given.contains(word) && !data.contains(word);
    plain_words(shown).into_iter().filter(is_english).map(str::to_owned).collect()
}

fn with_a_roster() -> User {
    let ada = admin().on_the_file();
    ada.write("roster.csv", "id,name\nzed,Zed\n");
    ada
}

#[test]
fn no_word_of_a_command_bypasses_the_catalogue() {
    let ada = with_a_roster();
    ada.sign_up("bo", "Bo");
    ada.write("board.txt", "1 4|1 S.2 5.1 T$\n");
    // A command's name or flag is no excuse for the same word in its output.
    let given = plain_words(COMMANDS).into_iter().filter(|it| !is_in_the_interface(it)).collect();
    let mut faults = Vec::new();
    for line in COMMANDS.split([';', '\n']).map(str::trim).filter(|line| !line.is_empty()) {
        let words = bypassing(&in_the_pseudo_language(&ada, line, PASSWORD), &given);
        faults.extend((!words.is_empty()).then(|| format!("{line}: {words:?}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn no_word_of_the_menu_bypasses_the_catalogue() {
    let (ada, twin) = (with_a_roster(), with_a_roster());
    let given = MENU_VISITS.iter().flat_map(|(answers, _)| plain_words(answers)).collect();
    let mut faults = Vec::new();
    for (answers, at_the_end) in MENU_VISITS {
        let input = answers.replace(';', "\n") + "\n";
        let Run { stdout, stderr, .. } = twin.feed("", &input);
        let in_english = stdout + &stderr;
        assert!(in_english.contains(at_the_end), "{answers}: {in_english}");
        let words = bypassing(&in_the_pseudo_language(&ada, "", &input), &given);
        faults.extend((!words.is_empty()).then(|| format!("{answers}: {words:?}")));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

fn is_in_the_interface(word: &str) -> bool {
    let mut commands = each_command("", &circolo::internals::command_line()).into_iter();
    commands.any(|(_, command)| {
        command.get_name() == word || command.get_arguments().any(|it| it.get_long() == Some(word))
    })
}

fn each_command(path: &str, command: &clap::Command) -> Vec<(String, clap::Command)> {
    let inner = command.get_subcommands();
    let inner = inner.flat_map(|it| each_command(&format!("{path} {}", it.get_name()), it));
    [(path.to_owned(), command.clone())].into_iter().chain(inner).collect()
}

#[test]
fn every_command_and_argument_has_its_help_in_the_catalogue_and_none_is_left_over() {
    let ada = admin();
    let mut unused: BTreeSet<String> = BTreeSet::new();
    let mut message = "";
    for line in include_str!("../../../locales/en/terminal/help.ftl").lines() {
        match line.split_once(" =").map(|(name, _)| name.trim()) {
            Some(name) if name.starts_with("help") => message = name,
            Some(name) if name.starts_with('.') => drop(unused.insert(format!("{message}{name}"))),
            _ => {}
        }
        unused.insert(message.to_owned());
    }
    let commands = each_command("", &circolo::internals::command_line());
    for (path, command) in &commands {
        let id = format!("help{}", path.replace([' ', '-'], "_"));
        assert!(unused.remove(&id), "{id} is missing");
        for argument in command.get_arguments().filter(|it| !it.is_hide_set()) {
            assert!(argument.get_help().is_some(), "{id}.{} is missing", argument.get_id());
            unused.remove(&format!("{id}.{}", argument.get_id()));
        }
        // A doc comment on an argument would reach the help without passing the catalogue.
        let shown = in_the_pseudo_language(&ada, &format!("{path} --help"), "");
        let texts =
            command.get_arguments().filter_map(clap::Arg::get_help).chain(command.get_about());
        for text in texts.map(ToString::to_string).filter(|text| text.contains(' ')) {
            assert!(!shown.contains(&text[..text.len().min(30)]), "{path}: {text}");
        }
    }
    assert_eq!(Vec::from_iter(unused), ["", "help.long_about"]);
}
