//! How the build reads the pages' modules.

#[path = "../../build/modules.rs"]
mod modules;

use self::modules::{Module, without_comments};
use crate::harness::says;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

#[test]
fn a_module_becomes_a_function_that_needs_its_imports_and_returns_its_exports() {
    let source = r#"
        import {
          fill,
          h as element,
        } from "../ui/dom.js";

        /** @typedef {import("./types.js").Seat} Seat */
        export const open = () => import("./trip.js");
        export async function draw() {}
    "#;
    let module = Module::parse("rides/map.js", source).unwrap();
    assert_eq!(module.imports, ["ui/dom.js"]);
    assert_eq!(module.lazy_imports, [(r#"import("./trip.js")"#.into(), "rides/trip.js".into())]);
    assert_eq!(
        Vec::from_iter(module.body.lines()),
        [
            r#"const {fill,h: element,} = circolo.need("ui/dom.js");"#,
            r#"const open = () => import("./trip.js");"#,
            "async function draw() {}",
            "return { open, draw };",
        ]
    );
}

#[test]
fn comments_go_and_strings_that_look_like_them_stay() {
    let source = "
        // It's a `note.
        /*
         * import nothing
         */ const first = /** @type {A} */ (one) + /** @type {B} */ (other);
        const kinds = ['image/*', 'https://example.org/*/'];
    ";
    assert_eq!(
        without_comments(source).unwrap(),
        "const first = (one) + (other);\nconst kinds = ['image/*', 'https://example.org/*/'];\n"
    );
}

#[test]
fn what_could_change_its_meaning_is_refused() {
    for (source, advice) in [
        ("export let count = 0;", "export one function, class or constant"),
        ("export const [one, other] = pair;", "export one function, class or constant"),
        ("export default 1;", "export one function, class or constant"),
        (r#"import * as all from "./all.js";"#, "write `import { names }"),
        (r#"import { it } from "../it.js";"#, "outside the pages"),
        ("const page = import(name);", "spell out the path"),
        ("const text = `one\n  // two\n`;", "end each string on its own line"),
    ] {
        says(&Module::parse("app.js", source).err().unwrap().to_string(), advice);
    }
}
