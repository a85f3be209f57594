//! The data that machine code points to, which must live as long as it does.

use hashbrown::HashMap;

use crate::language::{
    compiler::runtime::{Image, Tagged, Task},
    values::Value,
};

pub(crate) struct Pool {
    image: Image,
    /// By the place of a global, or the address of a constant.
    imported: HashMap<usize, Option<Tagged>>,
    #[expect(clippy::vec_box, reason = "machine code points to them")]
    tasks: Vec<Box<Task>>,
    /// Whether the code that is being written may be tuned later.
    pub(crate) takes_notes: bool,
}

impl Pool {
    pub(crate) fn new(memory_bytes: usize) -> Self {
        // SAFETY: its words go only into the pool and into machine code, which one compiler owns.
        let image = unsafe { Image::new(memory_bytes) };
        Self { image, imported: HashMap::new(), tasks: Vec::new(), takes_notes: false }
    }

    /// The copy of a value that `key` always stands for.
    pub(crate) fn import(&mut self, key: usize, value: &Value) -> Option<Tagged> {
        *self.imported.entry(key).or_insert_with(|| self.image.import(value))
    }

    /// Where the task now is.
    pub(super) fn keep(&mut self, task: Task) -> i64 {
        self.tasks.push(Box::new(task));
        self.tasks.last().map_or(0, |task| &raw const **task as i64)
    }
}
