//! Small charts made of text. Each bar has its number beside it.

/// The length of the longest bar.
const LONGEST: usize = 30;

/// One line for each label and count.
pub fn bars(counts: Vec<(String, usize)>) -> Vec<String> {
    let width = counts.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0).max(1);
    let digits = most.to_string().len();
    let line = |(label, count): (String, usize)| {
        format!("{label:width$}  {count:digits$} {}", "█".repeat((count * LONGEST).div_ceil(most)))
    };
    counts.into_iter().map(line).map(|line| line.trim_end().to_owned()).collect()
}
