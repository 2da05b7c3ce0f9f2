//! `grade`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Args;
use serde::Serialize;
use serde_json::json;

use super::flags::SettingArgs;
use super::input::{decoded, read_bytes, read_text, search};
use super::{CliError, tell};
use crate::homework::class::{self, Assignment, Graded};
use crate::model::language::Lang;
use crate::model::settings::{Choice, SettingKey, Settings, Table};
use crate::narrate::{marking, say};
use crate::practice::{Asks, Weights, is_attempt_file};

#[derive(Args)]
#[command(
    override_usage = "minimax-lab grade [OPTIONS] [TREE] ANSWERS\n       \
                      minimax-lab grade [OPTIONS] [TREE] FILE... --csv",
    after_help = "Attempts at seeded exercises need no tree. With --level and no --seed, each is \
                  graded on its own seed."
)]
pub struct GradeArgs {
    /// The tree, unless a flag gives it, and then the answers. One of them may be -
    #[arg(value_name = "FILE", required = true)]
    files: Vec<PathBuf>,
    /// What counts besides values and cuts: none, or a list of move, windows, last-windows, leaves,
    /// ranges and reorder [default: what the answers say was asked]
    #[arg(long, value_name = "LIST")]
    ask: Option<String>,
    /// equal (each answer counts the same) or fair (the cuts count for half) [default: equal]
    #[arg(long, value_name = "WEIGHTS")]
    marks: Option<String>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// Print a table with a row for each file. A folder stands for the .json files in it
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    settings: SettingArgs,
}

/// What `--json` prints.
#[derive(Serialize)]
struct GradeReport {
    score: serde_json::Value,
    #[serde(skip_serializing_if = "Option::is_none")]
    values: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cuts: Option<serde_json::Value>,
    first_mistake: Option<serde_json::Value>,
}

impl GradeArgs {
    /// The tree's file, if the first is that, and the students' files.
    fn tree_and_answers(&self, lang: Lang) -> Result<(Option<&Path>, &[PathBuf]), CliError> {
        let refuse = |message| Err(CliError::Refused(message));
        if self.files.iter().filter(|file| file.as_os_str() == "-").count() > 1 {
            return refuse(say!(lang, "practice-one-pipe"));
        }
        let is_attempt = |file: &PathBuf| {
            file.is_file() && read_text(file, lang).is_ok_and(|text| is_attempt_file(&text))
        };
        // The first student's file may be damaged, and then the others' seeds show that it is no tree.
        let is_seeded = |file: &PathBuf| {
            file.is_file() && read_text(file, lang).is_ok_and(|text| class::is_seeded(&text))
        };
        let is_tree = |file: &PathBuf| {
            self.settings.problem(Some(file), lang).is_ok_and(|it| it.run(lang).is_ok())
        };
        match &self.files[..] {
            all if self.settings.names_a_tree() && (self.csv || all.len() == 1) => Ok((None, all)),
            all @ [first, ..] if first.is_dir() || is_seeded(first) => Ok((None, all)),
            all @ [first, others @ ..]
                if self.csv
                    && first.is_file()
                    && others.iter().any(is_seeded)
                    && !is_tree(first) =>
            {
                Ok((None, all))
            }
            [first, ..] if is_attempt(first) => refuse(say!(lang, "practice-needs-answers")),
            [tree, answers @ ..] if !answers.is_empty() => Ok((Some(tree), answers)),
            // Where it can't be read, that is the thing to say.
            [only] if only.as_os_str() != "-" => {
                read_text(only, lang).and(refuse(say!(lang, "practice-needs-answers")))
            }
            _ => refuse(say!(lang, "practice-needs-answers")),
        }
    }

    fn assignment(&self, tree: Option<&Path>, lang: Lang) -> Result<Assignment, CliError> {
        let asks =
            self.ask.as_deref().map(Asks::read).transpose().map_err(CliError::of_setting(lang))?;
        let (flags, mut assignment) =
            (&self.settings, Assignment { tree: None, for_seeded: None, asks, lang });
        let has_own_seeds = tree.is_none() && !flags.without(&["level"]).names_a_tree();
        if !has_own_seeds {
            assignment.tree = Some(search(&flags.problem(tree, lang)?, tree, lang)?.trace);
            return Ok(assignment);
        }
        let settings = flags
            .problem_with(None, lang)
            .and(flags.settings().map_err(CliError::of_setting(lang)))?;
        let mut given = flags.pairs();
        // Whoever names the level has described the exercise, so what is left out is the default.
        if flags.get("level").is_some() {
            given.extend(SettingKey::ALL.iter().map(|&key| Settings::pair_of(&settings.get(key))));
        }
        Ok(Assignment { for_seeded: Some(given), ..assignment })
    }
}

