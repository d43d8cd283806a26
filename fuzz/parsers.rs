//! What must hold of each parser on any bytes: no panic, no raw control character in a refusal,
//! and whatever is accepted prints as text that reads back the same.

use std::fmt::Display;
use std::str::FromStr;

use circolo::internals::{
    Currency, Error, House, Kind, Layout, Record, Result, Screen, Seat, cards, decode, goose,
    puzzle, roster, time, time_and_name,
};

pub struct Parser {
    pub name: &'static str,
    /// Good input to start from. `check` must accept each.
    pub samples: &'static [&'static str],
    check: fn(&str) -> Result<()>,
}

pub const PARSERS: &[Parser] = &[
    Parser {
        name: "boards",
        samples: &[
            "3 4|1 S.1 2.1 G.1 -1$3 E.1 J$1 T.1 B.2 3$",
            "1 2|1 S.1 T$\r\n\r\n2 3|1 s.1 g.1 1000000$\r\n2 e.1 t$\r\n",
        ],
        check: boards,
    },
    Parser { name: "dice", samples: &["5 31642\r\n"], check: dice },
    Parser {
        name: "cards",
        samples: &["10H TD as Qc 2S", "ten of hearts, dieci di fiori, re di picche"],
        check: card_names,
    },
    Parser { name: "seats", samples: &["2B", "12, 3"], check: round_trip::<Seat> },
    Parser { name: "layouts", samples: &["xo_oo/oo_oo*5 / OO___*2/ooooo"], check: layouts },
    Parser { name: "amounts", samples: &["€12.50", "1.250,5 EUR", "1 250 000"], check: amounts },
    Parser { name: "stops", samples: &["06:45 Station", "2027-05-02 7 am Bar 2000"], check: stops },
    Parser {
        name: "times",
        samples: &[
            "2027-05-01 08:30",
            "2027-10-31T02:30:00+01:00",
            "Sat 1st May 2027, 8.30 p.m. UTC+2",
            "25/05/2027 0830",
            "2027년 5월 1일 오후 8시 30분",
            "sabato 1 maggio 2027, 8:30",
            "sáb, 1 de mayo de 2027 20:30",
        ],
        check: times,
    },
    Parser {
        name: "dates",
        samples: &["2027-04-23", "ven 23 apr 2027", "2027년 4월 23일"],
        check: dates,
    },
    Parser {
        name: "tiles",
        samples: &["1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23 0 24"],
        check: round_trip::<puzzle::Board>,
    },
    Parser {
        name: "rosters",
        samples: &[
            "id,name\nbo,\"Lind, Bo\"\n",
            "Our club;;\r\n\r\nName;Phone;ID\r\n김민준;1;민준\r\n",
            "Cognome;Nome;Nato il;Cell;E-mail\nLind;Bo;23 apr 1950;06 0001;bo@example.org\n",
        ],
        check: rosters,
    },
    Parser {
        name: "headings",
        samples: &[
            "Full name,Date of birth,Mobile,E-mail",
            "Apellidos y nombre,Fecha de nacimiento,Móvil,Correo",
            "이름,생년월일,휴대폰,이메일",
        ],
        check: headings,
    },
    Parser {
        name: "birthdays",
        samples: &["23/04/1950", "April 23rd, 1950", "1950년 4월 23일생"],
        check: birthdays,
    },
    Parser {
        name: "saved-games",
        samples: &[
            "mastermind\nBRBR\nmove RGBY\nassisted\nundo\nmove BRBR\n",
            "poker Ada Bo\nQC 5H 3C KH 9D 5S 8D 3S 4D 7D|Ada\nseat 2 accepted\nchance first 2\nmove go\nseat 1 timed_out\n",
            "poker\nQC 5H 3C KH 9D 5S 8D 3S 4D 7D|Ada\npractice\nmove go\nresign\n",
            "goose\n{\"players\":[\"Ada\",\"Bo\",\"House\",\"House\"]}\nmove roll\nchance 3\n",
            "puzzle\n0 9 17 3 13 18 16 6 24 20 2 21 4 14 22 15 23 12 10 19 1 7 8 11 5\nmove up\n",
        ],
        check: saved_game,
    },
];

