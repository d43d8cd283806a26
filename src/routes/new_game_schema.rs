//! The schema of a new game's request. Like the command line's flags, it is made from what each
//! game declares.

use std::borrow::Cow;

use utoipa::openapi::schema::{AdditionalProperties, Schema, SchemaType};
use utoipa::openapi::{ArrayBuilder, ObjectBuilder, OneOfBuilder, RefOr, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::catalogue::Audience;
use crate::games::{FILE_OPTION, Kind};
use crate::service::play::{CheckNewGame, NewGame};

impl PartialSchema for NewGame {
    fn schema() -> RefOr<Schema> {
        const LIKE: &str = "An earlier game of yours, whose players, board and rules are kept. \
                            If it began as practice, so does this one. \
                            After a match it is the rematch.";
        const INVITE: &str = "Makes it a match against these members: IDs or whole names, \
                              as a list or with commas between them.";
        const DAILY: &str =
            "Today's deal, which every member gets. Asking again gives the same game.";
        let optional =
            |kind| ObjectBuilder::new().schema_type(SchemaType::from_iter([kind, Type::Null]));
        let list = ArrayBuilder::new().items(ObjectBuilder::new().schema_type(Type::String));
        let names = OneOfBuilder::new().item(optional(Type::String)).item(list);
        let mut schema = ObjectBuilder::new()
            .property("game", Kind::schema())
            .required("game")
            .property("seed", optional(Type::String))
            .property("like", optional(Type::Integer).description(Some(LIKE)))
            .property("invite", names.description(Some(INVITE)))
            .property("daily", optional(Type::Boolean).description(Some(DAILY)))
            .additional_properties(Some(AdditionalProperties::FreeForm(false)));
        for about in Kind::all().map(Kind::about) {
            for option in about.options.iter().filter(|option| option.name != FILE_OPTION) {
                let field =
                    optional(if option.value.is_some() { Type::String } else { Type::Boolean });
                let [title, help] = [&about.title, &option.help].map(|it| it.worded(Audience::Web));
                let field = field.description(Some(format!("{title}: {help}")));
                schema = schema.property(option.name.replace('-', "_"), field);
            }
        }
        schema.into()
    }
}

impl ToSchema for NewGame {
    fn name() -> Cow<'static, str> {
        "GameRequest".into()
    }
}

impl PartialSchema for CheckNewGame {
    fn schema() -> RefOr<Schema> {
        NewGame::schema()
    }
}

impl ToSchema for CheckNewGame {
    fn name() -> Cow<'static, str> {
        NewGame::name()
    }
}
