/// A number with commas between its thousands.
pub(super) fn grouped(number: impl ToString) -> String {
    let mut text = number.to_string();
    let sign = usize::from(text.starts_with('-'));
    let mut place = text.find('.').unwrap_or(text.len());
    while place > sign + 3 {
        place -= 3;
        text.insert(place, ',');
    }
    text
}
