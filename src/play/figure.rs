//! A drawing of a position as plain data, which the terminal and the page both render.

/// What a cell stands for, and so its colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Tone {
    /// Nothing is drawn but the text: a heading or a gap.
    #[default]
    Label,
    Plain,
    /// A square of a game's own board, whose text is what stands on it.
    Square,
    /// One of a heap.
    Stone,
    /// Out of play.
    Gone,
    /// Painted black.
    Black,
    First,
    Second,
    /// Part of the reason.
    Key,
    /// What decides the game.
    Decisive,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    pub(crate) text: String,
    pub(crate) tone: Tone,
}

impl Cell {
    pub(crate) fn new(text: impl ToString, tone: Tone) -> Self {
        Self { text: text.to_string(), tone }
    }

    pub(crate) fn label(text: impl ToString) -> Self {
        Self::new(text, Tone::Label)
    }

    /// The tone of the player whose mark it is, for noughts and crosses.
    pub(crate) fn owner(&self) -> Option<Tone> {
        match &*self.text {
            "X" | "x" => Some(Tone::First),
            "O" | "o" => Some(Tone::Second),
            _ => None,
        }
    }

    /// Stands for what is left out.
    pub(crate) fn gap() -> Self {
        Self::label("…")
    }
}

/// A vertex of a drawn tree.
#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub(crate) cell: Cell,
    /// Written beside it.
    pub(crate) note: String,
    /// An earlier node's index. The nodes are in preorder, and only the first has none.
    pub(crate) parent: Option<usize>,
    /// How many of its children are not drawn.
    pub(crate) hidden: usize,
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Grid(Vec<Vec<Cell>>),
    Tree(Vec<Node>),
    /// Lines that are shown as they are.
    Text(Vec<String>),
    /// Shapes with their headings, which may be empty.
    Several(Vec<(String, Shape)>),
}

impl Shape {
    /// A position that has only a written form.
    pub(crate) fn written(position: impl ToString) -> Self {
        Self::Grid(vec![vec![Cell::new(position, Tone::Plain)]])
    }

    fn has_tone(&self, tone: Tone) -> bool {
        match self {
            Self::Grid(rows) => rows.iter().flatten().any(|cell| cell.tone == tone),
            Self::Tree(nodes) => nodes.iter().any(|node| node.cell.tone == tone),
            Self::Text(_) => false,
            Self::Several(shapes) => shapes.iter().any(|(_, shape)| shape.has_tone(tone)),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Figure {
    pub(crate) shape: Shape,
    /// How to read it, and which part it shows.
    pub(crate) caption: String,
    /// What the tones mean. Those that the shape does not use are left out of the drawing.
    pub(crate) legend: Vec<(Tone, &'static str)>,
}

impl Figure {
    /// The entries of the legend whose tone is in the shape.
    pub(crate) fn used_legend(&self) -> impl Iterator<Item = (Tone, &'static str)> {
        self.legend.iter().copied().filter(|&(tone, _)| self.shape.has_tone(tone))
    }
}

/// The characters across a drawing that can still be read on a projector.
pub(crate) const LINE_WIDTH: usize = 80;

/// A row of `count` numbers up to `greatest`, or an [`excerpt`] of it, in lines of even length.
pub(crate) fn wrapped(count: u64, focus: &[u64], greatest: u64) -> Vec<Vec<Option<u64>>> {
    let per_line = (LINE_WIDTH / (greatest.max(10).ilog10() as usize + 4)).min(16);
    let most = if count <= 4 * per_line as u64 { count } else { 3 * per_line as u64 };
    let indices = excerpt(0..count, focus, most);
    let length = indices.len().div_ceil(indices.len().div_ceil(per_line).max(1));
    indices.chunks(length.max(1)).map(<[_]>::to_vec).collect()
}

/// Which of the indices in `range` to draw: all if they are at most `most`, otherwise those near
/// each of `focus`. `None` stands for a run that is left out.
pub(crate) fn excerpt(range: std::ops::Range<u64>, focus: &[u64], most: u64) -> Vec<Option<u64>> {
    if range.end - range.start <= most {
        return range.map(Some).collect();
    }
    let width = (most / focus.len() as u64).max(1);
    let mut shown: Vec<u64> = (focus.iter())
        .map(|centre| centre.saturating_sub(width / 2).clamp(range.start, range.end - width))
        .flat_map(|start| start..start + width)
        .collect();
    shown.sort_unstable();
    shown.dedup();
    let mut excerpt = Vec::new();
    let mut next = range.start;
    for index in shown {
        if index > next {
            excerpt.push(None);
        }
        excerpt.push(Some(index));
        next = index + 1;
    }
    if next < range.end {
        excerpt.push(None);
    }
    excerpt
}
