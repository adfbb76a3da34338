//! `slidegen grade`.

use anyhow::Result;
use serde::Serialize;
use slidegen::{Bands, Level, Outcome, Solution, StarFactors, Stars};
use slidegen_levels::notation::json::wire;

use super::answer::{self, Answer};
use super::input::Selection;
use super::search::{self, Search};
use super::{Status, console};

const EXAMPLES: &str = "\
Examples:
  slidegen grade my-pack
  slidegen grade boards.txt --bands 15,30,45
  slidegen grade level.json --json";

/// Prove each level's par, and give its grade and stars
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Grade {
    #[command(flatten)]
    selection: Selection,
    /// The lowest par of each grade above easy [default: 15,30,60 for step, 10,20,35 for slide,
    /// 12,25,50 for drag]
    #[arg(long, value_name = "MEDIUM,HARD,EXPERT")]
    bands: Option<Bands>,
    /// Print one line of JSON a level
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    search: Search,
}

#[derive(Serialize)]
struct Measures {
    grade: slidegen::Grade,
    par: u32,
    #[serde(serialize_with = "as_in_a_pack")]
    stars: Stars,
}

impl Grade {
    pub fn run(self) -> Result<Status> {
        let selected = self.selection.read()?;
        let options = self.search.start()?;
        if !self.json {
            console::print(row(["level", "grade", "par", "metric", "stars", "name or id"]))?;
        }
        answer::print_each(&selected, &options, |answer| match self.json {
            true => answer.json(|solution| self.measure(answer.level, solution)),
            false => Ok(self.text(answer)),
        })
    }

    fn measure(&self, level: &Level, solution: &Solution) -> Measures {
        let par = solution.length();
        let bands = self.bands.unwrap_or_else(|| level.puzzle.default_bands());
        Measures { grade: bands.grade(par), par, stars: StarFactors::default().stars(par) }
    }

    fn text(&self, Answer { number, level, outcome }: &Answer) -> String {
        let (number, metric) = (number.to_string(), level.puzzle.metric().name());
        let title = level.name.as_ref().unwrap_or(&level.id).replace('\n', " ");
        let ungraded =
            |why: &str| row([&number, "-", "-", metric, "-", &format!("{title}: {why}")]);
        match *outcome {
            Outcome::Solved(ref solution) => {
                let Measures { grade, par, stars } = self.measure(level, solution);
                let stars = format!("{}/{}/{}", stars.three, stars.two, stars.one);
                row([&number, grade.name(), &par.to_string(), metric, &stars, &title])
            }
            Outcome::Unsolvable => ungraded("unsolvable"),
            Outcome::Limit { at_least, limit } => ungraded(&search::stopped(at_least, limit)),
        }
    }
}

/// The columns have fixed widths, since a row is printed before the next is known.
fn row([number, grade, par, metric, stars, title]: [&str; 6]) -> String {
    format!("{number:>5}  {grade:<6}  {par:>4}  {metric:<6}  {stars:<11}  {title}")
}

fn as_in_a_pack<S: serde::Serializer>(stars: &Stars, to: S) -> Result<S::Ok, S::Error> {
    wire::Stars::from(*stars).serialize(to)
}
