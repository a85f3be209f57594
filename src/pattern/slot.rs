//! The parameters that a rule is about, and their types.

use super::{
    grammar::{Node, arg},
    search::{Kind, Root, Sort},
    write::{Parameter, Passing},
};

/// The type of a value of a rules file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "script"), expect(dead_code))]
pub(super) enum Shape {
    Int,
    Bool,
    /// A string of one character, among others of its kind.
    Letter,
    Word,
    Sequence {
        kind: Container,
        of: Box<Shape>,
    },
    /// That of the items of a list that has always been empty.
    Unseen,
    /// Anything that no rule can speak of.
    Opaque,
}

/// What holds the items of a sequence. A set or a dict comes with the code of an empty one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(feature = "script"), expect(dead_code))]
pub(super) enum Container {
    List,
    Tuple,
    /// A rule sees its items in ascending order.
    Set(Vec<u64>),
    /// Its keys are integers from this one on, and a rule sees its values as the rows with those indices.
    Dict(Vec<u64>, i64),
}

impl Shape {
    /// How deep its lists go, and whether they end in letters. `None` if it is beyond the grammar.
    pub(super) fn depth(&self) -> Option<(usize, bool)> {
        match self {
            Self::Int | Self::Bool | Self::Unseen => Some((0, false)),
            Self::Letter => Some((0, true)),
            Self::Word => Some((1, true)),
            Self::Sequence { of, .. } => {
                of.depth().filter(|it| it.0 < 2).map(|it| (it.0 + 1, it.1))
            }
            Self::Opaque => None,
        }
    }
}

/// One parameter of `claim`.
#[derive(Clone, Debug)]
pub(super) struct Slot {
    pub(super) parameter: Parameter,
    pub(super) shape: Shape,
    /// If it stands for a tree: the edges, on vertices from 1.
    pub(super) tree: Option<Node>,
}

impl Slot {
    pub(super) fn new(name: &str, passing: Passing, shape: Shape) -> Self {
        Self { parameter: Parameter::new(name, passing), shape, tree: None }
    }

    pub(super) fn name(&self) -> &str {
        &self.parameter.name
    }

    pub(super) fn is_number(&self) -> bool {
        self.shape.depth() == Some((0, false))
    }

    pub(super) fn is_hint(&self) -> bool {
        self.parameter.hint.is_some()
    }

    pub(super) fn is_text(&self) -> bool {
        self.shape.depth().is_some_and(|it| it.1)
    }

    /// What the search may build on, where this is the parameter at `index`.
    pub(super) fn roots(&self, index: usize) -> Vec<Root> {
        let is_fixed = self.parameter.held.as_ref().is_some_and(|it| it.start() == it.end());
        let Some((depth, is_text)) = self.shape.depth().filter(|_| !is_fixed) else {
            return Vec::new();
        };
        let kind = if is_text { Kind::Letter } else { Kind::Size };
        vec![match &self.tree {
            Some(edges) => Root::new(edges.clone(), Sort::Tree, Kind::Tally),
            None => Root::new(arg(index), [Sort::Number, Sort::List, Sort::Rows][depth], kind),
        }]
    }

    /// The ways in which people store a tree in a parameter of this shape, each as its edges: as
    /// those, as lists of neighbours or of children, or as parents, with vertices from 0 or from 1.
    #[cfg(feature = "script")]
    pub(super) fn readings_as_tree(&self, index: usize) -> Vec<Node> {
        use super::grammar::{Op, Var, View, each, int, plus, var, view};
        let own = arg(index);
        match self.shape.depth() {
            Some((2, false)) => vec![view(View::Links(1), &own), view(View::Links(0), &own), own],
            Some((1, false)) => {
                let after = |skipped| Op::View(View::Drop).of([&own, &int(skipped)]);
                let raised = |list| each(&[(Var::Item, list)], &plus(&var(Var::Item), 1), None);
                let parents =
                    [own.clone(), after(1), after(2), raised(own.clone()), raised(after(1))];
                parents.iter().map(|it| view(View::ParentEdges, it)).collect()
            }
            _ => Vec::new(),
        }
    }
}
