//! What running a program once gave.

/// Declares plain data that the runner writes and Rust reads, with JavaScript's spelling.
macro_rules! from_runner {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        $item
    )*};
}

from_runner! {
    /// One run of a program.
    #[derive(Default)]
    pub struct Execution {
        /// Its standard output.
        #[cfg_attr(feature = "serde", serde(with = "serde_bytes"))]
        #[cfg_attr(feature = "typescript", tsify(type = "Uint8Array"))]
        pub output: Vec<u8>,
        /// How it ended.
        pub ending: Ending,
        /// What it did to its tables, if that was recorded.
        #[cfg_attr(feature = "serde", serde(default))]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub trace: Option<Trace>,
    }

    /// How a run ended. Lines count from 1, and are those of the source as it was written.
    #[cfg_attr(feature = "serde", serde(tag = "kind", rename_all = "kebab-case"))]
    pub enum Ending {
        /// It came to its end, or called `exit`.
        Exited {
            /// Its exit status.
            code: i32,
        },
        /// It crashed on an index outside a table.
        IndexOutside {
            /// The table's name.
            table: String,
            /// Both indices, as written.
            indices: [i32; 2],
            /// Where.
            line: u32,
        },
        /// It crashed on any other trap, signal or exception.
        Crashed {
            /// Where, or the last line that is known to have run.
            #[cfg_attr(feature = "typescript", tsify(optional))]
            line: Option<u32>,
            /// What its runtime said.
            message: String,
        },
        /// It used up its steps.
        OutOfSteps {
            /// The last line that is known to have run.
            #[cfg_attr(feature = "typescript", tsify(optional))]
            line: Option<u32>,
        },
        /// It used up its memory.
        OutOfMemory,
        /// It printed more than is kept.
        TooMuchOutput,
        /// Its calls went deeper than the browser allows, which need be no fault of its own.
        StackLimit,
        /// It used up its time.
        TimedOut,
        /// The user stopped it.
        Stopped,
        /// It did not compile, and so never ran.
        NotBuilt,
    }

    /// Every touch of a program's tables, in the order in which they took effect.
    #[derive(Default)]
    #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
    pub struct Trace {
        /// The tables, which touches name by their place here.
        pub tables: Vec<Table>,
        /// Seven numbers a touch: kind (0 read, 1 write, 2 membership test, 3 add, 4 remove), table,
        /// line, first index, second index, value and call depth.
        #[cfg_attr(feature = "typescript", tsify(type = "Int32Array"))]
        pub touches: Vec<i32>,
        /// Whether the program ran on after the last touch that there was room for.
        pub is_cut_short: bool,
    }

    /// Something that a program indexes by two numbers.
    pub struct Table {
        /// As the source names it, such as `maze` or `self.seen`.
        pub name: String,
        /// What it is.
        pub kind: TableKind,
        /// How many values the first index has, if that is known.
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub rows: Option<u32>,
        /// How many values the second index has, if that is known.
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub columns: Option<u32>,
        /// Whether its values are the codes of characters.
        #[cfg_attr(feature = "serde", serde(default, rename = "holdsText"))]
        #[cfg_attr(feature = "typescript", tsify(optional))]
        pub holds_text: bool,
    }

    /// How a table is indexed.
    #[derive(Copy)]
    #[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
    pub enum TableKind {
        /// `a[i][j]` in C or C++.
        Array,
        /// `a[i][j]` in Python, where a negative index counts from the end.
        List,
        /// A set, dictionary or list of pairs: `(i, j) in a`, or `a[i, j]`.
        Keyed,
        /// `a[k]`, which may be a maze's rows end to end. The second index is 0.
        Flat,
    }
}

impl Execution {
    /// Whether it printed something, and then failed only by asking for more input than there is,
    /// as a closing "press Enter" does.
    pub fn only_ran_out_of_input(&self) -> bool {
        !self.output.is_empty()
            && matches!(&self.ending, Ending::Crashed { message, .. } if message.contains("EOFError"))
    }
}

impl Default for Ending {
    fn default() -> Self {
        Self::Exited { code: 0 }
    }
}

/// What a touch does, by its number in a [`Trace`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchKind {
    /// Reads the value.
    Read = 0,
    /// Writes the value.
    Write = 1,
    /// Asks whether the pair is a member. The value is 1 if it is, and otherwise 0.
    Test = 2,
    /// Adds the pair.
    Add = 3,
    /// Removes the pair.
    Remove = 4,
}

/// One touch of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    /// What it does.
    pub kind: TouchKind,
    /// The table's place in [`Trace::tables`].
    pub table: usize,
    /// The source line, from 1.
    pub line: u32,
    /// Both indices, as written.
    pub indices: [i32; 2],
    /// The value read or written, unless it is no number, character or truth value.
    pub value: Option<i32>,
    /// How many calls deep the program was.
    pub depth: u32,
}

impl Trace {
    const NUMBERS_PER_TOUCH: usize = 7;
    /// Stands for a value that is no number, such as a struct or a tuple.
    pub const OPAQUE: i32 = i32::MIN;

    /// The touches, less any of an unknown kind or table: a program can write over its own trace.
    pub fn touches(&self) -> impl Iterator<Item = Touch> + Clone {
        use TouchKind::{Add, Read, Remove, Test, Write};
        let (touches, _) = self.touches.as_chunks::<{ Self::NUMBERS_PER_TOUCH }>();
        touches
            .iter()
            .filter_map(|&[kind, table, line, first, second, value, depth]| {
                Some(Touch {
                    kind: *[Read, Write, Test, Add, Remove].get(kind as usize)?,
                    table: Some(table as usize).filter(|&table| table < self.tables.len())?,
                    line: line.max(0) as u32,
                    indices: [first, second],
                    value: (value != Self::OPAQUE).then_some(value),
                    depth: depth.max(0) as u32,
                })
            })
    }

    /// Adds a touch at the end.
    pub fn push(&mut self, touch: Touch) {
        self.touches.extend([
            touch.kind as i32,
            touch.table as i32,
            touch.line as i32,
            touch.indices[0],
            touch.indices[1],
            touch.value.unwrap_or(Self::OPAQUE),
            touch.depth as i32,
        ]);
    }
}
