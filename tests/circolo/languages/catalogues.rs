//! Each language's catalogue against the English one.

use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Message, Pattern, PatternElement, VariantKey,
};

use crate::layout::source::files_under;

const PLURALS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

/// What a translation of a text must keep.
#[derive(Default)]
struct Facts {
    shown: BTreeSet<String>,
    choosing: BTreeSet<String>,
    variants: BTreeSet<String>,
    /// With `{}` for each argument.
    text: String,
}

impl Facts {
    fn add_pattern(&mut self, pattern: &Pattern<&str>, file: &[Message<&str>]) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text += value,
                PatternElement::Placeable { expression } => self.add(expression, file),
            }
        }
    }

    fn add(&mut self, expression: &Expression<&str>, file: &[Message<&str>]) {
        match expression {
            Expression::Inline(inline) => self.add_inline(inline, file),
            Expression::Select { selector, variants } => {
                let InlineExpression::VariableReference { id } = selector else {
                    panic!("{selector:?}")
                };
                self.choosing.insert(id.name.to_owned());
                for variant in variants {
                    if let VariantKey::Identifier { name } = variant.key
                        && !PLURALS.contains(&name)
                    {
                        self.variants.insert(name.to_owned());
                    }
                    self.text.push('\n');
                    self.add_pattern(&variant.value, file);
                }
            }
        }
    }

    fn add_inline(&mut self, inline: &InlineExpression<&str>, file: &[Message<&str>]) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.shown.insert(id.name.to_owned());
                self.text += "{}";
            }
            InlineExpression::MessageReference { id, .. } => {
                let other = file.iter().find(|other| other.id.name == id.name).expect(id.name);
                self.add_pattern(other.value.as_ref().unwrap(), file);
            }
            InlineExpression::FunctionReference { id, arguments } => {
                assert_eq!(id.name, "CAPITALISED");
                arguments.positional.iter().for_each(|it| self.add_inline(it, file));
            }
            InlineExpression::Placeable { expression } => self.add(expression, file),
            InlineExpression::TermReference { id, .. } => panic!("the term {}", id.name),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }

    /// The flags and variables that it tells the reader to type.
    fn names_to_type(&self) -> BTreeSet<&str> {
        let words = self.text.split(|it: char| !it.is_ascii_alphanumeric() && !"-_".contains(it));
        words
            .filter(|it| it.len() > 2 && (it.starts_with("--") || it.starts_with("CIRCOLO_")))
            .collect()
    }
}

/// Each message and attribute, under its file and its name.
fn texts(files: &[(String, String)]) -> BTreeMap<String, Facts> {
    let mut texts = BTreeMap::new();
    for (name, source) in files {
        let entries = fluent_syntax::parser::parse_runtime(source.as_str()).unwrap().body;
        let file = Vec::from_iter(entries.into_iter().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        }));
        for message in &file {
            let attributes =
                message.attributes.iter().map(|it| (format!(".{}", it.id.name), &it.value));
            for (ending, pattern) in
                attributes.chain(message.value.iter().map(|it| (String::new(), it)))
            {
                let (id, mut facts) =
                    (format!("{name}: {}{ending}", message.id.name), Facts::default());
                facts.add_pattern(pattern, &file);
                assert!(texts.insert(id.clone(), facts).is_none(), "{id} stands twice");
            }
        }
    }
    texts
}

fn catalogue(code: &str) -> BTreeMap<String, Facts> {
    texts(&files_under(&format!("locales/{code}"), "ftl"))
}

fn differences(english: &BTreeMap<String, Facts>, other: &BTreeMap<String, Facts>) -> Vec<String> {
    let extra = other.keys().filter(|id| !english.contains_key(*id));
    let mut faults = Vec::from_iter(extra.map(|id| format!("{id} is not in English")));
    for (id, original) in english {
        let Some(translation) = other.get(id) else {
            faults.push(format!("{id} is missing"));
            continue;
        };
        let (given, used) =
            (&original.shown | &original.choosing, &translation.shown | &translation.choosing);
        faults.extend(
            original.shown.difference(&translation.shown).map(|it| format!("{id} lacks ${it}")),
        );
        faults.extend(used.difference(&given).map(|it| format!("{id} is given no ${it}")));
        faults.extend(
            (&original.variants ^ &translation.variants)
                .iter()
                .map(|it| format!("{id} differs in [{it}]")),
        );
        let typed = &original.names_to_type() ^ &translation.names_to_type();
        faults.extend(typed.iter().map(|it| format!("{id} differs in {it}")));
    }
    faults
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_variants() {
    let files = files_under("locales", "ftl");
    let codes = BTreeSet::from_iter(files.iter().map(|(name, _)| name.split('/').next().unwrap()));
    assert!(super::OTHERS.iter().all(|code| codes.contains(code)));
    let english = catalogue("en");
    for code in codes {
        let faults = differences(&english, &catalogue(code));
        assert!(faults.is_empty(), "locales/{code}:\n{}", faults.join("\n"));
    }
}

#[test]
fn each_way_of_falling_short_is_found() {
    let of = |source: &str| texts(&[("x".to_owned(), source.to_owned())]);
    let english =
        "a = A\nb = { $n }\n  .terminal = --wait\nc = { $k ->\n [Bus] B\n *[Car] C\n }\nd = --yes";
    let other = "b = { $m }\nc = { $k ->\n *[Car] C\n }\nd = --si\ne = E";
    assert_eq!(
        differences(&of(english), &of(other)),
        [
            "x: e is not in English",
            "x: a is missing",
            "x: b lacks $n",
            "x: b is given no $m",
            "x: b.terminal is missing",
            "x: c differs in [Bus]",
            "x: d differs in --si",
            "x: d differs in --yes",
        ]
    );
}

/// Whether a particle that changes with the sound before it follows an argument, or is left open.
fn guesses_a_sound(text: &str) -> bool {
    const VARYING: [&str; 16] = [
        "은", "는", "이", "가", "을", "를", "과", "와", "으로", "로", "나", "랑", "라", "며",
        "예요", "였",
    ];
    let follows = |rest: &str| {
        let rest = rest.trim_start_matches(['"', '\'', '”', '’', ')', '」', '`']);
        // That is a word for counting.
        !rest.starts_with("가지") && VARYING.iter().any(|particle| rest.starts_with(particle))
    };
    text.split("{}").skip(1).any(follows)
        || ["(가)", "(를)", "(는)", "(와)", "(이)", "(으)"].iter().any(|it| text.contains(it))
}

#[test]
fn no_korean_particle_depends_on_how_a_name_ends() {
    assert!(["{}이 앉습니다", "\"{}\"를", "{}이(가)"].into_iter().all(guesses_a_sound));
    assert!(!guesses_a_sound("{} 님이 {}의 {}번을"));
    let korean = catalogue("ko");
    let faults =
        Vec::from_iter(korean.iter().filter(|(_, it)| guesses_a_sound(&it.text)).map(|it| it.0));
    assert!(faults.is_empty(), "{faults:#?}");
}
