//! A number as Excel shows it.

use calamine::Data;
use ssfmt::{DateSystem, FormatOptions};

/// A cell as Excel shows it in the number format with this `id` or `code`. An error such as `#N/A`
/// is nothing.
pub fn shown(value: &Data, id: u32, code: Option<&str>, counts_from_1904: bool) -> String {
    let number = match value {
        Data::Error(_) => return String::new(),
        Data::Bool(value) => return value.to_string().to_uppercase(),
        Data::Float(number) => *number,
        Data::Int(number) => *number as f64,
        Data::DateTime(moment) => moment.as_f64(),
        other => return other.to_string(),
    };
    let code = match id {
        // These follow the reader's own country, which is not known.
        14 => Some("yyyy-mm-dd"),
        22 => Some("yyyy-mm-dd h:mm"),
        _ => ssfmt::builtin_formats::format_code_from_id(id).or(code),
    };
    let date_system = if counts_from_1904 { DateSystem::Date1904 } else { DateSystem::Date1900 };
    let options = FormatOptions { date_system, ..FormatOptions::default() };
    let code = code.filter(|code| code.len() < 256).unwrap_or("General");
    ssfmt::format(number, code, &options).unwrap_or_else(|_| number.to_string())
}