impl Parser {
    /// Whether the input was accepted.
    pub fn try_input(&self, bytes: &[u8]) -> bool {
        let Some(file) = decode(bytes) else { return false };
        let Err(error) = (self.check)(&file.text) else { return true };
        let hint = error.hint.map(|hint| hint.for_terminal()).unwrap_or_default();
        let said = format!("{} {hint}", error.message.for_terminal());
        assert!(!said.contains(|letter: char| letter.is_control() && letter != '\n'), "{said:?}");
        false
    }
}

fn round_trip<T: FromStr<Err = Error> + Display>(text: &str) -> Result<()> {
    let printed = text.parse::<T>()?.to_string();
    assert_eq!(printed.parse::<T>().map(|again| again.to_string()), Ok(printed));
    Ok(())
}

fn boards(text: &str) -> Result<()> {
    let printed = goose::BoardFile::read("fuzz.txt", text)?.current.to_string();
    assert_eq!(printed.parse::<goose::Board>().map(|again| again.to_string()), Ok(printed));
    Ok(())
}

fn layouts(text: &str) -> Result<()> {
    let layout: Layout = text.parse()?;
    assert!(layout.seats().all(|seat| layout.has(seat)));
    assert_eq!(layout.text().unwrap().parse(), Ok(layout));
    Ok(())
}

fn amounts(text: &str) -> Result<()> {
    let read_in = |code: &str| {
        let currency: Currency = code.parse()?;
        let minor = currency.read(text)?;
        assert_eq!(currency.read(currency.amount(minor).as_str()), Ok(minor));
        Ok(())
    };
    let [.., in_euros] = ["KRW", "BHD", "EUR"].map(read_in);
    in_euros
}

fn stops(text: &str) -> Result<()> {
    time_and_name(text, "2027-04-01".parse().unwrap()).map(drop)
}

fn rosters(text: &str) -> Result<()> {
    let table = roster::Table::read(text.as_bytes(), &roster::RosterOptions::default())?;
    roster::Roster::read(&table, None, "2027-04-01".parse().unwrap()).map(drop)
}

/// Over rows that are good, so that the fuzzer's work goes into the headings.
fn headings(text: &str) -> Result<()> {
    rosters(&format!("{text}\nBo Lind,1950-04-23,06 0000 0001,bo@example.org\n"))
}

fn birthdays(text: &str) -> Result<()> {
    rosters(&format!("name,born\nBo,\"{}\"\n", text.replace('"', "\"\"")))
}

fn dice(text: &str) -> Result<()> {
    goose::read_dice("fuzz.txt", |_| Ok(text.to_owned())).map(drop)
}

fn card_names(text: &str) -> Result<()> {
    let read = cards::read_cards(text)?;
    assert_eq!(cards::read_cards(&cards::codes(&read)), Ok(read));
    Ok(())
}

fn dates(text: &str) -> Result<()> {
    let today = "2027-04-01".parse().unwrap();
    let date = time::read_date(text, today)?;
    assert_eq!(time::read_date(&date.to_string(), today), Ok(date));
    Ok(())
}

fn times(text: &str) -> Result<()> {
    let zone = &circolo::internals::read_zone("Europe/Rome")?;
    let moment = time::read_time(text, zone)?;
    let printed = time::local(moment, zone).to_rfc3339();
    // An offset can carry a time just past the years that may be typed.
    if !printed.starts_with("1969") && !printed.starts_with("9999") {
        assert_eq!(time::read_time(&printed, zone), Ok(moment));
    }
    Ok(())
}

/// The game's name with any members of a match, its setup and its events, a line each. A game that loads must play on.
fn saved_game(text: &str) -> Result<()> {
    let mut parts = text.splitn(3, '\n').map(str::to_owned);
    let mut next = || parts.next().unwrap_or_default();
    let first = next();
    let mut words = first.split(' ').map(str::to_owned);
    let (kind, members): (Kind, _) = (words.next().unwrap_or_default().parse()?, words.collect());
    let record = Record { seed: "fuzz".to_owned(), setup: next(), events: next(), members };
    let mut game = kind.load(&record)?;
    assert_eq!(game.steps_after(None, 0).unwrap().len(), game.turn() as usize);
    for word in ["RGBY", "go", "roll", "up", "left"] {
        let _ = game.play(game.to_move().unwrap_or(0), &[word.to_owned()], House::MovesByItself);
    }
    game.view(Some(game.seats() - 1)).drawing().draw(Screen { colour: true, size: Some((40, 12)) });
    assert_eq!(kind.load(&game.record()).unwrap().entry(), game.entry());
    Ok(())
}
