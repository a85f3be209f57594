//! Backward analysis, for a game in which a position can come back. Each position gets a number
//! and is explored once; a win or a loss then spreads to the positions that lead to it.

use super::{
    Search,
    valuer::{Method, TIMED, Valuer},
    worth::Site,
};
use crate::{
    language::syntax::Builtin,
    program::tree::{Memo, Node, Op, Script, Translated},
};

/// By a position's number: itself, its value so far, the moves that wait for that value, and how
/// many of its own moves are not known to lose.
const LISTS: [&str; 4] = ["positions", "values", "sources", "open_moves"];

const NUMBER: &str = "
count = len(values)
positions.append(KEY)
values.append(0)
sources.append([])
open_moves.append(0)
return count";

const FOLLOW: &str = "
after = number(ARGUMENTS)
if KEEPS and values[after] == 0: sources[after].append(source)
return values[after]";

const EXPLORE: &str = "
has_move = False
for worth in MOVES:
  if worth == 1: return 1
  if worth == 0: open_moves[current] += 1
  has_move = True
if not has_move: return STUCK
return 0 if open_moves[current] else -1";

const OUTCOME: &str = "
current = len(values)
opening = number(ARGUMENTS)
ROUNDS
while current < len(values):
  if FRESH: values[current] = explore(STORED, current)
  settled = [current] if values[current] else []
  while settled:
    after = settled.pop()
    for SOURCE:
      if values[before] == 0:
        open_moves[before] -= 1
        worth = WORTH
        if worth > 0 or open_moves[before] == 0:
          values[before] = worth
          settled.append(before)
  current += 1
return values[opening]";

/// Where positions have many moves, looking at each again costs less than keeping it. A round that
/// settles nothing leaves only draws.
const ROUNDS: &str = "
keeps_moves = False
for _ in range(3):
  has_news = False
  each = current
  while each < len(values):
    if values[each] == 0:
      values[each] = explore(EACH, each)
      open_moves[each] = 0
      if values[each]: has_news = True
    each += 1
  if not has_news: return values[opening]
keeps_moves = True";

/// It gives the best worth that is known yet.
const EXPLORE_TIMED: &str = "
best = -10**9
has_move = False
for worth in MOVES:
  if worth == 0: open_moves[current] += 1
  else: best = max(best, worth)
  has_move = True
if not has_move: return STUCK
return best";

/// Positions are settled in the order of their distance from the end.
const OUTCOME_TIMED: &str = "
first = len(values)
opening = number(ARGUMENTS)
best = []
queue = []
while first + len(best) < len(values):
  current = first + len(best)
  known = explore(STORED, current)
  best.append(known)
  if known > 0 or known < 0 and open_moves[current] == 0: heappush(queue, (-abs(known), current))
while queue:
  after = heappop(queue)[1]
  if values[after]: continue
  values[after] = best[after - first]
  for SOURCE:
    open_moves[before] -= 1
    worth = later(WORTH)
    best[before - first] = max(best[before - first], worth)
    if worth > 0 or open_moves[before] == 0: heappush(queue, (-abs(best[before - first]), before))
return values[opening]";

impl Search<'_> {
    /// The parameters that take a position, the same as arguments, and those of `positions[current]`.
    pub(super) fn numbered_position(
        &self,
    ) -> (&'static [&'static str], &'static str, &'static str) {
        match self.rules.is_partisan {
            true => (
                &["position", "player"],
                "position, player",
                "positions[current][0], positions[current][1]",
            ),
            false => (&["position"], "position", "positions[current]"),
        }
    }

    pub(super) fn backward(&mut self, method: Method) -> Translated<Valuer> {
        let (is_timed, span) = (method == Method::Timed, self.span);
        let mut holes = LISTS.map(|name| (name, self.variable(name, Script::TOP))).to_vec();
        self.reset.extend(holes.iter().map(|it| Op::List.at(span).assigned_to(it.1.clone())));
        let (parameters, arguments, stored) = self.numbered_position();
        let (number, _) =
            self.declare("number", parameters, "Each new position gets the next number.");
        self.script.functions[number].memo = Some(Memo::Search);
        self.define(number, &NUMBER.replace("KEY", &format!("({arguments})")), &holes);
        let comment = "The value of a position so far. While it has none, the move to it waits.";
        let (follow, _) = self.declare("follow", &[&["source"], parameters].concat(), comment);
        let has_rounds = self.tuning.has_many_moves && !is_timed;
        holes.push(("keeps_moves", self.variable("keeps_moves", Script::TOP)));
        holes.push(("number", Op::Call(number).at(span)));
        let text = FOLLOW.replace("KEEPS and ", if has_rounds { "keeps_moves and " } else { "" });
        self.define(follow, &text.replace("ARGUMENTS", arguments), &holes);
        self.helpers.retain(|it| it.0 != "follow");
        self.helpers.push(("follow", follow));

        let comment = match is_timed {
            true => TIMED,
            false => {
                "1 if the player to move wins, -1 for a loss, and 0 for a draw, such as endless play."
            }
        };
        let (function, _) =
            self.declare(if is_timed { "timed" } else { "outcome_of" }, parameters, comment);
        let (valuer, explore) =
            (Valuer { method, function }, self.script.copy_function(self.rules.moves));
        let (site, at) =
            (self.site(&valuer, explore, self.has_sums)?, self.variable("current", explore));
        let source = &mut self.script.functions[explore];
        (source.name, source.comment) =
            ("explore".into(), "Takes in the moves of position number `current`.");
        source.parameters.extend(at.var());
        let site = Site { explored: Some(at.clone()), ..site };
        self.fill(
            site,
            if is_timed { EXPLORE_TIMED } else { EXPLORE },
            &[&holes[..], &[("current", at)]].concat(),
        )?;

        let indent = if is_timed { "    " } else { "      " };
        let (source, worth) = match self.names(Builtin::Again) {
            true => (
                format!("source in sources[after]:\n{indent}before = source // 2"),
                "(values[after] if source % 2 else -values[after])",
            ),
            false => ("before in sources[after]:".into(), "-values[after]"),
        };
        let text = if is_timed { OUTCOME_TIMED } else { OUTCOME }
            .replace("ROUNDS", if has_rounds { ROUNDS } else { "" })
            .replace("if FRESH: ", if has_rounds { "if values[current] == 0: " } else { "" })
            .replace("ARGUMENTS", arguments)
            .replace("STORED", stored)
            .replace("EACH", &stored.replace("current", "each"))
            .replace("SOURCE:", &source)
            .replace("WORTH", worth);
        holes.push(("explore", Op::Call(explore).at(span)));
        holes.extend(is_timed.then(|| ("later", self.later(Op::None.at(span)).op.at(span))));
        self.define(function, &text, &holes);
        Ok(valuer)
    }

    /// The value so far of `position`, to which the position numbered `source` has a move.
    pub(super) fn link(
        &mut self,
        site: &Site,
        source: &Node,
        position: Node,
        player: Option<Node>,
    ) -> Node {
        let follow = self.helpers.iter().find(|it| it.0 == "follow").map_or(0, |it| it.1);
        // Where a player may move again, the last bit of a source says whether this move is such.
        let text = match (self.names(Builtin::Again), site.is_again) {
            (false, _) => "at",
            (true, false) => "2 * at",
            (true, true) => "2 * at + 1",
        };
        let source = self.snippet(site.owner, text, &[("at", source.clone())]).remove(0);
        Op::Call(follow).of([source, position].into_iter().chain(player), self.span)
    }
}