pub fn run(args: &GradeArgs, lang: Lang, out: &mut dyn Write) -> Result<(), CliError> {
    args.settings.refuse_real_programs(lang)?;
    let (tree, answers) = args.tree_and_answers(lang)?;
    let weights = args.marks.as_deref().map(|text| Weights::named("marks", text));
    let weights = weights.transpose().map_err(CliError::of_setting(lang))?;
    let assignment = args.assignment(tree, lang)?;
    if args.csv {
        return print_table(&assignment, answers, weights.unwrap_or_default(), out);
    }
    let [file] = answers else { return Err(CliError::Refused(say!(lang, "class-needs-csv"))) };
    let graded = assignment.grade(&read_text(file, lang)?);
    let graded =
        graded.map_err(|cause| CliError::Refused(format!("{}: {cause}", file.display())))?;
    if graded.is_guided {
        tell(&say!(lang, "practice-guided-only"));
    }
    if args.json {
        return print_json(&graded, weights, lang, out);
    }
    writeln!(out, "{}", marking::result(&graded.marking, weights.unwrap_or_default(), true, lang))?;
    if let Some(explanation) = graded.explanation(lang) {
        writeln!(out, "{}", say!(lang, "practice-first-mistake", explanation))?;
        if let Some(parts) = marking::parts(graded.marking.score, lang) {
            writeln!(out, "{parts}")?;
        }
    }
    Ok(())
}

/// Values and cuts are given apart if `--marks` is.
fn print_json(
    graded: &Graded,
    weights: Option<Weights>,
    lang: Lang,
    out: &mut dyn Write,
) -> Result<(), CliError> {
    // 0 and 1, not 0.0 and 1.0.
    let number = |share: f64| if share.fract() == 0.0 { json!(share as u8) } else { json!(share) };
    let (score, mistake) = (graded.marking.score, graded.marking.first_mistake.as_ref());
    let report = GradeReport {
        score: number(score.total(weights.unwrap_or_default())),
        values: weights.map(|_| number(score.values)),
        cuts: weights.map(|_| json!(score.cuts.map(number))),
        first_mistake: mistake.map(|mistake| {
            json!({"at": graded.trace.tree.path(mistake.node), "why": graded.explanation(lang)})
        }),
    };
    serde_json::to_writer(&mut *out, &report).map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

fn print_table(
    assignment: &Assignment,
    given: &[PathBuf],
    weights: Weights,
    out: &mut dyn Write,
) -> Result<(), CliError> {
    let lang = assignment.lang;
    let row = |file: PathBuf| {
        let bytes = read_bytes(&file, lang).map_err(|error| match error {
            CliError::Refused(cause) => cause,
            CliError::Output(error) => error.to_string(),
        });
        let text = bytes.and_then(|bytes| decoded(&bytes).map_err(|_| class::not_an_attempt(lang)));
        assignment.row(file.display().to_string(), text)
    };
    let rows: Vec<_> = given.iter().flat_map(|path| files_in(path)).map(row).collect();
    let refused = rows.iter().filter(|row| row.graded.is_err()).count();
    if refused > 0 {
        tell(&say!(lang, "class-refused", refused, total = rows.len()));
    }
    Ok(out.write_all(class::csv(&rows, weights, lang).as_bytes())?)
}

/// The file itself, or the `.json` files in a folder and below it, by name.
fn files_in(path: &Path) -> Vec<PathBuf> {
    let Ok(entries) = fs::read_dir(path) else { return vec![path.to_owned()] };
    let is_wanted = |entry: &fs::DirEntry| {
        let is_json =
            entry.path().extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
        is_json || entry.file_type().is_ok_and(|kind| kind.is_dir())
    };
    let mut paths: Vec<PathBuf> =
        entries.flatten().filter(is_wanted).map(|entry| entry.path()).collect();
    paths.sort();
    paths.iter().flat_map(|path| files_in(path)).collect()
}
